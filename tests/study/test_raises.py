import csv
import json
from dataclasses import replace

import pytest

from tests.study.test_study import solved
from trainer.cards.ranges import Range
from trainer.errors import InputError, StoreError
from trainer.game.locks import Opponent
from trainer.game.spot import Spot
from trainer.solver.menu import Menu
from trainer.store.database import Database
from trainer.study.legend import cautions
from trainer.study.locking import lockables
from trainer.study.one_line import read_setup
from trainer.study.room import EXAMPLE, Study
from trainer.study.setup import SPOTS, SavedSpot, Setup

CHECKED_DOWN = Menu(raises=True, flop="check-down")
HEADS_UP = Spot((20, 20), (0.5, 1), (1,))


def room(text):
    study = Study(EXAMPLE)
    study.open(read_setup(f"{text}, check-down", study.setup))
    return study


def test_acting_reaches_every_decision_and_back_retraces_it():
    study, seen = Study(Setup(replace(EXAMPLE.spot, stacks=[7500] * 4), menu=CHECKED_DOWN)), set()

    def walk():
        here = study.decision
        seen.add(here)
        for action in study.actions:
            if study.act(action):
                walk()
                study.back()
            assert study.decision == here

    walk()
    assert seen == set(study.decisions)
    assert any(len({move.seat for move in each.line}) < len(each.line) for each in seen)


def test_each_action_against_one_who_always_folds_wins_the_blinds():
    study = room("20 20bb, winner takes all, SB raises to 2bb")
    study.lock(Opponent("never", "none"))
    study.back()
    study.lens = "chips"
    raised = solved(study).figures
    assert (study.action.kind, raised.gain) == ("raise", pytest.approx(1.5, abs=1e-3))
    study.hand = "72o"
    assert "fold" not in [action.kind for action in study.best_actions]


def test_a_sound_decision_draws_no_warning_in_any_view():
    study = solved(room("20 20bb, 65/35"))
    for lens in study.lenses:
        study.lens = lens
        assert not cautions(study)


def test_an_assumed_range_is_named_offered_first_and_replaced_by_a_lock():
    study = solved(room("12 12 12bb, 50/50, BTN limps, hero BB"))
    assert "range is assumed" in cautions(study)[0]
    first = lockables(study)[0]
    assert (first.title, first.hands.any()) == ("Earlier: BTN limps", True)
    study.lock(Opponent("tight", "QQ+"), first.decision, first.kind)
    assert not solved(study).solution.assumed
    assert study.lock_here.action == "call"
    study.back()
    study.back()
    limps = study.analysis.figures("icm", study.decision, kind="call")
    assert limps.frequency == pytest.approx(Range.parse("QQ+").by_hand)


def test_the_line_and_its_locks_follow_an_edit_or_are_dropped_with_a_note():
    study = room("20 20 20bb, 65/35, BTN opens 2.5x, hero BB")
    study.lock(Opponent("tight", "QQ+"), kind="all-in")
    before = study.setup
    assert not study.edit(before, {"stacks": "4k 4k 4k 4k", "blinds": "100/200"})
    assert [(seat, *action) for seat, action in study.decision.line] == [(1, "raise", 500)]
    assert (study.decision.seat, study.lock_here.action) == (3, "all-in")
    notes = study.edit(before, {"stacks": "2 20 20"})
    assert [note.split(":")[0] for note in notes] == [
        "The line no longer fits",
        "A lock no longer fits",
    ]


def test_switching_raises_off_and_straight_on_loses_nothing():
    study = room("20 20 20bb, 65/35, BTN opens 2.5x, hero BB")
    study.lock(Opponent("tight", "QQ+"), kind="call")
    before = study.setup
    assert study.switch_raises()
    assert (study.decision.all_in, study.spot.locks) == ((0,), ())
    study.switch_raises()
    assert study.setup == before


def test_future_hands_keep_raises_off():
    study = Study(Setup(replace(HEADS_UP, fgs=1)))
    with pytest.raises(InputError, match="can't go with raises"):
        study.switch_raises()
    assert not study.menu.raises


def test_a_spot_is_reopened_in_its_game_and_a_damaged_one_is_refused():
    study = room("20 20 20bb, 65/35, open 2.5, BTN limps, hero BB 55")
    study.lock(Opponent("tight", "QQ+"), kind="raise")
    with Database.open() as database:
        SPOTS.save(database, "limped", SavedSpot.of(study.setup))
        assert SPOTS.load(database, "limped").setup == study.setup
        with database.writing() as connection:
            connection.execute("UPDATE saved SET data = replace(data, ?, ?)", ('"55"', '"ZZ"'))
        with pytest.raises(StoreError, match="damaged"):
            SPOTS.load(database, "limped")


def test_a_spot_of_format_1_opens_all_in_or_fold():
    with Database.open() as database:
        SPOTS.save(database, "old", SavedSpot.of(Setup(HEADS_UP, CHECKED_DOWN)))
        with database.writing() as connection:
            data = json.dumps({"format": 1, "spot": HEADS_UP.to_json()})
            connection.execute("UPDATE saved SET data = ?", (data,))
        assert SPOTS.load(database, "old").setup == Setup(HEADS_UP)


def test_deep_shoves_come_with_advice_to_raise(run):
    assert "At 45 bb" in cautions(Study(Setup(replace(HEADS_UP, stacks=(45, 60)))))[0]
    assert not cautions(Study(Setup(replace(HEADS_UP, stacks=(45, 10)))))
    for stacks, advised in (("45,60", True), ("45,10", False)):
        text = run("solve", "--stacks", stacks, "--blinds", "0.5/1", "--payouts", "1").stdout
        assert ("--raises" in text) == advised


def test_charts_with_raises_hold_what_solve_gives_in_every_form(run, tmp_path):
    game = ["--payouts", "1", "--open", "2.5", "--flop", "check-down"]
    page, sheet = tmp_path / "c.html", tmp_path / "c.csv"
    flags = ["charts", "--players", "2", "--depths", "20", *game]
    files = ["--html", str(page), "--csv", str(sheet), "--json"]
    charts = json.loads(run(*flags, *files).stdout)["charts"]
    solution = run("solve", "--stacks", "20,20", "--blinds", "0.5/1", *game, "--json").stdout
    opening = json.loads(solution)["decisions"][0]["actions"]
    assert [each["frequency"] for each in charts[0]["actions"]] == [
        each["frequency"] for each in opening
    ]
    rows = list(csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines()))
    limps = next(row for row in rows if row["action"] == "limp")
    assert float(limps["T8o"]) == pytest.approx(opening[1]["frequency"]["T8o"], abs=1e-3)
    assert {row["to_bb"] for row in rows if not row["facing"]} == {"1", "2.5", "20"}
    assert "SB first in, 20 bb" in page.read_text(encoding="utf-8")
    assert "BB against SB's limp" in run(*flags).stdout


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("sensitivity --seat SB --hand AA --raises", "only for the all-in-or-fold game"),
        ("study --raises --fgs 1", "can't go with raises"),
        ("study --line BB-dances", "--line"),
        ("study so what", "in the spot"),
    ],
)
def test_what_cannot_go_with_raises_is_refused(run, flags, message):
    result = run(*flags.split(), "--stacks", "20,20", "--blinds", "0.5/1", "--payouts", "1")
    assert (result.exit_code, message in result.output) == (2, True), result.output
