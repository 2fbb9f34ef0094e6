"""The built-in course says nothing that the solver doesn't bear out."""

import json
import textwrap
from collections import Counter
from dataclasses import replace

import pytest

from tests.packs.notes import Facts, false_claims, solved
from tests.training.players import decided
from trainer.bundled import DATA
from trainer.game.spot import Spot
from trainer.packs.attempts import Attempt
from trainer.packs.course import course_left
from trainer.packs.library import built_in_packs, deal_ref, earlier_editions
from trainer.solver.equilibrium import solve
from trainer.store.database import Database
from trainer.training.dealing.asking import SolvedTable, askable
from trainer.training.dealing.filters import Filters
from trainer.training.progress.log import record_answer
from trainer.training.question import Question

CLEAR = 0.11
"""Over twice the least margin."""
PACKS = built_in_packs()
each_pack = pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.id)


def test_the_course_has_fifteen_packs_each_with_its_own_id():
    assert len({pack.id for pack in PACKS}) == len(PACKS) == 15


def test_no_lesson_has_an_ante_from_each_player_and_some_have_full_tables():
    assert not any(item.spot.ante for pack in PACKS for item in pack.spots)
    assert sum(pack.spots[0].spot.seats >= 8 for pack in PACKS) >= 3


@each_pack
def test_an_edition_is_as_long_as_those_before_it_so_that_progress_carries_over(pack):
    assert all(each.size == pack.size for each in earlier_editions(pack))


def test_a_player_who_wants_no_raises_is_spared_the_packs_that_have_them():
    with Database.open() as database:
        for raises, packs in ((True, PACKS), (False, PACKS[:12])):
            left = course_left(database, raises=raises)
            assert list(dict.fromkeys(pack.id for pack, _ in left)) == [pack.id for pack in packs]


@each_pack
def test_a_pack_has_a_lesson_that_fits_the_screen_and_a_balance_of_questions(pack):
    rows = sum(len(textwrap.wrap(line, 72)) or 1 for line in pack.lesson.strip().splitlines())
    assert 8 <= rows <= 17
    asked = {(item.spot, item.decision, item.hands) for item in pack.spots}
    verdicts = Counter(item.note.partition(".")[0] for item in pack.spots)
    if pack.spots[0].menu.raises:
        assert len(asked) == 12
        assert max(verdicts.values()) <= 4
    else:
        assert len(asked) >= 15
        assert 0.4 <= verdicts["Fold"] / pack.size <= 0.6


@each_pack
def test_every_note_is_true_and_at_a_decision_that_the_drill_could_ask(pack):
    for item in pack.spots:
        facts = Facts(item, pack)
        assert askable(facts.solution, facts.node, Filters(raises=item.menu.raises)), item.where
        assert false_claims(facts, item.note) == [], item.where


@each_pack
def test_no_action_is_near_the_edge_of_its_margin(pack):
    for item in pack.spots:
        facts = Facts(item, pack)
        edge = [
            cost
            for kind, cost in facts.costs().items()
            if 0.6 * facts.margins[kind] < cost < max(CLEAR, 1.6 * facts.margins[kind])
        ]
        assert edge == [], item.where


@pytest.mark.parametrize("path", sorted(DATA.glob("packs/*.toml")), ids=lambda path: path.stem)
def test_pack_check_has_no_warnings_and_every_question_has_a_clear_mistake(run, path, monkeypatch):
    def solve_once(table, watch, menu):
        """No warning depends on the play for chips, which is slow to solve with raises."""
        solution = solved(table.spot, menu)
        return SolvedTable(table, solution, solution.by_decision)

    monkeypatch.setattr("trainer.packs.dealing.solve_table", solve_once)
    checked = json.loads(run("pack", "check", path, "--json").stdout)
    assert checked["warnings"] == []
    for question in map(Question.from_json, checked["questions"]):
        assert max(question.mistakes_bb) >= CLEAR, question.hand


@pytest.mark.parametrize(
    "note",
    [
        "Call. He covers you.",
        "Fold. It is a bad hand.",
        "Fold. For chips it is a fold.",
        "Fold. You cover him.",
        "Fold. You call with about 30% of hands.",
        "Fold. He shoves about 50% of hands.",
        "Fold. You need 50% equity and have 45%.",
        "Fold. He covers you. You bust 35% of the time.",
        "Fold. It is a coin flip.",
        "Fold. His bounty lowers the price.",
        "Fold. Nobody is short.",
    ],
)
def test_a_false_note_would_be_caught(note):
    assert len(false_claims(Facts(PACKS[2].spots[0], PACKS[2]), note)) == 1


@pytest.mark.parametrize(
    ("pack", "index", "note"),
    [
        (PACKS[1], 9, "Shove. Suited middling cards join the range on the button."),
        (PACKS[3], 14, "Call. The big stack can take a coin flip that the others must pass."),
        (PACKS[7], 9, "Fold. The bubble is about to burst without you."),
        (PACKS[5], 4, "Shove. Your ace makes AA less likely behind you."),
    ],
    ids=["T8s", "66", "AQo", "A5s"],
)
def test_the_false_reasons_that_were_once_released_would_be_caught(pack, index, note):
    assert len(false_claims(Facts(pack.spots[index], pack), note)) == 1


def test_the_first_lessons_sums_are_right():
    doubled = solve(Spot((2, 1, 1), (0.05, 0.1), (50, 30, 20))).equity_before[0]
    for figure in (f"${doubled:.0f}", f"${doubled - 25:.0f}", f"{25 / doubled:.0%}"):
        assert figure in PACKS[0].lesson


def test_a_class_that_played_an_earlier_edition_is_graded_on_it(run, tmp_path):
    [old] = earlier_editions(PACKS[8])
    with Database.open() as database:
        for ref in Attempt(old.id, old.version).left(old)[:3]:
            dealt = deal_ref(old, ref)
            answer = decided(dealt.question, dealt.question.answer)
            record_answer(database, replace(answer, asking=dealt.asking))
    run("pack", "export", old.id, tmp_path / "ann.json", "--name", "Ann")
    report = json.loads(run("pack", "report", old.id, tmp_path / "ann.json", "--json").stdout)
    assert (report["version"], report["notices"]) == (old.version, [])
    assert [(each["answered"], each["wrong"]) for each in report["students"]] == [(3, [])]
