from itertools import combinations, product
from random import Random

import pytest

from tests.store.samples import question
from tests.training import players
from tests.training.pool import play, pool, pool_with_raises
from trainer.training.dealing.filters import cover_of, lead_up_at
from trainer.training.difficulty import difficulty
from trainer.training.progress.areas import areas_of, family_of
from trainer.training.progress.evidence import Band, by_chance
from trainer.training.progress.leaks import find_leaks, worth_showing
from trainer.training.progress.plays import PastDecision, breakdowns
from trainer.training.progress.rating import chance

PLANTED = {
    "calls too wide when covered": (
        lambda q: q.all_in and cover_of(q) == "covered" and q.answer == "fold",
        "too-loose",
        {"action": "facing", "cover": "covered"},
    ),
    "shoves too tight from the button": (
        lambda q: not q.all_in and q.spot.positions[q.seat] == "BTN" and q.answer == "all-in",
        "too-tight",
        {"position": "BTN"},
    ),
    "overplays offsuit aces": (
        lambda q: family_of(q.hand) == "offsuit aces" and q.answer == "fold",
        "too-loose",
        {"hand": "offsuit aces"},
    ),
}


def leaks_of(player, seed, count=200):
    return find_leaks([PastDecision(*played) for played in play(player, count, seed)])


def firm(leaks):
    return [leak for leak in leaks if not leak.thin]


@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_leak_is_named_once_within_200_answers(name):
    inside, habit, where = PLANTED[name]
    player = players.erring(lambda asked: 0.85 if inside(asked) else 0.06)
    found = [firm(leaks_of(player, seed)) for seed in range(20)]
    named = [
        leaks
        for leaks in found
        if [leak.habit for leak in leaks] == [habit]
        and where.items() <= leaks[0].to_json()["where"].items()
    ]
    assert len(named) >= 15


@pytest.mark.parametrize(
    "errs",
    [lambda _: 0.2, lambda _: 0.5, lambda asked: 1 - chance(1550, difficulty(asked))],
    ids=["one in five", "at random", "more at hard questions"],
)
def test_a_player_who_errs_evenly_is_seldom_told_of_a_firm_leak(errs):
    assert sum(bool(firm(leaks_of(players.erring(errs), seed))) for seed in range(40)) <= 2


@pytest.mark.parametrize(
    ("player", "title"),
    [
        (players.chip_ev, "You play chip EV"),
        (players.too_tight, "You fold too much"),
        (players.too_loose, "You go all in too wide"),
    ],
)
def test_a_habit_that_is_everywhere_is_named_plainly(player, title):
    assert [leak.title for leak in firm(leaks_of(player, 1))] == [title]


def test_a_perfect_player_and_a_new_one_have_no_leak():
    assert leaks_of(players.perfect, 1) == find_leaks([]) == []


def test_a_single_error_is_a_thin_leak():
    [leak] = find_leaks([PastDecision(question(), cost) for cost in (0.5, 0, 0, 0)])
    assert (leak.text, leak.thin) == ("You fold too much: 1 of 4, 12 bb per 100.", True)


def test_leaks_are_ranked_by_cost_and_their_filters_find_their_decisions():
    played = play(players.at_random, 200, 5)
    leaks = find_leaks([PastDecision(*each) for each in played])
    costs = [leak.lost_per_100 for leak in leaks]
    assert len(costs) > 1
    assert costs == sorted(costs, reverse=True)
    for leak in leaks:
        filters = leak.filters
        inside = [
            asked
            for asked in pool()
            if filters.allows(asked.spot, asked.decision)
            and asked.hand in (filters.hands or [asked.hand])
        ]
        places = ({(area.feature, area.name) for area in areas_of(asked)} for asked in inside)
        assert any(leak.where.items() <= place for place in places)


def swapping(right, wrong, where=lambda _: True):
    """A player who takes one action in place of another, and is otherwise perfect."""

    def player(asked, rng):
        errs = asked.answer == right and wrong in asked.responses and where(asked)
        return wrong if errs else asked.answer

    return player


def faces_a_raise(asked):
    return lead_up_at(asked.decision) == "facing-raise"


@pytest.mark.parametrize(
    ("player", "title"),
    [
        (swapping("all-in", "raise"), "You raise small where a shove is right"),
        (swapping("raise", "all-in"), "You shove where a small raise is right"),
        (swapping("fold", "call", faces_a_raise), "You call raises too often"),
        (swapping("call", "fold", faces_a_raise), "You fold too much to a raise"),
        (swapping("fold", "all-in", faces_a_raise), "You re-raise too wide"),
        (swapping("call", "all-in", faces_a_raise), "You re-raise where a call is right"),
    ],
)
def test_a_habit_with_raises_is_named_and_drilled_with_raises(player, title):
    old = play(players.perfect, 100, 1)
    played = [*old, *play(player, 500, 1, pool_with_raises())]
    top = worth_showing(find_leaks([PastDecision(*each) for each in played]))[0]
    assert top.title.startswith(title)
    assert top.filters.raises
    assert not top.thin


def test_the_drill_of_a_broad_habit_with_raises_goes_where_the_errors_were():
    folds = [each for each in pool_with_raises() if faces_a_raise(each) and each.answer == "fold"]
    [leak] = find_leaks([PastDecision(each, each.cost_bb("call")) for each in folds[:2]])
    assert (leak.where, leak.filters.action) == ({}, "facing-raise")


def test_two_habits_in_the_same_spots_are_both_named():
    def player(asked, rng):
        return swapping("all-in", rng.choice(("fold", "raise")))(asked, rng)

    played = play(player, 500, 1, pool_with_raises())
    shown = worth_showing(find_leaks([PastDecision(*each) for each in played]))
    assert {leak.habit for leak in shown} == {"too-tight", "raise-for-shove"}


def test_a_guesser_is_shown_few_leaks_and_none_against_another():
    for seed in range(20):
        found = leaks_of(players.at_random, seed, 40)
        real = find_leaks(
            [PastDecision(*each) for each in play(players.at_random, 40, seed)], real=True
        )
        shown = worth_showing([*found, *real])
        actions = [leak.where.get("action") for leak in shown]
        assert len(shown) == 1 or sorted(actions) == ["facing", "first-in"]
        assert all(leak.errors > 1 for leak in shown)


@pytest.mark.parametrize("seed", range(10))
def test_the_costliest_slice_with_evidence_comes_before_two_errors_in_two(seed):
    rng = Random(seed)
    facing = [each for each in pool() if each.all_in and 0.3 < abs(each.gain_bb) < 1]
    played = [
        (each, each.cost_bb("all-in") if turn < 4 else 0)
        for answer in ("fold", "all-in")
        for turn, each in enumerate(rng.sample([q for q in facing if q.answer == answer], 10))
    ]
    raises = [each for each in pool_with_raises() if each.answer == "raise"]
    played += [(each, each.cost_bb("all-in")) for each in rng.sample(raises, 2)]
    [leak] = worth_showing(find_leaks([PastDecision(*each) for each in played]))
    assert leak.errors >= 3
    assert (leak.habit, leak.filters.action) in product(("too-loose", "chip-ev"), ["facing-shove"])


def test_one_hand_missed_again_and_again_is_not_shown():
    leaks = find_leaks([PastDecision(question(), 0.5)] * 6)
    assert [leak.errors for leak in leaks] == [6]
    assert worth_showing(leaks) == []


def test_every_breakdown_adds_up_to_the_whole():
    played = play(players.too_tight, 100, 2)
    for table in breakdowns(PastDecision(*each) for each in played).values():
        assert sum(tally.answered for tally in table.values()) == 100
        assert sum(tally.too_tight for tally in table.values()) == sum(c > 0 for _, c in played)
        assert not any(tally.too_loose for tally in table.values())


def test_the_exact_chance_agrees_with_counting_every_arrangement():
    arrangements = list(product(combinations(range(6), 2), combinations(range(7), 4)))
    as_bad = sum(
        sum(place < 3 for place in first) + sum(place < 2 for place in second) >= 3
        for first, second in arrangements
    )
    assert by_chance([Band(6, 2, 3, 2), Band(7, 4, 2, 1)]) == pytest.approx(
        as_bad / len(arrangements)
    )
