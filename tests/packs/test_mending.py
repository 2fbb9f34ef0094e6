from pathlib import Path

import pytest

from tests.packs.played import CALLING, calling, pack_of, result
from trainer.packs.classes.folder import ResultFolder
from trainer.packs.classes.grading import report_class

ACES, KINGS, SEVEN, THREE = map(calling, ("AA", "KK", "72o", "32o"))
BEFORE = pack_of(ACES, SEVEN, THREE)
ANSWERS = "all-in", "all-in", "fold"
"""Wrong about 72o alone."""
either_format = pytest.mark.parametrize("whole", [True, False], ids=["format 2", "format 1"])


def graded(pack, *files, editions=()):
    return report_class(
        pack, ResultFolder([(Path("a.json"), each) for each in files], [], editions)
    )


@either_format
@pytest.mark.parametrize(
    ("spots", "hands", "excused", "named"),
    [
        ((KINGS, SEVEN, THREE), {2: "72o", 3: "32o"}, [1], "question 1 is changed or new"),
        ((ACES, KINGS, SEVEN, THREE), {1: "AA", 3: "72o", 4: "32o"}, [2], "question 2 is changed"),
        ((ACES, SEVEN, THREE, KINGS), {1: "AA", 2: "72o", 3: "32o"}, [4], "question 4 is changed"),
        ((SEVEN, THREE), {1: "72o", 2: "32o"}, [], "its question 1 is no longer asked"),
        ((THREE, ACES, SEVEN), {1: "32o", 2: "AA", 3: "72o"}, [], "no question is mended"),
    ],
    ids=["mended", "inserted", "appended", "removed", "reordered"],
)
def test_the_questions_that_stayed_the_same_are_graded(spots, hands, excused, named, whole):
    report = graded(pack_of(*spots), result(BEFORE, ANSWERS, whole=whole))
    attempt = report.students[0].counted
    assert {number: each.question.hand for number, each in attempt.answers.items()} == hands
    assert (attempt.finished, list(attempt.excused)) == (True, excused)
    assert attempt.score == pytest.approx(1 - 1 / len(hands))
    (notice,) = report.notices
    assert notice.kind == "changed"
    assert named in notice.reason


@either_format
def test_a_mend_does_not_excuse_what_was_left_unanswered(whole):
    before = pack_of(ACES, SEVEN, THREE, calling("42o"))
    after = pack_of(KINGS, SEVEN, THREE, calling("42o"))
    attempt = graded(after, result(before, ("fold", "fold"), whole=whole)).students[0].counted
    assert (attempt.finished, attempt.right, attempt.out_of) == (False, 1, 3)


@either_format
def test_dealt_questions_outlive_a_mend_that_would_deal_others(whole):
    dealt = CALLING + "count = 2", 'kind = "bubble"\nplayers = 3\ncount = 2'
    before, after = pack_of(ACES, *dealt), pack_of(KINGS, SEVEN, *dealt)
    file = result(before, ["fold"] * 5, whole=whole)
    then, now = (graded(pack, file).students[0].counted.answers for pack in (before, after))
    assert [now[number + 1].question for number in range(2, 6)] == [
        then[number].question for number in range(2, 6)
    ]
    assert len(now) == 4


def test_a_mended_ante_is_named_from_whole_records_or_from_the_old_pack():
    after = pack_of(ACES, calling("72o", "ante = 25"), THREE)
    new, old = result(BEFORE, ANSWERS), result(BEFORE, ANSWERS, "Ben", whole=False)
    for report in (graded(after, new, old), graded(after, old, editions=[BEFORE])):
        assert {tuple(each.counted.answers) for each in report.students} == {(1, 3)}
        assert "question 2 is changed" in report.notices[-1].reason
    alone = graded(after, old)
    assert not alone.students
    assert "Put the pack as it was among the results" in alone.notices[0].reason
