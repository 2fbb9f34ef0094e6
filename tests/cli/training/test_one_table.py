"""`deal` and `drill` with a spot's flags."""

import json
from collections import Counter

import pytest

BUBBLE = ("--stacks", "3000,1400,2700,3000", "--blinds", "150/300", "--payouts", "50,30,20")
DEEPER = ("--stacks", "22,18", "--blinds", "0.5/1", "--payouts", "65,35")


def dealt(run, *flags, count=20):
    return json.loads(run("deal", *flags, "--count", count, "--seed", 1, "--json").stdout)[
        "questions"
    ]


def test_every_question_is_at_the_locked_table_and_has_the_gain_that_solve_gives(run):
    flags = (*BUBBLE, "--lock", "BB=20%")
    solved = json.loads(run("solve", *flags, "--json").stdout)
    gains = {(node["seat"], *node["all_in"]): node["gain"] for node in solved["nodes"]}
    questions = dealt(run, *flags)
    for each in questions:
        assert each["spot"] == solved["spot"]
        assert each["gain"] == pytest.approx(gains[each["seat"], *each["all_in"]][each["hand"]])
    assert {each["seat"] for each in questions} == {0, 1, 2}


def test_a_decision_is_asked_from_both_sides_of_its_edge_with_few_repeats(run):
    questions = dealt(run, *BUBBLE, "--seat", "BTN")
    assert {(each["seat"], *each["all_in"]) for each in questions} == {(1,)}
    assert 6 <= Counter(each["answer"] for each in questions)["fold"] <= 14
    hands = {each["hand"] for each in questions}
    assert len(hands) >= 18
    nodes = json.loads(run("solve", *BUBBLE, "--json").stdout)["nodes"]
    gains = next(node["gain"] for node in nodes if (node["seat"], node["all_in"]) == (1, []))
    ranked = sorted(gains, key=gains.get)
    edge = sum(gain < 0 for gain in gains.values())
    assert all(abs(ranked.index(hand) - edge) <= 35 for hand in hands)


@pytest.mark.parametrize("flags", [("--all-in", "SB"), ("--all-in", "SB", "--seat", "BB")])
def test_all_in_names_what_is_faced(run, flags):
    assert {(q["seat"], *q["all_in"]) for q in dealt(run, *BUBBLE, *flags, count=5)} == {(3, 2)}


def test_the_big_blind_is_asked_whatever_he_faces(run):
    questions = dealt(run, *BUBBLE, "--seat", "BB")
    assert {each["seat"] for each in questions} == {3}
    assert len({tuple(each["all_in"]) for each in questions}) >= 3


def test_a_line_is_asked_at_its_real_size(run):
    for each in dealt(run, *DEEPER, "--line", "SB opens 2.5x", count=5):
        assert (each["seat"], each["line"]) == (1, [{"seat": 0, "action": "raise", "to": 2.5}])


@pytest.mark.parametrize(("line", "seat"), [("BTN folds", 1), ("BTN shoves, SB folds", 2)])
def test_a_fold_in_the_line_passes_the_turn_on(run, line, seat):
    flags = ("--stacks", "6,5,7", "--blinds", "0.5/1", "--payouts", "65,35", "--line", line)
    assert {each["seat"] for each in dealt(run, *flags, count=3)} == {seat}


@pytest.mark.parametrize("command", ["deal", "drill"])
@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--seat", "BB"), "--stacks"),
        (("--lock", "BB=20%"), "--stacks"),
        ((*BUBBLE, "--kind", "bubble"), "--kind"),
        ((*BUBBLE, "--seat", "HJ"), "--seat"),
        ((*BUBBLE, "--seat", "CO", "--all-in", "SB"), "CO has no decision"),
        ((*BUBBLE, "--all-in", "BB"), "BB has no decision"),
        ((*BUBBLE, "--seat", "SB", "--lock", "SB=20%"), "SB is locked"),
        ((*BUBBLE, "--raises", "--fgs", "1"), "--fgs"),
        ((*BUBBLE, "--line", "CO folds", "--seat", "CO"), "CO has no decision"),
        ((*DEEPER, "--line", "SB shoves, BB calls"), "nobody has a decision"),
    ],
)
def test_what_cannot_be_practised_is_refused(run, command, flags, words):
    result = run(command, *flags)
    assert result.exit_code == 2
    assert words in result.stderr
