import subprocess
import sys
from itertools import islice, product
from random import Random
from statistics import mean

import pytest

from tests.store.samples import unsolved
from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.training.dealing import dealer
from trainer.training.dealing.dealer import deal
from trainer.training.dealing.events import events
from trainer.training.dealing.filters import Filters, cover_of, depth_of, stack_of
from trainer.training.dealing.fitting import fitting_table
from trainer.training.difficulty import difficulty

THREE = {"players_left": (3, 3)}


def questions(count, **filters):
    return [dealt.question for dealt in islice(deal(Filters(**filters), 1), count)]


def test_cover_stack_and_depth_mean_what_players_mean():
    spot = Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20))

    def words(seat, *all_in):
        question = unsolved(spot, seat, all_in)
        return cover_of(question), stack_of(question), round(depth_of(question), 1)

    assert words(0) == ("covering", "big", 13)
    assert words(1) == ("covered", "short", 4.7)
    assert words(2) == ("covering", "middle", 10)
    assert words(3, 1) == ("covering", "middle", 4.7)
    assert words(3, 2) == ("covered", "middle", 10)


def test_filters_give_json_and_load_without_numpy():
    filters = Filters("bubble", payouts=(7, 3), positions=("BB",), depth=(5, 8), rating=1400)
    lists = {"payouts": [7, 3], "positions": ["BB"], "depth": [5, 8]}
    assert filters.to_json() == {"kind": "bubble", "rating": 1400, **lists}
    code = "import sys, trainer.training.dealing.filters; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_every_question_meets_a_narrow_filter():
    dealt = questions(
        8, structure="nine-max", positions=("BB",), depth=(6, 8), cover="covered", **THREE
    )
    for question in dealt:
        stacks = question.spot.stacks
        assert (question.spot.prizes, question.seat) == ((50, 30, 20), 2)
        assert 6 <= stacks[2] / question.spot.big_blind <= 8
        assert max(stacks[shover] for shover in question.all_in) >= question.spot.stakes[2]
    assert {question.answer for question in dealt} == {"fold", "all-in"}


def test_own_payouts_are_dealt_heads_up_and_deep():
    for question in questions(4, payouts=(60, 40), players_left=(2, 2), depth=(20, 25)):
        assert question.spot.prizes == (60, 40)
        assert 20 <= min(question.spot.stacks) / question.spot.big_blind <= 25


def test_a_single_hand_that_never_folds_is_still_dealt():
    dealt = questions(4, hands=("AA",), players_left=(2, 2))
    assert {(question.hand, question.answer) for question in dealt} == {("AA", "all-in")}


def test_difficulty_is_kept_to_and_a_rating_is_aimed_at():
    def levels(count, **filters):
        return [difficulty(question) for question in questions(count, **THREE, **filters)]

    assert max(levels(4, difficulty="easy")) < 1300
    assert min(levels(4, difficulty="hard")) >= 1600
    assert mean(levels(12, rating=1900)) > mean(levels(12, rating=1100)) + 250


@pytest.mark.parametrize(
    ("filters", "clash"),
    [
        ({"positions": ("BB",), "action": "first-in"}, "BB is never first in"),
        ({"positions": ("UTG",), "action": "facing"}, "UTG is first to act"),
        ({"positions": ("BTN",), "action": "facing", **THREE}, "no bet to face"),
        ({"positions": ("HJ",), "players_left": (3, 4)}, "a table of 4 has no HJ"),
        ({"kind": "bubble", "structure": "nine-max", **THREE}, "bubble has 4 left, not 3"),
        ({"kind": "bubble", "structure": "nine-max", "positions": ("LJ",)}, "as LJ needs"),
        ({"kind": "bubble", "structure": "180-player"}, "pays 27"),
        ({"kind": "bubble", "structure": "wsop-2019"}, "no bubble"),
        ({"structure": "satellite-4", **THREE}, "nothing to play for"),
        ({"structure": "satellite-4", "kind": "final-table"}, "nothing to play for"),
        ({"payouts": (5,) * 12, "kind": "final-table"}, "nothing to play for"),
        ({"structure": "six-max", "players_left": (8, 8)}, "at most 6 left"),
        ({"stack": "short", "cover": "covering", **THREE}, "covers nobody"),
        ({"positions": ("UTG",), "cover": "covering", "depth": (2, 3)}, "no realistic table"),
        ({"players_left": (2, 11)}, "not 11"),
        ({"depth": (9, 5)}, "backwards"),
    ],
)
def test_a_clash_is_named_before_anything_is_solved(filters, clash):
    if "depth" in filters:
        filters = filters | THREE
    with pytest.raises(InputError, match=clash):
        deal(Filters(**filters), 1)


def test_a_search_that_finds_nothing_ends_with_a_message(monkeypatch):
    monkeypatch.setattr(dealer, "_FIRST_SEARCH", 2)
    with pytest.raises(InputError, match="no question turned up in 2 solved tables"):
        questions(1, hands=("AA",), difficulty="hard", players_left=(2, 2))


def test_tables_of_every_size_and_depth_can_be_built_for_any_payouts():
    for left, depth in product(range(2, 11), [(2, 3), (14, 15), (45, 50)]):
        filters = Filters(payouts=(65, 35), players_left=(left, left), depth=depth)
        spot = fitting_table(Random(left), filters).spot
        assert spot.seats == left
        assert any(depth[0] <= stack / spot.big_blind <= depth[1] for stack in spot.stacks)


def test_a_structure_is_dealt_on_its_bubble_and_in_the_money():
    found = events(Filters(structure="18-player"))
    sizes = {kind: choices[0].sizes for kind, choices in found.items()}
    assert sizes == {"bubble": (5,), "final-table": (3, 4)}
