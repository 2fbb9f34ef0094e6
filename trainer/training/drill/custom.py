"""Starting a drill of dealt questions, narrowed or not."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from random import Random

from trainer.store.database import Database
from trainer.store.settings import read_settings
from trainer.training.answer import WayOfAsking
from trainer.training.dealing.asking import DealtQuestion
from trainer.training.dealing.chance import pick
from trainer.training.dealing.dealer import deal
from trainer.training.dealing.filters import Filters, effective_depth
from trainer.training.dealing.fitting import by_action
from trainer.training.dealing.one_table import deal_at
from trainer.training.dealing.recipes import Recipe
from trainer.training.drill.session import Drill
from trainer.training.progress.rating import Rating, read_rating
from trainer.training.ways.paint import Paint
from trainer.watch import Watch

_MORE_TRIES = 6
"""With raises, some decisions are so mixed that they have no range to paint."""


def deal_recipe(recipe: Recipe, seed: int, watch: Watch | None = None) -> Iterator[DealtQuestion]:
    """The dealer's questions, each put in one of the ways."""
    rng = Random(f"ways {seed}")
    table = recipe.table
    questions = deal_at(table, seed, watch) if table else deal(recipe.filters, seed, watch)
    for dealt in questions:
        way = pick(rng, recipe.ways)
        tried = chain([dealt], islice(questions, _MORE_TRIES))
        suited = next((each for each in tried if way != "paint" or Paint.of(each)), dealt)
        yield replace(suited, asking=WayOfAsking(way))


def start_recipe(
    database: Database, recipe: Recipe, seed: int | None = None, length: int | None = None
) -> Drill:
    """With a seed it is the same for everybody; without, it suits the player."""
    by_action(recipe.filters)
    settings = read_settings(database)

    def source(watch: Watch) -> Iterator[DealtQuestion]:
        if seed is not None:
            return deal_recipe(recipe, seed, watch)
        filters = _suited(database, recipe.filters, settings.games or ())
        return deal_recipe(replace(recipe, filters=filters), secrets.randbits(32), watch)

    return Drill(
        database,
        source,
        title=_title(recipe),
        length=length,
        shot_clock=recipe.shot_clock or settings.shot_clock,
        ends_with_rules=recipe.table is not None,
    )


def _title(recipe: Recipe) -> str:
    """It warns of stacks that are too deep for the game."""
    game, one = recipe.filters, recipe.table
    depth = game.depth[1] if game.depth else 0
    if one:
        game, spot = Filters(raises=one.menu.raises), one.table.spot
        depth = sorted(spot.stacks)[-2] / spot.big_blind
        depth = effective_depth(spot, one.decision) if one.decision else depth
    if depth > game.sound_depth:
        return f"{'Further' if game.raises else 'Small'} raises matter past {game.sound_depth} bb"
    return "Practice" if one else ""


def _suited(database: Database, filters: Filters, games: tuple[str, ...]) -> Filters:
    if filters == Filters(raises=filters.raises):
        filters = replace(filters, games=games)
    if filters.difficulty or filters.rating is not None:
        return filters
    rating = read_rating(database)
    return filters if rating == Rating() else replace(filters, rating=rating.value)
