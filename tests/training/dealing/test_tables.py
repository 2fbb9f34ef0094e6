from random import Random
from statistics import fmean

import pytest

from trainer.money.structures import find_structure
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.kinds import KINDS
from trainer.training.dealing.tables import make_table


@pytest.fixture(scope="module")
def tables():
    return {
        kind: [make_table(Random(seed), kind, 10, Filters(kind)) for seed in range(300)]
        for kind in KINDS
    }


def test_bubbles_are_one_from_the_money_in_every_structure(tables):
    assert {table.structure for table in tables["bubble"]} == set(KINDS["bubble"].structures)
    for table in tables["bubble"]:
        assert table.spot.payouts == find_structure(table.structure).payouts
        assert table.spot.seats == len(table.spot.payouts) + 1


def test_final_tables_have_three_to_nine_left_and_all_are_paid(tables):
    assert {table.spot.seats for table in tables["final-table"]} == set(range(3, 10))
    for table in tables["final-table"]:
        assert table.spot.prizes == find_structure(table.structure).payouts[: table.spot.seats]


@pytest.mark.parametrize("kind", KINDS)
def test_stacks_are_round_uneven_and_hold_all_of_the_chips(tables, kind):
    for table in tables[kind]:
        spot = table.spot
        assert spot.chips == find_structure(table.structure).chips
        assert all(stack % 5 == 0 for stack in spot.stacks)
        assert max(spot.stacks) > 1.7 * min(spot.stacks)
        assert sum(stack < 4 * spot.big_blind for stack in spot.stacks) <= 1
        assert spot.blinds[0] * 2 == spot.big_blind


@pytest.mark.parametrize("kind", KINDS)
def test_tables_average_12_to_35_big_blinds(tables, kind):
    averages = [fmean(table.spot.stacks) / table.spot.big_blind for table in tables[kind]]
    assert 12 <= min(averages) < 14
    assert 24 < max(averages) <= 35


def test_final_tables_are_mostly_online_with_a_big_blind_ante(tables):
    dealt = tables["final-table"]
    assert fmean(table.spot.bb_ante > 0 for table in dealt) > 0.8
    assert fmean(table.structure.startswith(("wsop", "ept")) for table in dealt) < 0.2


def test_many_knockouts_are_progressive_with_a_bounty_on_each_head_in_the_field(tables):
    spots = [table.spot for table in tables["knockout"] if table.spot.field]
    assert len(spots) > 100
    assert all(spot.progressive and len(spot.bounties) == spot.players for spot in spots)


def test_a_lottery_is_three_handed_with_no_ante(tables):
    spots = [table.spot for table in tables["lottery"]]
    assert {(spot.players, spot.ante, spot.bb_ante) for spot in spots} == {(3, 0, 0)}


def test_all_three_kinds_of_ante_come_up(tables):
    antes = {(table.spot.ante > 0, table.spot.bb_ante > 0) for table in tables["bubble"]}
    assert antes == {(False, False), (True, False), (False, True)}


@pytest.mark.parametrize("kind", KINDS)
def test_a_table_can_be_kept_small(kind):
    most = max(make_table(Random(seed), kind, 6, Filters(kind)).spot.seats for seed in range(60))
    assert most == (3 if kind == "lottery" else 6)
