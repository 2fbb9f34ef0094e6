"""Files of every released format. They are never edited: a failure here calls for a migration."""

import json
import shutil
from datetime import date

import pytest

from tests.solved_once import solved_once  # noqa: F401
from tests.store.fixture import FORMATS
from tests.store.samples import SPOT, answer, sql
from trainer.calculators.saved import calculations
from trainer.history.sites.transcript import BuyIn
from trainer.history.tournaments.listing import read_tournaments
from trainer.packs import library
from trainer.play.game import Game
from trainer.spots import own_structures as structures
from trainer.store import settings
from trainer.store.database import Database
from trainer.store.schema import MIGRATIONS
from trainer.study.setup import SPOTS
from trainer.training.dealing import recipes
from trainer.training.drill.verdict import reopen
from trainer.training.progress.lessons import due_lessons, read_lesson
from trainer.training.progress.log import read_answers, read_played, record_answer


@pytest.fixture(params=range(1, len(MIGRATIONS) + 1))
def old(request, home):
    home.mkdir()
    path = shutil.copyfile(FORMATS / f"{request.param}.db", home / "pushfold.db")
    assert sql(path, "PRAGMA user_version") == [(request.param,)]
    with Database.open() as database:
        yield database


def schema(path):
    found = sql(path, "SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL")
    return {name: "".join(text.split()) for name, text in found}


def counts(path):
    tables = sql(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: sql(path, f"SELECT count(*) FROM {name}")[0][0] for (name,) in tables}


def test_the_schema_changes_only_with_a_new_format(old, tmp_path):
    with Database.open(tmp_path / "new.db") as new:
        assert schema(old.path) == schema(new.path)


def test_the_newest_fixture_has_rows_in_every_table(tmp_path):
    copy = shutil.copyfile(FORMATS / f"{len(MIGRATIONS)}.db", tmp_path / "copy.db")
    assert all(counts(copy).values())


def test_old_answers_of_every_way_reopen_with_their_grades(old):
    answers = [logged.answer for logged in read_answers(old)]
    assert answers[0] == answer("fold")
    ways = ["decide"] * 3 + ["paint", "estimate", "change", "decide"]
    assert [each.asking.way for each in answers] == ways
    for each in answers[3:]:
        assert reopen(each).mark.credit == pytest.approx(each.credit, abs=0.1)
    record_answer(old, answer())
    assert len(read_answers(old)) == 8


def test_old_mistakes_come_back_but_for_that_of_the_unfinished_exam(old):
    lessons = [read_lesson(old, key) for key in due_lessons(old, date(2030, 1, 1))]
    assert sorted(lesson.hand for lesson in lessons) == ["83o", "AJo"]


def test_old_saved_things_open(old):
    assert SPOTS.load(old, "bubble").setup.spot == SPOT
    assert structures.read_structure("home game", old).payouts == (60, 25, 15)
    assert recipes.read_recipe(recipes.SAVED_DRILLS.load(old, "calls").typed).filters.depth == (
        8,
        12,
    )
    assert calculations("icm").load(old, "last night").typed["stacks"] == "50 30 20"


def test_an_old_game_resumes_with_its_cards(home):
    home.mkdir()
    shutil.copyfile(FORMATS / "3.db", home / "pushfold.db")
    with Database.open() as database:
        game = Game.unfinished(database)
    assert (game.score.decisions, game.coming.cards(game.seat(game.coming))) == (1, "4h3h")


def test_an_old_attempt_resumes(old):
    pack = library.open_pack("bubble-1")
    left = library.entry_of(old, pack).next_attempt().left(pack)
    assert sorted(ref.index for ref in left) == [1, 2, 3, 4, 5]
    assert {ref.attempt for ref in left} == {"9c41f0a27b3e"}


def test_old_hands_keep_their_corrections_and_grades(old):
    found = {each.site: each for each in read_tournaments(old) if each.hands}
    assert sorted(found) == ["partypoker", "pokerstars", "winamax"]
    stars = found["pokerstars"]
    assert [seat.end for seat in stars.hands[0].seats] == [5125, 2375, 0]
    assert (stars.place, stars.buy_in) == (3, BuyIn(10, 1, 0, "USD"))
    assert [question.hand for question, cost in read_played(old, 9) if cost] == ["83o"]


@pytest.mark.parametrize("command", ["stats", "tournaments", "winnings"])
def test_reports_run_on_an_old_database(old, run, command):
    result = run(command, "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout)


def test_an_old_database_restores_whole(old, run, tmp_path, monkeypatch):
    monkeypatch.setenv("PUSHFOLD_HOME", str(tmp_path / "other"))
    assert run("restore", old.path).exit_code == 0
    assert counts(tmp_path / "other" / "pushfold.db") == counts(old.path)


@pytest.mark.parametrize("version", range(1, settings.FORMAT + 1))
def test_settings_of_every_format_keep_their_meaning(version):
    read = settings.parse_settings((FORMATS / f"{version}.toml").read_text(encoding="utf-8"))
    assert (read.name, read.plan_length, read.shot_clock) == ("Zoë", 30, 12.5)
    assert (read.new_to_icm, read.in_chips) == (False, True)
