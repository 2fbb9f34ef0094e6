import math
from dataclasses import replace
from datetime import date

import pytest

from tests.history.played import PRIZES, final_table, played
from tests.solved_once import (
    solve_once,
    solved_once,  # noqa: F401
)
from trainer.cards.hands import HAND_INDEX, HANDS, combos_of
from trainer.game.action import Decision
from trainer.game.spot import Spot
from trainer.history.hands.stored import pack, store
from trainer.history.review import solving
from trainer.history.review.grading import review
from trainer.history.review.report import ReviewReport
from trainer.history.review.reviewed import by_cost
from trainer.history.review.stored import schedule_mistakes
from trainer.history.sites.transcript import BuyIn, Summary
from trainer.history.tournaments.correcting import correct, read_model
from trainer.history.tournaments.listing import read_tournaments
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.tournament import assemble
from trainer.solver.equilibrium import solve
from trainer.solver.menu import Menu
from trainer.spots.lines import read_line
from trainer.store.database import Database
from trainer.training.progress.lessons import count_scheduled, due_lessons, read_lesson
from trainer.training.progress.stats import real_leaks

STACKS = (2000, 2400, 1600)
FOLDED_ACES = played(STACKS, "raise 2000", "fold", "fold", cards="AhAd")


@pytest.fixture
def database():
    with Database.open() as opened:
        yield opened


def graded(database, hand, **known):
    (result,) = review(database, [final_table(hand, **known)])
    return result


def aces_calling(spot):
    """What aces in the big blind gain by calling the button's shove."""
    node = solve(spot, Menu(raises=True)).by_decision[Decision(2, read_line("BTN shoves", spot))]
    return node.gain[HAND_INDEX["AA"]]


def test_a_decision_costs_what_the_solver_says(database):
    aces = graded(database, FOLDED_ACES)
    assert aces.cost == aces_calling(Spot(STACKS, (100, 200), (65, 35)))
    assert (aces.verdict, aces.position, aces.action) == ("Blunder", "BB", "BTN shove")
    assert not (aces.question.is_estimate or aces.faced.notes or aces.assumptions)
    assert aces.cost_bb_text == f"{aces.cost_bb:.2f}"


def test_a_loss_inside_the_wider_margin_is_no_mistake_and_the_margin_is_said(database):
    spot = Spot((3000, 3000), (100, 200), (65, 35))
    node = solve(spot, Menu(raises=True)).by_decision[Decision(0)]
    losses = node.gains.max(axis=0) / spot.blind_worth
    cards = combos_of(HANDS[abs(losses - 0.08).argmin()])[0]
    folded = graded(database, played(spot.stacks, "fold", cards=cards))
    assert 0.05 < folded.cost_bb < folded.margin
    assert not folded.mistake
    assert f"within {folded.margin:.2f} bb" in folded.caveats[0]
    assert folded.cost_bb_text.startswith("~")
    assert schedule_mistakes(database, [folded]) == 0


def test_at_a_large_table_a_first_look_passes_a_right_play_and_a_mistake_is_solved_whole(database):
    stacks = (3000, 4400, 2600, 5000, 3600)
    right, wrong = (
        graded(database, played(stacks, "fold", "fold", "fold", cards=cards, id=cards))
        for cards in ("7h2d", "AhJd")
    )
    whole = solve_once(right.question.spot, Menu(raises=True)).by_decision[Decision(2)]
    assert wrong.mistake and not right.mistake
    first_look, solved = ([each.gain for each in one.question.options] for one in (right, wrong))
    assert solved == whole.gains[:, HAND_INDEX["AJo"]].tolist()
    assert first_look == pytest.approx(
        whole.gains[:, HAND_INDEX["72o"]], abs=0.05 * right.question.spot.blind_worth
    )


def test_a_stopped_review_keeps_what_it_solved_and_never_solves_it_again(database, monkeypatch):
    tournament = final_table(FOLDED_ACES, played(STACKS, "fold", id="2"))
    results = review(database, [tournament])
    first = next(results)
    results.close()
    monkeypatch.setattr(solving, "cached_solve", None)
    assert graded(database, FOLDED_ACES).question == first.question


def test_an_action_that_the_equilibrium_never_takes_has_a_stated_range(database):
    # On a satellite's bubble, with a stack about to be blinded out, not even aces call.
    hand = played((6000, 2400, 250, 2400), "raise 6000", "call 2400", "fold", "fold")
    tournament = final_table(hand, payouts=Payouts((10, 10, 10), True))
    (result,) = review(database, [tournament])
    guess = next(each for each in result.to_json()["assumed"] if each["seat"] == 1)
    assert any("BTN's call" in note and guess["range"] in note for note in result.caveats)
    _, decisions, *_ = ReviewReport([result.tournament], [result], []).sheets(everything=True)
    assert any(guess["range"] in note for note in decisions.notes)


@pytest.mark.parametrize(("crowded_out", "reason"), [(0.2, solving.CROWDED), (0, solving.UNSTEADY)])
def test_an_infinite_margin_is_never_graded(database, monkeypatch, crowded_out, reason):
    def untrusted(spot, menu):
        solution = solve(spot, menu)
        nodes = [replace(node, margins=node.margins * math.inf) for node in solution.nodes]
        return replace(solution, nodes=nodes, crowded_out=crowded_out)

    monkeypatch.setattr(solving, "cached_solve", untrusted)
    assert graded(database, played((900, 900), "fold")).reason == reason


def test_near_the_money_a_tight_fold_is_no_mistake_on_chips_alone_but_a_loose_call_is(database):
    call = played(STACKS, "raise 2000", "fold", "call 1600", cards="3h2d")
    fold, loose, far = (
        next(review(database, [assemble([hand], given=payouts)]))
        for hand, payouts in ((FOLDED_ACES, PRIZES), (call, PRIZES), (FOLDED_ACES, None))
    )
    assert (fold.verdict, fold.mistake, loose.mistake) == ("Needs ICM", False, True)
    assert (far.verdict, far.cost) == ("Blunder", fold.cost)


def test_with_estimated_payouts_a_mistake_must_be_one_under_all_that_are_likely(database):
    def verdict(cards):
        hand = played((3000, 600, 2000), "raise 3000", "fold", "call 2000", cards=cards)
        (result,) = review(
            database, [assemble([hand], Summary("x", "77", entrants=7), final_table=True)]
        )
        assert result.to_json()["estimated"] == ["payouts"]
        return result.verdict, result.mistake

    # Ace-ten calls if the winner takes all, but not with second place about to be paid.
    assert verdict("AhTd") == ("Depends", False)
    assert verdict("3h2d") == ("Blunder", True)


def test_chips_come_after_prizes_and_never_replace_their_grade(database):
    prizes = graded(database, FOLDED_ACES)
    schedule_mistakes(database, [prizes], date(2026, 3, 1))
    (chips,) = review(database, [assemble([FOLDED_ACES])])
    assert chips.cost > prizes.cost
    assert by_cost([chips, prizes]) == [prizes, chips]
    (key,) = due_lessons(database, date(2026, 3, 2))
    assert read_lesson(database, key) == prizes.question


def test_both_mistakes_of_a_hand_join_the_schedule(database):
    hand = played((3000, 3000), "raise 1400", "raise 3000", "fold", cards="3h2d", hero=0)
    results = list(review(database, [final_table(hand)]))
    assert schedule_mistakes(database, results, date(2026, 3, 1)) == 2
    lessons = [read_lesson(database, key) for key in due_lessons(database, date(2026, 3, 2))]
    assert {len(each.decision.line) for each in lessons} == {0, 2}


@pytest.mark.parametrize(
    ("stacks", "cards", "raised_to", "verdict", "note"),
    [
        ((5000, 5000, 5000), "AhAd", 1600, "Too large", "the usual raise, to 2.0 bb, gains about"),
        ((6000, 6000), "AhKd", 2900, "Too large", "never raises so much"),
        ((3000, 3000), "AhAd", 400, "Right", ""),
    ],
)
def test_an_oversized_raise_with_a_strong_hand_is_not_called_right(
    database, stacks, cards, raised_to, verdict, note
):
    result = graded(database, played(stacks, f"raise {raised_to}", cards=cards), payouts=None)
    assert (result.verdict, result.mistake) == (verdict, False)
    assert note in result.caveats[0]


def test_a_mistaken_call_of_a_raise_is_a_leak(database):
    result = graded(database, played((5000, 5000), "raise 1600", "call 1600", cards="7h2d"))
    assert (result.faced.played, result.mistake) == ("call", True)
    assert [leak.errors for leak in real_leaks(database)] == [1]


def test_each_model_is_solved_and_kept_apart(database):
    stacks = (1600, 2400, 2000)
    hand = played(stacks, "raise 1600", "fold", "fold", cards="AhAd", buy_in=BuyIn(30, 1, 30))
    hand = replace(hand, seats=tuple(seat._replace(bounty=30) for seat in hand.seats))
    tournament = final_table(hand, payouts=Payouts((65, 25), True))
    models = [read_model({"knockouts": kind}) for kind in ("off", "progressive", "flat")]
    off, progressive, flat = (next(review(database, [each(tournament)])) for each in models)
    assert off.cost < progressive.cost < flat.cost
    spot = Spot(stacks, (100, 200), (65, 25), bounties=(30, 30, 30))
    assert flat.cost == aces_calling(spot)
    assert "Bounties are left out" in off.caveats[0]
    assert not flat.faced.notes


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
