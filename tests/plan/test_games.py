"""The games that a player says he plays, from the setting to the questions."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tests.history.played import played
from trainer.errors import InputError, StoreError
from trainer.history.sites.transcript import Summary
from trainer.history.tournaments.games import game_of
from trainer.history.tournaments.tournament import assemble
from trainer.plan.playing import PlanDealer
from trainer.plan.today import Plan
from trainer.store.database import Database
from trainer.store.settings import GAMES, Settings, change_settings, read_settings, settings_path
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.fitting import fitting_table
from trainer.training.dealing.recipes import Recipe
from trainer.training.drill import custom

FITS = {
    "sit-and-gos": lambda spot, name: (
        not (spot.field or spot.bounties) and ("-player" in name or "max" in name or "-or-" in name)
    ),
    "large-fields": lambda spot, name: (
        name.startswith(("mtt", "wsop", "ept")) and not spot.bounties
    ),
    "knockouts": lambda spot, name: any(spot.bounties),
    "satellites": lambda spot, name: spot.payouts[0] == spot.payouts[1] and "satellite" in name,
    "spins": lambda spot, name: spot.players == 3 and "lottery" in name,
}


@pytest.mark.parametrize("game", GAMES)
def test_every_table_is_from_the_game(game):
    rng = Random(1)
    tables = [fitting_table(rng, Filters(games=(game,))) for _ in range(20)]
    assert all(FITS[game](table.spot, table.structure) for table in tables)
    assert len({table.structure for table in tables}) > 1


def test_a_spot_that_the_games_lack_is_not_borrowed_from_another():
    with pytest.raises(InputError, match="none of your games"):
        fitting_table(Random(1), Filters(positions=("CO",), games=("spins",)))


def test_the_whole_plan_keeps_to_them():
    with Database.open() as database:
        plan = Plan(database, Settings(plan_length=8, games=("spins",)))
        questions = islice(PlanDealer(database, plan, 1, None).questions(), 8)
        assert [each.question.kind for each in questions] == ["lottery"] * 8


@pytest.mark.parametrize(
    ("filters", "seed", "games"),
    [
        (Filters(), None, ("knockouts",)),
        (Filters(raises=True), None, ("knockouts",)),
        (Filters("bubble"), None, ()),
        (Filters(), 1, ()),
    ],
)
def test_only_a_plain_drill_without_a_seed_keeps_to_them(monkeypatch, filters, seed, games):
    monkeypatch.setattr(custom, "Drill", lambda database, source, **options: list(source(None)))
    dealt_with = []
    monkeypatch.setattr(custom, "deal", lambda filters, *rest: dealt_with.append(filters) or [])
    with Database.open() as database:
        change_settings(database, games=("knockouts",))
        custom.start_recipe(database, Recipe(filters), seed)
    assert dealt_with == [replace(filters, games=games)]


def test_the_setting_is_kept_and_a_misspelt_one_is_named():
    with Database.open() as database:
        for games in (("satellites", "spins"), (), None):
            change_settings(database, games=games)
            assert read_settings(database) == Settings(games=games)
        settings_path(database).write_text('games = ["cash"]', encoding="utf-8")
        with pytest.raises(StoreError, match=r"cash.*any of sit-and-gos"):
            read_settings(database)


@pytest.mark.parametrize(
    ("title", "entrants", "game"),
    [
        ("Spin & Go", 3, "spins"),
        ("Satellite to the Bounty Builder", 60, "satellites"),
        ("Bounty Hunters", 900, "knockouts"),
        ("", 9, "sit-and-gos"),
        ("", 180, "sit-and-gos"),
        ("Sit & Go", None, "sit-and-gos"),
        ("The Big 11", 2400, "large-fields"),
    ],
)
def test_a_tournament_is_put_in_its_game(title, entrants, game):
    summary = Summary("pokerstars", "77", hero="Ann", title=title, entrants=entrants)
    assert game_of(assemble([played((1500,) * 6, "fold")], summary)) == game
