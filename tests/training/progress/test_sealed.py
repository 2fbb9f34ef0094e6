from datetime import date, timedelta

import pytest

from tests.store.samples import answer
from trainer.store.database import Database
from trainer.training.assessment.blueprint import BLUEPRINTS, LENGTH
from trainer.training.progress.lessons import due_lessons
from trainer.training.progress.log import ASSESSMENT_LENGTH, EXAM_LENGTH, read_page, record_answer


def miss(database, source, ref, **detail):
    record_answer(database, answer("fold", source=source, ref=ref, detail=detail))


def shown(database):
    """How many answers can be reopened, and how many come up for review."""
    return len(read_page(database, 0)), len(due_lessons(database, date.today() + timedelta(2)))


@pytest.mark.parametrize(
    ("source", "length", "detail"), [("assessment", LENGTH, {}), ("pack", 3, {EXAM_LENGTH: 3})]
)
def test_answers_get_no_feedback_until_the_last_is_given(source, length, detail):
    with Database.open() as database:
        miss(database, "pack", "practice/v/a/0")
        for number in range(1, length):
            miss(database, source, f"1/7/run/{number}", **detail)
        assert shown(database) == (1, 1)
        miss(database, source, f"1/7/run/{length}", **detail)
        assert shown(database) == (length + 1, length + 1)


def test_a_sitting_that_was_given_up_for_another_is_over():
    with Database.open() as database:
        for ref in ("1/7/first/1", "1/7/first/2", "1/8/second/1"):
            miss(database, "assessment", ref)
        assert shown(database) == (2, 2)


def test_an_assessment_is_sealed_for_as_many_questions_as_it_has():
    assert {len(slots) for slots in BLUEPRINTS.values()} == {ASSESSMENT_LENGTH}
