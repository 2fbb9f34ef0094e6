from dataclasses import replace
from pathlib import Path

import pytest

from tests.packs.played import CALLING, asked, calling, dealt_in_format, pack_of, result
from trainer.packs.classes.folder import ResultFolder
from trainer.packs.classes.grading import report_class
from trainer.packs.classes.result import (
    Reply,
    ResultFile,
    Sitting,
    _read_question,
    fingerprint,
    question_record,
)
from trainer.packs.dealing import deal_item
from trainer.packs.reading.files import parse_pack
from trainer.training.dealing.chance import pick_weighted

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


def answers_to(pack, file):
    return report_class(pack, ResultFolder([(Path(), file)], [])).students[0].counted.answers


def edited(asked, **changes):
    return _read_question(question_record(*asked) | changes)


TEMPLATE = 'kind = "bubble"\nplayers = 3\n'


@pytest.mark.parametrize("spot", [CALLING, TEMPLATE], ids=["no hand", "template"])
@pytest.mark.parametrize(
    ("way", "response"), [("decide", "fold"), ("estimate", "5"), ("change", "flips")]
)
def test_a_fingerprint_is_recovered_when_a_solver_a_hair_apart_picked_another_hand(
    spot, way, response, monkeypatch
):
    pack = pack_of(f'{spot}ask = "{way}"')
    here, picked = asked(pack, 0, whole=False), []

    def second_best(rng, weights):
        """Only the first hand that is picked changes, as it does when two are all but tied."""
        weights, state = list(weights), rng.getstate()
        best = pick_weighted(rng, weights)
        if len(weights) != 169 or best is None or picked:
            return best
        picked.append(best)
        rng.setstate(state)
        return pick_weighted(rng, [0 if at == best else each for at, each in enumerate(weights)])

    with monkeypatch.context() as patch:
        patch.setattr("trainer.training.dealing.chance.pick_weighted", second_best)
        dealt = dealt_in_format(pack, 0, whole=False)
    there = dealt.question, dealt.asking
    assert question_record(*there) != question_record(*here)
    (answer,) = answers_to(pack, result(pack, [response], whole=False, questions=[there])).values()
    assert question_record(answer.question, answer.asking) == question_record(*there)


def test_a_fingerprint_is_recovered_at_another_decision_of_the_table():
    pack = pack_of(TEMPLATE)
    here = asked(pack, 0, whole=False)
    there = edited(here, seat=int(here[0].seat == 0), line=())
    (answer,) = answers_to(pack, result(pack, ["fold"], whole=False, questions=[there])).values()
    assert (answer.question.decision, answer.question.hand) == (there[0].decision, there[0].hand)


def test_a_whole_record_is_graded_whatever_would_be_dealt_today():
    pack, other = pack_of(TEMPLATE), pack_of(TEMPLATE, TEMPLATE)
    there = asked(other, 1)
    assert there[0].spot != asked(pack, 0)[0].spot
    (answer,) = answers_to(pack, result(pack, ["fold"], questions=[there])).values()
    assert answer.question.spot == there[0].spot


@pytest.mark.parametrize(
    ("spot", "forged"),
    [
        (calling("AJo"), lambda own: {"hand": "AA", "cards": "AsAd"}),
        (calling("AJo"), lambda own: {"cards": "2s2d"}),
        (calling("AJo"), lambda own: {"spot": own["spot"] | {"payouts": [100]}}),
        (calling("AJo"), lambda own: {"seat": 0, "line": ()}),
        (calling("AJo", 'ask = "estimate"'), lambda own: {"way": "decide", "detail": {}}),
        (calling("AJo", 'ask = "estimate"'), lambda own: {"detail": {"figure": [1]}}),
        (CALLING + 'ask = "change"', lambda own: {"detail": own["detail"] | {"spot": own["spot"]}}),
        (TEMPLATE, lambda own: {"spot": own["spot"] | {"payouts": [100]}}),
        (TEMPLATE, lambda own: {"spot": own["spot"] | {"fgs": 3}}),
        (TEMPLATE, lambda own: {"seat": 9}),
        (TEMPLATE, lambda own: {"seat": 2, "line": ((1, "all-in", 1),)}),
    ],
    ids=range(11),
)
def test_a_question_that_the_pack_could_not_ask_earns_nothing(spot, forged):
    pack = pack_of(spot)
    own = asked(pack, 0)
    there = edited(own, **forged(question_record(*own)))
    response = {"decide": "fold", "estimate": "5", "change": "stays"}[there[1].way]
    assert answers_to(pack, result(pack, [response], questions=[there])) == {}


def test_a_question_with_raises_is_graded_unless_its_sizes_were_mended():
    spot = 'stacks = [6000, 6000]\nhero = "SB"\nhand = "AA"\nraises = true\n'
    pack = pack_of(spot, calling("AA"))
    file = result(pack, ["fold", "all-in"])
    folded = answers_to(pack, file)[1]
    assert (folded.credit, "raise to 2" in folded.right) == (0, True)
    assert list(answers_to(pack_of(spot + "open = 3", calling("AA")), file)) == [2]


OPENING = 'stacks = [6000, 6000]\nhero = "SB"\nhand = "AA"\nraises = true\n'


def test_an_answer_is_graded_among_the_actions_that_were_offered():
    pack = pack_of(OPENING)
    today = asked(pack, 0)
    then = edited(today, actions=[today[0].options[at].action for at in (0, -1)])
    wide, narrow = (
        answers_to(pack, result(pack, ["all-in"], questions=[each]))[1] for each in (today, then)
    )
    assert (wide.credit, narrow.credit, narrow.cost_bb) == (0, 1, 0)


def test_a_raise_of_a_size_that_is_no_longer_offered_is_graded():
    pack = pack_of(OPENING)
    today = question_record(*asked(pack, 0))["actions"]
    actions = [(kind, 750 if kind == "raise" else to) for kind, to in today]
    then = edited(asked(pack, 0), actions=actions)
    (answer,) = answers_to(pack, result(pack, ["raise"], questions=[then])).values()
    assert answer.question.option("raise").action.to == 750
