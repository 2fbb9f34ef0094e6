"""Packs with raises: reading, dealing, checking, playing, and adding a spot."""

import json
import math
import re
from dataclasses import replace

import pytest

from tests.packs.test_coach_words import read, sheet
from tests.packs.test_reading import refusal
from tests.packs.written import pack_file, pack_of
from tests.tui.playing import play
from trainer.game.action import Action, Decision, Move
from trainer.game.locks import Lock, Opponent
from trainer.packs import dealing
from trainer.packs.answer_key import AnswerKey
from trainer.packs.appending import append_spot
from trainer.packs.classes.marking import Unmarked, mark_all
from trainer.packs.classes.matching import could_ask
from trainer.packs.reading.files import read_pack
from trainer.solver.menu import Menu
from trainer.training.ways import paint
from trainer.tui.packs.pack import PackScreen

OPEN = Move(0, Action("raise", 660))
THREE = "stacks = [6000, 5400, 5700]\n"
DEFENDING = THREE + 'hero = "BB"\nline = "BTN raises to 2.2bb"\n'


@pytest.mark.parametrize(
    ("changes", "line"),
    [
        ({"Action": "CO raises to 2.2bb"}, [OPEN]),
        ({"Action": "Folded to the cutoff, who opens 660, button folds"}, [OPEN]),
        ({"Action": None, "Line": "CO raise 2.2x, SB call"}, [OPEN, (2, ("call", 660))]),
        ({"Action": "SB calls"}, [(2, ("call", 300))]),
        ({"Position": "CO", "Action": "I open to 2.2bb, SB jams"}, [OPEN, (2, ("all-in", 3875))]),
        ({"Raises": "yes"}, [(2, ("all-in", 3875))]),
        ({"Position": "CO", "Action": "folded to me", "Raises": "TRUE"}, []),
    ],
)
def test_a_raise_or_a_limp_makes_a_line(changes, line):
    item = read(sheet(changes)).spots[0]
    assert item.decision.line == tuple(line)
    assert item.menu == Menu(raises=True, line=item.decision.line)


def test_all_ins_alone_stay_all_in_or_fold_and_each_size_is_its_own_version():
    assert not read(sheet({"Action": "CO open-shoves, SB calls"})).spots[0].menu.raises
    changes = [{}, {"Raises": "yes"}, {"Open": "2.5bb"}, {"Open": "3"}]
    changes += [{"Action": f"SB raises to {size}"} for size in ("2bb", "3bb", "900", "3x")]
    assert len({read(sheet(each)).version for each in changes}) == 6
    assert read(sheet({"Raises": "no"})).version == read(sheet({})).version


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"Action": "CO raises to 2.2"}, "action: 'CO raises to 2.2': .* write 2.2bb"),
        ({"Action": "SB raises to 2bb", "Position": "CO"}, "CO has no decision"),
        ({"Line": "SB limps"}, "leave all_in or action out"),
        ({"Answer": "raise"}, "add raises = true"),
        ({"Open": "600"}, "looks like chips"),
        ({"Action": "SB limps", "FGS": "1"}, "future hands"),
    ],
)
def test_a_line_that_cannot_be_asked_is_refused(changes, cause):
    assert re.search(cause, refusal(sheet(changes)))


def test_check_lists_the_actions_and_doubts_a_stated_answer(run, tmp_path):
    spots = [
        DEFENDING + 'hand = "AA"\nanswer = "fold"',
        DEFENDING + "count = 3",
        DEFENDING + 'ask = "paint"',
        'stacks = [3000, 3000]\nhero = "BB"\nline = "SB shoves"\nhand = "AA"\nanswer = "call"',
        'players = 3\naction = "facing a raise"',
    ]
    result = run("pack", "check", pack_file(tmp_path, *spots), "--json")
    assert result.exit_code == 0, result.output
    found = json.loads(result.stdout)
    aces, *chosen, painted, shoved_on, dealt = found["questions"]
    assert aces["line"] == [{"seat": 0, "action": "raise", "to": 660}]
    assert {"fold", "call", "all-in"} <= {each["action"] for each in aces["actions"]}
    assert len({each["hand"] for each in chosen}) == 3
    assert all(len(each["right"]) < len(each["actions"]) for each in chosen)
    assert painted["way"] == "paint" and shoved_on["key"] == "call"
    assert "raise" in [move["action"] for move in dealt["line"]]
    (stated,) = (warning for warning in found["warnings"] if "stated" in warning)
    assert stated.startswith("spot 1") and "solver disagrees" in stated


def test_an_answer_that_the_solver_does_not_trust_is_warned_of_and_not_graded(monkeypatch):
    solve_table = dealing.solve_table

    def distrusting(*given):
        solved = solve_table(*given)
        nodes = [replace(node, margins=node.margins * math.inf) for node in solved.solution.nodes]
        solution = replace(solved.solution, nodes=tuple(nodes), table_warnings=("Too crowded.",))
        return replace(solved, solution=solution)

    monkeypatch.setattr(dealing, "solve_table", distrusting)
    key = AnswerKey(pack_of(THREE + 'hero = "BTN"\nhand = "AA"\nanswer = "fold"'))
    assert key.questions[0].question.right_responses == ["fold", "all-in"]
    untrusted, crowded, _deep = key.warnings
    assert "not graded" in untrusted and "Too crowded." in crowded


def test_a_range_too_mixed_to_paint_is_checked_and_marked_as_a_decision(monkeypatch):
    monkeypatch.setattr(paint, "_LEAST_CLARITY", 1)
    pack = pack_of(DEFENDING + 'hand = "AA"\nask = "paint"')
    (checked,) = AnswerKey(pack).questions
    assert checked.asking.way == "decide"
    assert "too mixed to paint a range, so it is asked as a decision" in checked.warnings[0]
    assert could_ask(checked.item, checked.question, checked.asking)
    answer = Unmarked(checked.item, (checked.question, checked.asking), "fold")
    assert mark_all([answer], None)[answer].is_wrong


@pytest.mark.parametrize(
    "line", [(), (Move(0, Action("raise", 637)), Move(1, Action("call", 637)))]
)
def test_a_spot_with_raises_is_added_as_it_is(tmp_path, line):
    item = pack_of(DEFENDING).spots[0]
    lock = Lock(0, Opponent("22+", "22+"), line=(), action="raise")
    item = replace(
        item,
        where="",
        spot=replace(item.spot, locks=[lock]),
        decision=Decision(2 if line else 1, line),
        menu=Menu(True, 2.5, line),
    )
    (path := tmp_path / "p.toml").write_text('[defaults]\nall_in = "BTN"', encoding="utf-8")
    assert replace(append_spot(path, item).spots[0], where="") == item


def test_a_question_with_raises_is_played_and_kept_in_another_pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pack = pack_of(DEFENDING + 'hand = "T9s"\nnote = "Mind the price."')

    async def script(user):
        await user.sees("Call", after=["space"])
        await user.sees("Mind the price.", after=["c"])
        await user.sees("Pack file", after=["k"])
        await user.sees("Added as question 1", after=["p", "enter"])

    play(PackScreen(pack), script)
    assert read_pack(tmp_path / "p.toml").version == pack.version
