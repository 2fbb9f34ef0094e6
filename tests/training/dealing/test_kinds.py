import math
from random import Random

import pytest

from trainer.cards.hands import HAND_INDEX
from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.money.structures import find_structure
from trainer.plan.shape import TOPICS
from trainer.training.dealing.asking import solve_table
from trainer.training.dealing.dealer import deal
from trainer.training.dealing.events import events
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.kinds import KINDS, PLAIN_KINDS
from trainer.training.dealing.recipes import read_recipe
from trainer.training.dealing.tables import Table, make_table
from trainer.training.dealing.variants import vary
from trainer.training.progress.areas import areas_of


def tables(kind, **filters):
    return [make_table(Random(n), kind, 10, Filters(kind, **filters)) for n in range(60)]


@pytest.mark.parametrize("kind", ["money-bubble", "satellite"])
def test_a_large_bubble_is_a_few_places_from_the_prizes(kind):
    dealt = tables(kind)
    for table in dealt:
        spot, structure = table.spot, find_structure(table.structure)
        assert spot.payouts == structure.payouts
        assert 1 <= spot.players - structure.paid <= max(3, structure.paid / 10)
        assert min(spot.field) >= spot.big_blind
        assert 0.79 < sum(spot.stacks) / spot.seats / (spot.chips / spot.players) < 1.21
    assert 50 < max(table.spot.players for table in dealt) <= 300


def test_the_final_table_bubble_has_two_balanced_tables():
    sizes = {(table.spot.seats, len(table.spot.field)) for table in tables("final-table-bubble")}
    assert sizes == {(5, 5), (5, 6), (6, 5)}


def test_bounties_suit_the_buy_in_and_progressive_ones_have_grown():
    spots = [table.spot for table in tables("knockout", structure="nine-max")]
    assert {spot.progressive for spot in spots} == {True, False}
    for spot in spots:
        if spot.progressive:
            assert min(spot.bounties) >= 11.1
            assert sum(spot.bounties) == pytest.approx(100 * math.sqrt(spot.seats / 9), rel=0.01)
        else:
            assert set(spot.bounties) in ({2.78}, {5.56}, {11.1})


def test_aces_can_be_asked_as_a_fold_in_a_satellite():
    spot = Spot((900, 1500, 1400), (50, 100), [109] * 10, field=[1000] * 5 + [150, 120, 100])
    solved = solve_table(Table(spot, "satellite", "satellite-10"))
    weights = solved.hand_weights(solved.solution.node(2, (1,)), "fold", math.inf)
    assert weights[HAND_INDEX["AA"]] > 0


@pytest.mark.parametrize(
    "typed",
    [
        {"kind": "satellite", "payouts": "satellite-6", "players": "3"},
        {"kind": "knockout", "players": "3"},
        {"fgs": "1", "players": "3"},
    ],
)
def test_a_review_keeps_the_model_and_the_chips_in_play(typed):
    question = next(deal(read_recipe(typed).filters, 2)).question
    old, new = question.spot, vary(question, Random(1)).question.spot
    assert old.field or old.bounties or old.fgs
    assert new.stacks != old.stacks
    for name in ("field", "bounties", "progressive", "fgs", "chips"):
        assert getattr(new, name) == getattr(old, name)
    for area in areas_of(question):
        assert events(Filters(**area.filters))


@pytest.mark.parametrize("players", [None, (2, 2), (10, 10)])
def test_drills_stay_on_plain_icm_unless_asked(players):
    filters = read_recipe({"fgs": "0"}).filters
    assert filters == Filters()
    found = events(Filters(players_left=players))
    assert set(found) <= {"bubble", "final-table"}
    names = {event.structure.name for kind in found.values() for event in kind}
    assert names.isdisjoint({"satellite-10", "pko-400", "lottery-2x", "lottery-jackpot"})


def test_a_large_satellites_name_is_enough():
    assert set(events(Filters(structure="satellite-20"))) == {"satellite"}


def test_the_plan_offers_every_other_kind_as_something_new():
    assert {topic.filters.kind for topic in TOPICS} >= set(KINDS) - set(PLAIN_KINDS)


@pytest.mark.parametrize(("hands", "most"), [(1, 4), (2, 3), (3, 3), (6, 2)])
def test_future_hands_come_at_tables_that_can_be_solved(hands, most):
    spots = [table.spot for table in tables("final-table", fgs=hands)]
    assert {spot.fgs for spot in spots} == {hands}
    assert max(spot.seats for spot in spots) == most


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"kind": "satellite", "fgs": "1"}, "combined with a field"),
        ({"kind": "knockout", "fgs": "1"}, "combined with bounties"),
        ({"fgs": "7"}, "limit is 6 with 2 left"),
        ({"fgs": "-1"}, "not a whole number"),
        ({"fgs": "2", "players": "5-9"}, "too many future hands for 5 left"),
        ({"fgs": "1", "kind": "bubble", "payouts": "45-player"}, "limit on future hands"),
        ({"fgs": "2", "position": "LJ"}, "limit on future hands"),
        ({"kind": "final-table-bubble", "players": "9"}, "5 or 6 players"),
        ({"kind": "final-table-bubble", "position": "UTG+1"}, "no such position"),
        ({"kind": "final-table-bubble", "payouts": "satellite-20"}, "no final table"),
        ({"kind": "money-bubble", "payouts": "nine-max"}, "one table only"),
        ({"kind": "money-bubble", "payouts": "18-player", "players": "9"}, "3 or 4 players"),
        ({"kind": "money-bubble", "payouts": "mtt-6643"}, "at most 300"),
        ({"kind": "satellite", "payouts": "180-player"}, "equal seats"),
        ({"kind": "knockout", "payouts": "six-max", "players": "8"}, "at most 6 left"),
    ],
)
def test_a_clash_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_recipe(typed)
