"""The betting and the settlement, against pokerkit's own engine on seeded random hands."""

from random import Random

import numpy as np
import pytest
from pokerkit import Automation, Mode, NoLimitTexasHoldem

from trainer.errors import InputError
from trainer.game.action import Action, Decision, Move
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.settlement import award_pots
from trainer.game.spot import Spot

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")

CHIP = 2520
"""Any pot of these splits evenly, so that no odd chip is handed out."""
BY_HAND = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}


def random_spot(rng):
    ante, bb_ante = rng.choice([(0, 0), (1, 0), (0, 10)])
    stacks = [
        rng.choice([rng.randint(1, 45), rng.randint(20, 300)]) for _ in range(rng.randint(2, 9))
    ]
    # pokerkit takes a big-blind ante before the blind, and lets a short big blind cut the price.
    stacks[-1] = max(stacks[-1], 21)
    return Spot(
        [CHIP * s for s in stacks], (5 * CHIP, 10 * CHIP), (1,), ante * CHIP, bb_ante * CHIP
    )


def pokerkit_hand(spot):
    """Its state, and our seat for each of its players, who run from the first after the button."""
    seats = [1, 0] if spot.seats == 2 else [spot.seats - 2, spot.seats - 1, *range(spot.seats - 2)]
    state = NoLimitTexasHoldem.create_state(
        tuple(set(Automation) - BY_HAND),
        not spot.bb_ante,
        {1: spot.bb_ante} if spot.bb_ante else spot.ante,
        spot.blinds,
        spot.big_blind,
        [spot.stacks[seat] for seat in seats],
        spot.seats,
        mode=Mode.TOURNAMENT,
    )
    return state, seats


def play_round(rng, betting, state, seats):
    earlier = max(betting.bets) - max(state.bets) if betting.waiting else 0
    while state.actor_index is not None:
        if betting.is_over or betting.seat != seats[state.actor_index]:
            # pokerkit sometimes asks for a check from a player whom nobody can bet against.
            assert not betting.has_choice(seats[state.actor_index])
            assert state.checking_or_calling_amount == 0
            state.check_or_call()
            continue
        assert betting.to_call == state.checking_or_calling_amount
        assert betting.pot == state.total_pot_amount
        yield betting, state
        choice = rng.random()
        if choice < 0.25 and betting.to_call:
            action = betting.fold
            state.fold()
        elif choice < 0.7 or not (betting.may_raise and state.can_complete_bet_or_raise_to()):
            action = betting.call
            state.check_or_call()
        else:
            least = min(betting.min_raise, betting.stakes[betting.seat])
            assert least == earlier + state.min_completion_betting_or_raising_to_amount
            if least > betting.price + CHIP:
                assert betting.why_illegal(betting.bet_to(least - CHIP))
            action = betting.bet_to(least + CHIP * rng.choice([0, 0, 7, 20, 999]))
            state.complete_bet_or_raise_to(action.to - earlier)
        assert betting.why_illegal(action) is None
        betting = betting.after(action)
    assert betting.is_over
    return betting


def next_street(betting, first):
    order = [*range(first, len(betting.bets)), *range(first)]
    return betting._replace(
        waiting=tuple(filter(betting.has_choice, order)),
        price=max(betting.bets),
        raise_size=betting.big_blind,
        acted=frozenset(),
    )


def play_hand(seed):
    """Yields both engines at each turn, and checks that they end with the same stacks."""
    rng = Random(seed)
    spot = random_spot(rng)
    deck = rng.sample([rank + suit for rank in "23456789TJQKA" for suit in "cdhs"], 52)
    (state, seats), betting = pokerkit_hand(spot), Betting.of(spot)
    held = {seat: deck.pop() + deck.pop() for seat in seats}
    while state.can_deal_hole():
        state.deal_hole(held[seats[state.hole_dealee_index]])
    board = [deck.pop() for _ in range(5)]
    betting = yield from play_round(rng, betting, state, seats)
    for cards in (board[:3], board[3:4], board[4:]):
        if state.status:
            state.burn_card("??")
            state.deal_board("".join(cards))
            betting = yield from play_round(rng, next_street(betting, seats[0]), state, seats)

    shown = {
        seat: state.hand_types[0].from_game(held[seat], "".join(board)) for seat in betting.live
    }
    ranks = [
        sum(other <= shown[seat] for other in shown.values()) if seat in shown else 0
        for seat in range(spot.seats)
    ]
    won = award_pots(np.array([betting.put_in], float), np.array([ranks]), betting.dead_money)[0]
    stacks = np.array(betting.stakes) - betting.bets + won
    assert stacks[seats].tolist() == state.stacks


def test_random_hands_go_as_in_pokerkit():
    closed = 0
    for seed in range(250):
        for betting, state in play_hand(seed):
            # Before a round's first full raise, pokerkit lets any all-in reopen the betting.
            if not 0 < state.completion_betting_or_raising_amount < betting.big_blind:
                assert betting.may_raise == state.can_complete_bet_or_raise_to(), seed
            closed += not betting.may_raise and betting.effective(betting.seat) > betting.price
    assert closed >= 3, "too few short all-ins that don't reopen the betting"


SPOT = Spot((30, 2.5, 30, 30), (0.5, 1), (50, 30, 20))
OPEN, SHORT = Move(0, Action("raise", 2)), Move(1, Action("all-in", 2.5))


@pytest.mark.parametrize(
    ("decision", "reason"),
    [
        (Decision(3), "BB has no decision: everybody else has folded"),
        (Decision(0, (SHORT,)), "CO has no decision: he has folded"),
        (Decision(1, (OPEN, SHORT)), "BTN has no decision: he is all in already"),
        (Decision(3, (Move(0, Action("raise", 1.5)),)), "CO must raise to at least 2"),
        (Decision(3, (Move(1, Action("raise", 3)),)), "BTN has only 2.5"),
        (
            Decision(3, (OPEN, SHORT, Move(3, Action("call", 2.5)), Move(0, Action("raise", 9)))),
            "CO can't raise again",
        ),
    ],
)
def test_a_decision_that_cannot_come_up_says_why(decision, reason):
    with pytest.raises(InputError, match=reason):
        Betting.at(SPOT, decision)


def test_a_short_big_blind_does_not_lower_the_price_and_pays_his_blind_before_his_ante():
    betting = Betting.of(Spot((30, 30, 0.6), (0.5, 1), (1,), bb_ante=1))
    assert (betting.to_call, betting.dead_money, betting.bets[-1]) == (1, 0, 0.6)


def test_the_all_in_or_fold_game_names_a_decision_by_who_is_all_in():
    betting = Betting.at(SPOT, facing_all_ins(SPOT, 3, [2, 1]))
    assert (betting.decision.all_in, betting.to_call, betting.pot_to_win) == ((1, 2), 29, 33.5)
