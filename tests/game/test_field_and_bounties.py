from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.game.results import all_in
from trainer.errors import InputError
from trainer.game.pressure import clash
from trainer.game.settlement import settle
from trainer.game.spot import Spot
from trainer.game.valuation import Icm
from trainer.money.icm import icm_equities

TABLE = Spot((40, 10, 25, 25), (1, 2), (50, 30, 20), bb_ante=2)
stack_lists = st.lists(st.integers(1, 60), min_size=3, max_size=4)


def every_result(spot):
    return all_in(spot, [ranks for ranks in product(range(3), repeat=spot.seats) if any(ranks)])


@given(stack_lists, st.lists(st.integers(1, 10**4), min_size=1, max_size=6), st.integers(2, 12))
def test_a_table_in_a_field_gets_what_icm_over_everybody_gives_it(stacks, field, paid):
    spot = Spot(stacks, (1, 2), [100 / place for place in range(1, paid + 1)], field=field)
    results = every_result(spot)
    everybody = np.hstack([settle(spot, results), np.tile(field, (len(results.ranks), 1))])
    expected = icm_equities(everybody, spot.prizes, [*stacks, *field])[:, : spot.seats]
    assert Icm(spot).after(results) == pytest.approx(expected, abs=1e-7)


def chip_by_chip(spot, ranks):
    """Bounties collected, found by following each chip to the hands that can win it."""
    bets = np.where(ranks > 0, spot.stakes, spot.posted).astype(int)
    won, takers = np.zeros(spot.seats), {}
    for chip in range(1, bets.max() + 1):
        payers = [seat for seat in range(spot.seats) if bets[seat] >= chip]
        takers[chip] = [seat for seat in payers if ranks[seat] == max(ranks[payers])]
        won[takers[chip]] += len(payers) / len(takers[chip])
    collected = np.zeros(spot.seats)
    stacks = spot.stacks - bets + won
    for seat in np.flatnonzero(stacks == 0):
        paid = spot.bounties[seat] / (2 if spot.progressive else 1)
        collected[takers[bets[seat]]] += paid / len(takers[bets[seat]])
    return collected + (sum(spot.bounties) - collected.sum()) * stacks / stacks.sum()


@given(stack_lists, st.booleans())
def test_bounties_match_brute_force_and_add_up(stacks, progressive):
    plain = Spot([stack + 2 for stack in stacks], (1, 2), (65, 35))
    spot = replace(plain, bounties=(7, 11, 0, 17)[: plain.seats], progressive=progressive)
    results = every_result(spot)
    worth = Icm(spot).after(results)
    expected = [chip_by_chip(spot, row) for row in results.ranks]
    assert worth - Icm(plain).after(results) == pytest.approx(np.array(expected))
    assert worth.sum(axis=1) == pytest.approx(100 + sum(spot.bounties))


def test_zero_bounties_give_plain_icm():
    spot = replace(TABLE, bounties=(0, 0, 0, 0))
    assert np.array_equal(
        Icm(spot).after(every_result(TABLE)), Icm(TABLE).after(every_result(TABLE))
    )
    assert spot.blind_worth == TABLE.blind_worth


def test_a_bounty_lowers_the_equity_that_a_covering_player_needs():
    flat = replace(TABLE, bounties=(20,) * 4)
    needed = [clash(s, 0, 1).needed for s in (flat, replace(flat, progressive=True), TABLE)]
    assert needed[0] < needed[1] < needed[2]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"bounties": (1, 2)}, "each of the 4 players"),
        ({"bounties": (1, 2, -3, 4)}, "seat 2 is -3"),
        ({"bounties": (1, 2, 3, 4), "field": (9,)}, "then in the field"),
        ({"progressive": True}, "needs bounties"),
        ({"field": (5, 0)}, "stack 2 of the field"),
        ({"field": (5,) * 5000}, "up to 5,000 stacks, not 5,004"),
        ({"fgs": 3}, "limit for 4 players is 2"),
        ({"fgs": 1, "field": (5,)}, "combined with a field"),
        ({"fgs": 1, "bounties": (1, 1, 1, 1)}, "combined with bounties"),
    ],
)
def test_what_cannot_be_valued_is_refused(changes, cause):
    with pytest.raises(InputError, match=cause):
        replace(TABLE, **changes)
