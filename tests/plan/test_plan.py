import time
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import islice, product, repeat
from random import Random
from types import SimpleNamespace

import fsrs
import pytest

from tests.store.samples import answer
from tests.training.lessons import dealt
from trainer.errors import InputError
from trainer.packs.attempts import read_attempts
from trainer.packs.course import course_left
from trainer.packs.library import built_in_packs, entry_of
from trainer.plan.playing import PlanDealer
from trainer.plan.shape import Mix, in_order, least_seen, mix_left
from trainer.plan.today import Plan, day_streak
from trainer.store.database import Database
from trainer.store.settings import Settings
from trainer.training.dealing.filters import Filters
from trainer.training.progress.lessons import count_scheduled, due_lessons, next_due
from trainer.training.progress.log import record_answer, take_back

FIRST = date(2026, 3, 1)


@pytest.fixture
def database():
    with Database.open() as database:
        yield database


def day(number):
    return FIRST + timedelta(number)


def log(database, number, right=False, clock="12:00", **asking):
    """An answer on that day, by the local clock."""
    when = datetime.fromisoformat(f"{day(number)} {clock}").astimezone()
    return record_answer(database, answer("all-in" if right else "fold", **asking), when)


def planned(database, settings, spare=0):
    questions = PlanDealer(database, Plan(database, settings, FIRST), 3, None).questions()
    return list(islice(questions, settings.plan_length + spare))


def test_the_schedule_is_that_of_the_fsrs_package():
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    now = datetime(2026, 3, 1, 12, tzinfo=UTC)
    card, _ = scheduler.review_card(fsrs.Card(1), fsrs.Rating.Again, now)
    history = []
    for right, late in ((True, 0), (True, 3), (False, 0), (True, 1), (True, 20)):
        now = card.due + timedelta(late)
        card, _ = scheduler.review_card(card, fsrs.Rating(3 if right else 1), now)
        history.append((now.date(), right))
        assert next_due(FIRST, history) == card.due.date()


def test_a_review_dated_before_its_mistake_by_a_flight_west_is_still_scheduled_ahead():
    assert next_due(FIRST, [(day(-1), True)]) > FIRST


def test_a_mistake_just_before_midnight_is_due_just_after_it(database):
    log(database, 0, clock="23:59")
    log(database, 0, right=True)
    assert count_scheduled(database) == 1
    assert [len(due_lessons(database, day(number))) for number in (0, 1, 99)] == [0, 1, 1]


def test_a_missed_review_comes_back_sooner_and_makes_no_second_lesson(database):
    learnt, missed = log(database, 0), log(database, 0)
    log(database, 1, right=True, source="review", ref=learnt)
    log(database, 1, source="review", ref=missed)
    assert count_scheduled(database) == 2
    assert due_lessons(database, day(1)) == []
    assert due_lessons(database, day(2)) == [missed]
    assert len(due_lessons(database, day(9))) == 2


def test_taking_back_undoes_a_review_or_a_whole_lesson(database):
    lesson = log(database, 0)
    take_back(database, log(database, 1, right=True, source="review", ref=lesson))
    assert due_lessons(database, day(1)) == [lesson]
    log(database, 1, source="review", ref=lesson)
    take_back(database, lesson)
    assert (count_scheduled(database), len(due_lessons(database, day(9)))) == (0, 0)


def test_lessons_under_way_come_first_and_then_the_dearest_of_the_latest(database):
    begun, old = log(database, 0), log(database, 0, gain=9.0)
    log(database, 1, source="review", ref=begun)
    cheap, dear = log(database, 4, gain=1.0), log(database, 4, gain=3.0)
    assert due_lessons(database, day(5)) == [begun, dear, cheap, old]
    assert due_lessons(database, day(5), 2) == [begun, dear]


def test_reviews_never_pass_half_and_resuming_anywhere_leaves_the_same_plan():
    for length, due, course in product((4, 5, 20, 33), (0, 1, 7, 1000), (0, 3, 99)):
        whole = mix_left(length, due, Mix(), course)
        assert (whole.total(), whole["review"]) == (length, min(due, length // 2))
        assert course or (whole["weak"] and whole["new"])
        parts = in_order(whole)
        for stop in range(length + 1):
            done, rest = Mix(parts[:stop]), Mix(parts[stop:])
            assert mix_left(length, due - done["review"], done, course - done["course"]) == rest


def test_the_plan_resumes_then_offers_more_and_starts_afresh_at_midnight(database):
    settings = Settings(plan_length=4)
    keys = [log(database, 0) for _ in range(5)]
    log(database, 1, source="plan", ref="weak")
    log(database, 1, source="review", ref=keys[0])
    log(database, 1, right=True)
    plan = Plan(database, settings, day(1))
    assert (plan.finished, plan.left) == (False, Mix(review=1, new=1))
    assert keys[0] not in plan.due

    log(database, 1, source="plan", ref="new")
    log(database, 1, source="review", ref=plan.due[0], clock="23:59")
    plan = Plan(database, settings, day(1))
    assert (plan.finished, plan.left) == (True, Mix(review=2, weak=1, new=1))
    assert Plan(database, settings, day(2)).done == Mix()


def test_a_streak_lasts_until_a_whole_day_is_missed(database):
    for number, clock in ((0, "12:00"), (2, "23:59"), (3, "00:01"), (4, "23:59")):
        log(database, number, clock=clock)
    take_back(database, log(database, 1))
    assert [day_streak(database, day(number)) for number in (4, 5, 6)] == [3, 3, 0]
    assert day_streak(database, day(3)) == 3  # The clock was turned back by a flight.


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone can't be set on Windows")
@pytest.mark.parametrize(("zone", "today", "days"), [("UTC0", 0, 1), ("NZST-12", 1, 2)])
def test_days_are_those_of_the_local_calendar(database, monkeypatch, zone, today, days):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        for hour in (11, 13):
            record_answer(database, answer("fold"), datetime(2026, 3, 1, hour, tzinfo=UTC))
    time.tzset()
    assert day_streak(database, day(today)) == days
    assert len(due_lessons(database, day(today))) == days - 1


def test_what_is_new_is_what_has_been_seen_least():
    recent = [answer("fold", way=way) for way in ("paint", "estimate")]
    assert {area.way for area in least_seen(recent, Random(1))[-2:]} == {"paint", "estimate"}


@pytest.fixture
def asked(monkeypatch):
    """The filters of each question dealt. No table has an early seat that faces a shove."""
    filters = []

    def deal(wanted, seed, watch, quick):
        if wanted.positions == ("UTG",):
            raise InputError("nobody acts before UTG")
        for question in repeat(dealt()):
            filters.append(wanted)
            yield question

    monkeypatch.setattr("trainer.plan.playing.deal", deal)
    return filters


def test_a_plan_asks_its_reviews_its_leaks_and_new_areas(database, asked, monkeypatch):
    leaks = [Filters(positions=("UTG",), action="facing"), Filters(cover="covered")]
    monkeypatch.setattr(
        "trainer.plan.playing.find_leaks",
        lambda database: [
            SimpleNamespace(filters=leak, thin=False, has_evidence=True) for leak in leaks
        ],
    )
    missed = replace(answer("fold"), question=dealt("QQ").question)
    key = record_answer(database, missed, datetime(2026, 2, 1, tzinfo=UTC))
    questions = planned(database, Settings(plan_length=7))

    marks = sorted((each.asking.source, each.asking.ref) for each in questions)
    assert marks == [("plan", "new")] * 2 + [("plan", "weak")] * 4 + [("review", key)]
    review = next(each.question for each in questions if each.asking.source == "review")
    assert review.answer == "all-in"
    assert review.spot != missed.question.spot
    assert [replace(filters, rating=None) for filters in asked].count(leaks[1]) == 3


@pytest.mark.parametrize(
    ("settings", "answers", "raises"),
    [
        (Settings(), 39, False),
        (Settings(), 40, True),
        (Settings(new_to_icm=False), 0, True),
        (Settings(new_to_icm=False, raises=False), 40, False),
        (Settings(raises=True), 0, True),
    ],
)
def test_raises_come_with_the_basics_unless_the_settings_say(
    database, asked, settings, answers, raises
):
    for _ in range(answers):
        log(database, -1, right=True)
    planned(database, replace(settings, plan_length=4))
    assert {filters.raises for filters in asked if filters.depth is None} == {raises}


def log_course(database, number, count):
    for _, ref in course_left(database)[:count]:
        log(database, number, right=True, source="pack", ref=ref.text)


def test_a_beginner_reviews_first_and_goes_on_from_one_pack_to_the_next(database):
    first, second, *_ = built_in_packs()
    log_course(database, -1, first.size - 2)
    record_answer(
        database,
        replace(answer("fold"), question=dealt("QQ").question),
        datetime(2026, 2, 1, tzinfo=UTC),
    )
    review, *course = planned(database, Settings(plan_length=4, new_to_icm=True), spare=1)
    assert review.asking.source == "review"
    spots = [*first.spots[-2:], *second.spots[:2]]
    assert [each.asking.detail["note"] for each in course] == [spot.note for spot in spots]


def test_course_answers_count_for_both_the_plan_and_the_pack(database):
    settings, pack = Settings(plan_length=4, new_to_icm=True), built_in_packs()[0]
    log_course(database, 0, 1)
    log_course(database, 0, 2)
    log(database, 0, right=True, source="pack", ref="homework/1/a/0")
    plan = Plan(database, settings, FIRST)
    assert (plan.done, plan.left) == (Mix(course=3), Mix(course=1))
    assert [list(attempt.answers) for attempt in entry_of(database, pack).attempts] == [[0, 1, 2]]
    assert Plan(database, replace(settings, new_to_icm=False), FIRST).left["course"] == 0


def test_the_usual_plan_takes_over_where_the_course_ends(database, asked):
    settings = Settings(plan_length=4, new_to_icm=True)
    log_course(database, -1, len(course_left(database)) - 1)
    assert [each.asking.source for each in planned(database, settings)] == ["pack"] + ["plan"] * 3
    log_course(database, 0, 1)
    assert Plan(database, settings, FIRST).left == Mix(weak=2, new=1)
    assert Plan(database, settings, day(1)).left == Mix(weak=2, new=2)


def test_a_pack_finished_in_an_earlier_edition_is_not_asked_again(database):
    first, second, *_ = built_in_packs()
    for index in range(first.size):
        log(database, 0, right=True, source="pack", ref=f"{first.id}/old/a/{index}")
    assert course_left(database)[0][0] is second
    entry = entry_of(database, first)
    assert (entry.progress_text, entry.score_text) == ("done", "100%")


def test_a_pack_begun_in_an_earlier_edition_goes_on_from_there(database):
    first, second, *_ = built_in_packs()
    for index in range(5):
        log(database, 0, source="pack", ref=f"{first.id}/old/a/{index}")
    left = [ref for pack, ref in course_left(database) if pack is first]
    assert [(ref.version, ref.index) for ref in left] == [(first.version, n) for n in range(5, 16)]
    log(database, 1, source="pack", ref=left[0].text)
    assert entry_of(database, first).progress_text == "6 of 16"
    for ref in entry_of(database, first).next_attempt().left(first):
        log(database, 1, source="pack", ref=ref.text)
    assert (entry_of(database, first).progress_text, course_left(database)[0][0]) == (
        "done",
        second,
    )
    # A result file tells the two editions' answers apart by the attempt's name.
    assert len({each.name for each in read_attempts(database)}) == len(read_attempts(database)) == 2


def test_a_new_players_real_plan_is_dealt_in_full_with_a_spare_for_a_take_back(database):
    questions = planned(database, Settings(plan_length=4), spare=1)
    assert len({each.question for each in questions}) == 5
