"""Whole games between players who choose at random, and so reach every kind of pot."""

from random import Random

import numpy as np
import pytest
from pokerkit import Automation, Mode, NoLimitTexasHoldem

from trainer.game.betting import Betting
from trainer.game.locks import Lock, Opponent
from trainer.game.spot import Spot
from trainer.game.tournament import Tournament
from trainer.play.hand import Hand, solvable
from trainer.solver.menu import Menu

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")


class AtRandom:
    def __init__(self, spot):
        self.spot = spot

    def get(self, decision):
        now = Betting.at(self.spot, decision)
        actions = [now.check_or_fold, now.check_or_fold, now.call]
        actions += [now.bet_to(now.min_raise), now.all_in] * now.may_raise
        return actions, np.ones((len(actions), 169))


def random_game(seed):
    rng = Random(seed)
    seats, scale = rng.randint(2, 9), rng.choice([1, 1, 0.1])
    ante, bb_ante = rng.choice([(0, 0), (1, 0), (0, 10)])
    spot = Spot(
        [scale * rng.randint(1, 300) for _ in range(seats)],
        (5 * scale, 10 * scale),
        rng.choice([(50, 30, 20), [10] * (seats - 1), (1,)]),
        ante * scale,
        bb_ante * scale,
        **rng.choice([{}, {"bounties": range(1, seats + 1), "progressive": rng.random() < 0.5}]),
    )
    now, hands = Tournament.starting(spot, 3), []
    while now.players:
        hands.append(Hand.dealt(now, seed).played(AtRandom(now.spot)))
        now = hands[-1].outcome
    return hands


@pytest.fixture(scope="module")
def games():
    return [random_game(seed) for seed in range(50)]


def test_chips_and_prize_money_are_conserved(games):
    for hands in games:
        start, end = hands[0].spot, hands[-1].outcome
        assert sum(end.won) == pytest.approx(sum(start.prizes) + sum(start.bounties))
        assert {place for shared in end.places for place in shared} == set(range(start.seats))
        for hand in hands:
            ends = hand.to_json()["ends"]
            assert min(ends) >= 0
            if hand.tournament.whole_chips:
                assert sum(ends) == start.chips
                assert all(type(stack) is int for stack in ends)
            assert sum(ends) == pytest.approx(start.chips)


def pokerkit_ends(hand):
    spot, told = hand.spot, hand.to_json()
    seats = sorted(range(spot.seats), key=hand.betting.acts_after_the_flop)
    by_hand = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}
    state = NoLimitTexasHoldem.create_state(
        tuple(set(Automation) - by_hand),
        not spot.bb_ante,
        {1: spot.bb_ante} if spot.bb_ante else spot.ante,
        spot.blinds,
        spot.big_blind,
        [spot.stacks[seat] for seat in seats],
        spot.seats,
        mode=Mode.TOURNAMENT,
    )
    for seat in seats:
        state.deal_hole(told["cards"][seat])
    actions, board = list(hand.actions), told["board"]
    while state.status:
        if state.can_burn_card("??"):
            state.burn_card("??")
        elif state.can_deal_board():
            size = 2 * state.board_dealing_count
            state.deal_board(board[:size])
            board = board[size:]
        elif actions and actions[0].kind == "fold":
            state.fold()
            del actions[0]
        elif actions and state.can_complete_bet_or_raise_to(to := actions.pop(0).to):
            state.complete_bet_or_raise_to(to)
        else:
            state.check_or_call()
    return [state.stacks[seats.index(seat)] for seat in range(spot.seats)]


def test_pokerkit_settles_the_hands_alike(games):
    # pokerkit takes a big-blind ante before the blind, and lets a short big blind cut the price.
    hands = [
        hand
        for game in games
        for hand in game
        if hand.tournament.whole_chips
        and not hand.betting.has_betting_to_come
        and hand.spot.stacks[-1] > 2 * hand.spot.big_blind
    ]
    assert len(hands) > 80
    for hand in hands:
        assert hand.to_json()["ends"] == pokerkit_ends(hand), hand.to_json()


def test_a_seed_deals_a_player_the_same_cards_whoever_is_out():
    start = Tournament.starting(Spot([9, 9, 9, 9], (1, 2), (2, 1)))
    ways = ([1, 2, 1, 2], [0, 0, 0, 1]), ([9, 9, 1, 2], [1, 2, 0, 0])
    hands = [Hand.dealt(start.after(start.results(*way)), 7) for way in ways]
    assert len({(h.cards(h.tournament.players.index(2)), h.board) for h in hands}) == 1
    assert hands[0].deck != Hand.dealt(start, 7).deck != Hand.dealt(start, 8).deck


def test_a_lock_is_left_out_of_a_hand_in_which_its_seat_has_no_choice():
    locks = [Lock(seat, Opponent("20%", "20%")) for seat in (0, 2)]
    spot = Spot([9, 9, 2], (1, 2), (2, 1), locks=locks)
    assert solvable(spot, Menu()).locks == (locks[0],)
