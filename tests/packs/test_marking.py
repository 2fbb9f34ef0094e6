from dataclasses import replace

import pytest

from trainer.packs.classes.folder import ResultFolder
from trainer.packs.classes.report import report_class
from trainer.packs.classes.result import Reply, ResultFile, Sitting, fingerprint
from trainer.packs.dealing import deal_item
from trainer.packs.reading.files import parse_pack

TEXT = "stacks,blinds,payouts,hero,all_in,hand\n10 10 10,0.5/1,65 35,BB,SB,AA 32o\n"
PACK = parse_pack(TEXT, "week.csv")


def report_on(hand, cards, tmp_path):
    """A student whose release picked that hand, and who went all in."""
    question = replace(deal_item(PACK, 0).question, hand=hand, cards=cards)
    choice = Reply(1, fingerprint(question, "decide"), "all-in")
    sitting = Sitting("a", PACK.version, "2026-03-02", (choice,))
    file = ResultFile("Ana", "2026-03-02", PACK.id, PACK.title, (sitting,))
    return report_class(PACK, ResultFolder([(tmp_path, file)], []))


@pytest.mark.parametrize(("hand", "cards", "score"), [("AA", "AsAd", 1), ("32o", "3s2d", 0)])
def test_an_answer_is_graded_with_the_hand_that_the_student_saw(hand, cards, score, tmp_path):
    report = report_on(hand, cards, tmp_path)
    attempt = report.students[0].counted
    assert (attempt.finished, attempt.score) == (True, score)
    dealt_here = hand == deal_item(PACK, 0).question.hand
    assert [notice.kind for notice in report.notices] == ([] if dealt_here else ["suspect"])


def test_a_hand_that_the_pack_does_not_allow_is_not_graded(tmp_path):
    report = report_on("KK", "KsKd", tmp_path)
    assert report.students[0].counted.answers == {}
    assert [notice.kind for notice in report.notices] == ["ungraded"]
