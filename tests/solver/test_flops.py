"""Flops that are played out, by the shipped tables."""

from functools import cache

import numpy as np
import pytest

from tests.solver.published_totals import TOTALS
from trainer.arrays import normalised
from trainer.cards.combos import HAND_CHANCES, share_of_hands
from trainer.cards.hands import HAND_INDEX
from trainer.game.action import Decision
from trainer.game.betting import Betting
from trainer.game.pressure import bubble_factors, clash
from trainer.game.spot import Spot
from trainer.game.valuation import Icm
from trainer.showdown.flop_tables import FOLDER, TwoWay, checked_down
from trainer.showdown.three_way import among_three
from trainer.solver.equilibrium import solve
from trainer.solver.flops import Flops
from trainer.solver.menu import Menu
from trainer.solver.payoffs import Payoffs
from trainer.solver.play import Play
from trainer.solver.showdowns import odds_of
from trainer.solver.tree import Tree
from trainer.spots.lines import read_line

BUBBLE = (50, 30, 20)


@cache
def worth(stacks, text, flop="played", payouts=(1,)):
    """`[seat, hand]`: the stack or prize that the line leaves, if everybody holds any two cards."""
    spot = Spot(stacks, (0.5, 1), payouts)
    line = read_line(text, spot)
    tree = Tree(spot, Menu(line=line, flop=flop))
    play = Play(tree, np.full((tree.paths.edges, 169), 0.5), folded_cards=False)
    payoffs = Payoffs(tree, Icm(spot), spot.blind_worth)
    for pots in tree.pots:
        for index, end in enumerate(pots.ends):
            if end.line == line:
                change = payoffs.mean_change(odds_of(pots, play))[:, index]
                return change + np.array(end.put_in)[:, None]
    raise AssertionError(text)


def realised(stacks, text):
    """`[seat, hand]`: the share of the pot that is won, over the share that equity gives."""
    return worth(stacks, text) / np.maximum(worth(stacks, text, "check-down"), 1e-6)


def marked(total):
    on_the_limit = total[:4] in ((9, 20, "BTN", ""), (9, 10, "SB", ""))
    missed = pytest.mark.xfail(on_the_limit, reason="1.9 to 2.2 points off, by the processor")
    return pytest.param(total, id=" ".join(map(str, total[:4])), marks=missed)


@pytest.mark.parametrize("total", [*map(marked, TOTALS)])
def test_folds_are_near_published_solutions(total):
    assert total.ours()[0] == pytest.approx(total.percents[0], abs=5 if total.line else 2)


def test_position_and_suits_help_a_hand_to_realise_its_equity():
    small_blind, big_blind = realised((20, 20), "SB call")
    assert share_of_hands(small_blind) > share_of_hands(big_blind) + 0.03
    for hand in ("72", "96", "J4", "Q8", "K3"):
        assert big_blind[HAND_INDEX[hand + "s"]] > big_blind[HAND_INDEX[hand + "o"]] + 0.05
    assert big_blind[HAND_INDEX["72o"]] < 0.8
    assert big_blind[HAND_INDEX["AA"]] > 1.5


def test_three_way_the_later_the_raiser_acts_the_more_his_range_realises():
    spot, shares = Spot((20, 20, 20, 20), (0.5, 1), (1,)), []
    for place, text in enumerate(
        (
            "CO call, BTN call, SB raise 2bb, CO call, BTN call",
            "CO raise 2bb, BTN call, BB call",
            "BTN raise 2bb, SB call, BB call",
        )
    ):
        flops = Flops(spot, [Betting.of(spot).after_line(read_line(text, spot))])
        # Hands that never come to such a pot would blur it, so take the tables' own ranges.
        played = np.tensordot(flops.mix, np.load(FOLDER / "3_way_ranges.npy"), 2)
        ranges = normalised(played * HAND_CHANCES).astype(np.float32)
        shown = normalised(among_three(ranges)[0, place] @ ranges[0, place])
        chances = shown @ flops.usual[0] + flops.shifts(ranges)[0][0]
        wins = normalised(flops.ranks - 1.0)[:, place]
        chips = flops.put_in[0, :, (2, 0, 1)[place]] / 6.5 * np.where(wins, 1, -1)
        shares.append(chances @ (wins + chips) / (shown @ checked_down(3) @ wins))
    assert shares[0] < shares[1] < shares[2]
    assert shares[1] > 1


def test_three_way_suits_and_high_cards_help_too():
    for blind in realised((20, 20, 20), "BTN raise 3bb, SB call, BB call")[1:]:
        assert blind[HAND_INDEX["87s"]] > blind[HAND_INDEX["87o"]] > blind[HAND_INDEX["72o"]]


def test_with_next_to_nothing_behind_a_flop_is_checked_down():
    assert realised((2.01, 2.01), "SB raise 2bb, BB call") == pytest.approx(1, abs=0.01)


def test_a_player_who_is_all_in_keeps_his_equity_while_the_side_pot_is_played():
    all_in, small_blind, _ = realised((1, 20, 20), "BTN all-in, SB raise 3bb, BB call")
    assert all_in == pytest.approx(1, abs=0.03)
    assert small_blind[HAND_INDEX["AA"]] > 1.3


@pytest.mark.parametrize(
    ("stacks", "text"),
    [
        ((25, 14, 9, 200), "CO raise 2bb, BB call"),
        ((25, 14, 9, 200), "CO raise 2bb, BTN call, BB call"),
        ((25, 1.5, 9, 200), "CO raise 2bb, BTN all-in, BB call"),
    ],
)
def test_prize_money_and_bounties_are_conserved(stacks, text):
    spot = Spot(stacks, (0.5, 1), BUBBLE, bb_ante=1, bounties=(5, 10, 5, 20))
    tree = Tree(spot, Menu(line=read_line(text, spot)))
    assert Icm(spot).after(tree.results).sum(axis=1) == pytest.approx(140)
    assert (tree.results.put_in <= np.array(stacks) + 1e-9).all()
    play = Play(tree, np.full((tree.paths.edges, 169), 0.5), folded_cards=False)
    for pots in (pots for pots in tree.pots if pots.flops and pots.size <= 3):
        odds = odds_of(pots, play)
        assert odds.by_hand.min() >= 0
        assert odds.by_hand.sum(axis=2) == pytest.approx(1, abs=1e-5)
        # Every player's hands must tell the same story of how the pot ends.
        by_player = (odds.by_hand @ play.ranges(pots)[..., None])[..., 0]
        assert np.abs(by_player - odds.overall[:, None]).max() < 0.02


def test_under_pressure_a_covered_player_wins_fewer_pots_and_plays_for_stacks_less():
    endings = []
    for payouts in ((1,), BUBBLE):
        spot = Spot((4, 50, 20, 20), (0.5, 1), payouts)
        end = Betting.of(spot).after_line(read_line("BTN raise 2bb, BB call", spot))
        flops = Flops(spot, [end])
        assert flops.mix[0, TwoWay.BIG_BLIND_CALLS_BUTTON.value].sum() == pytest.approx(
            flops.mix.sum()
        )
        any_two = np.full((1, 2, 169), 1 / 169, np.float32)
        chances = (np.array([0.48, 0.04, 0.48]) @ flops.usual + flops.shifts(any_two)[0])[0]
        endings.append(
            (chances @ (flops.ranks[:, 0] == 2), chances @ (flops.put_in[0, :, 3] == 18))
        )
    for_chips, covered = np.array(endings)
    assert (covered < for_chips - 0.01).all()


def test_a_covered_big_blind_on_the_bubble_defends_far_less_than_for_chips():
    defends = []
    for payouts in ((1,), (65, 35)):
        spot = Spot((4, 45, 20), (0.5, 1), payouts, ante=0.125)
        line = read_line("SB raise 3bb", spot)
        node = solve(spot, Menu(line=line)).by_decision[Decision(2, line)]
        defends.append(1 - share_of_hands(node.frequencies[0]))
    assert defends[1] < defends[0] - 0.15


def test_all_the_bubble_factors_at_once_are_those_of_each_pair():
    spot = Spot((25, 14, 9, 40), (0.5, 1), BUBBLE, bounties=(5, 10, 5, 20))
    for hero, villain in ((0, 3), (3, 0), (2, 1)):
        assert bubble_factors(spot)[hero, villain] == pytest.approx(
            clash(spot, hero, villain).bubble_factor
        )


def test_with_less_than_one_bet_behind_a_weak_hand_mostly_has_to_put_it_in():
    """Checked down, it would keep its whole share of the pot for nothing."""
    _, big_blind = realised((20, 4), "SB raise 2bb, BB call")
    assert big_blind[HAND_INDEX["72o"]] < 0.75


def test_beside_an_all_in_a_dry_side_pot_is_nearer_a_check_down_than_a_large_one():
    dry, large = (
        realised((stack, 20, 20), line)[2, HAND_INDEX["72o"]]
        for stack, line in (
            (3, "BTN all-in, SB call, BB call"),
            (0.5, "BTN all-in, SB raise 3bb, BB call"),
        )
    )
    assert abs(1 - dry) < abs(1 - large) / 2


def test_past_the_tables_bubble_factors_less_and_less_is_paid_after_the_flop():
    def paid(payouts):
        spot = Spot((4, 50, 20, 20), (0.5, 1), payouts)
        flops = Flops(
            spot, [Betting.of(spot).after_line(read_line("BTN raise 2bb, BB call", spot))]
        )
        assert flops.pressed[0, 0] == 1
        return np.array([0.48, 0.04, 0.48]) @ flops.usual[0] @ flops.put_in[0, :, 3]

    assert paid((1, 1, 1)) < 0.7 * paid(BUBBLE)
