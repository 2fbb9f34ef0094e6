from dataclasses import replace
from datetime import date

import pytest

from tests.history.played import final_table, played
from trainer.cards.hands import HAND_INDEX, HANDS, combos_of
from trainer.game.spot import Spot
from trainer.history.hands.stored import pack, store
from trainer.history.review import grading as reviewing
from trainer.history.review.grading import review, schedule_mistakes
from trainer.history.sites.transcript import BuyIn
from trainer.history.tournaments.correcting import correct, read_model
from trainer.history.tournaments.listing import read_tournaments
from trainer.history.tournaments.payouts import Payouts
from trainer.solver.equilibrium import solve
from trainer.store.database import Database
from trainer.training.progress.lessons import count_scheduled, due_lessons, read_lesson
from trainer.training.progress.stats import real_leaks

STACKS = (2000, 2400, 1600)
FOLDED_ACES = played(STACKS, "raise 2000", "fold", "fold", cards="AhAd")


@pytest.fixture
def database():
    with Database.open() as opened:
        yield opened


def test_a_decision_costs_what_the_solver_says_and_a_close_one_is_no_mistake(database):
    spot = Spot(STACKS, (100, 200), (65, 35))
    solution = solve(spot)
    closest = HANDS[abs(solution.node(0).gain).argmin()]
    close = [
        played(STACKS, move, cards=combos_of(closest)[0], id=move)
        for move in ("fold", "raise 2000")
    ]
    aces, *others = review(database, [final_table(FOLDED_ACES, *close)])
    assert aces.cost == pytest.approx(solution.node(2, [0]).gain[HAND_INDEX["AA"]])
    assert (aces.verdict, aces.position, aces.action) == ("Blunder", "BB", "vs BTN")
    assert [(each.verdict, each.mistake) for each in others] == [("Too close", False)] * 2
    assert schedule_mistakes(database, others) == 0


def test_a_stopped_review_keeps_what_it_solved_and_never_solves_it_again(database, monkeypatch):
    tournament = final_table(FOLDED_ACES, played(STACKS, "fold", id="2"))
    results = review(database, [tournament])
    first = next(results)
    results.close()
    monkeypatch.setattr(reviewing, "solve", None)
    assert next(review(database, [tournament.only([FOLDED_ACES])])).question == first.question


def test_a_shove_that_the_equilibrium_never_makes_is_no_range_to_grade_against(database):
    # On a satellite's bubble, with a stack about to be blinded out, not even aces call.
    hand = played((6000, 2400, 250, 2400), "raise 6000", "call 2400", "fold", "fold")
    (result,) = review(database, [final_table(hand, payouts=Payouts((10, 10, 10), True))])
    assert result.reason == reviewing.NO_RANGE


def test_a_fourth_player_in_a_pot_is_past_the_solvers_limit(database):
    hand = played((900,) * 4, "raise 900", "call 900", "call 900", "fold")
    assert [each.reason for each in review(database, [final_table(hand)])] == [reviewing.CROWDED]


def test_an_overcall_with_a_player_behind_is_graded_only_when_it_is_clear(database):
    stacks, acts = (900,) * 4, ("raise 900", "call 900", "fold", "fold")
    clear = next(review(database, [final_table(played(stacks, *acts, cards="AhAd", hero=2))]))
    spot = clear.question.spot
    assert clear.mistake and (clear.question.seat, clear.question.all_in) == (2, (0, 1))
    closest = HANDS[abs(solve(spot).node(2, (0, 1)).gain).argmin()]
    hand = played(stacks, *acts, cards=combos_of(closest)[0], hero=2)
    assert next(review(database, [final_table(hand)])).reason == reviewing.CLOSE_OVERCALL


def test_each_model_is_solved_and_kept_apart(database):
    stacks = (1600, 2400, 2000)
    hand = played(stacks, "raise 1600", "fold", "fold", cards="AhAd", buy_in=BuyIn(30, 1, 30))
    hand = replace(hand, seats=tuple(seat._replace(bounty=30) for seat in hand.seats))
    tournament = final_table(hand, payouts=Payouts((65, 25), True))
    models = [read_model({"knockouts": kind}) for kind in ("off", "progressive", "flat")]
    off, progressive, flat = (next(review(database, [each(tournament)])) for each in models)
    assert off.cost < progressive.cost < flat.cost
    spot = Spot(stacks, (100, 200), (65, 25), bounties=(30, 30, 30))
    assert flat.cost == pytest.approx(solve(spot).node(2, [0]).gain[HAND_INDEX["AA"]])
    assert "Bounties are left out" in off.caveats[0]
    assert not flat.caveats


def test_a_mistake_comes_back_once_until_its_payouts_are_corrected(database):
    (result,) = review(database, [final_table(FOLDED_ACES)])
    day = date(2026, 3, 1)
    assert [schedule_mistakes(database, [result], day) for _ in range(2)] == [1, 0]
    list(review(database, [result.tournament]))
    (key,) = due_lessons(database, date(2026, 3, 2))
    assert read_lesson(database, key) == result.question
    assert [leak.habit for leak in real_leaks(database)] == ["too-tight"]
    correct(database, result.tournament, {"payouts": "80,20"})
    assert (count_scheduled(database), real_leaks(database)) == (0, [])


def test_unrelated_tournaments_that_share_a_number_stay_apart(database):
    other = played((500, 500), "fold", id="9", buy_in=BuyIn(1, 0, 0, "EUR"))
    store(database, [pack(FOLDED_ACES), pack(other)], [])
    assert sorted(each.cost for each in read_tournaments(database)) == [1, 11]
