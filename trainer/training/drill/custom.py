"""Starting a drill of dealt questions, narrowed or not."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from random import Random

from trainer.store.database import Database
from trainer.store.settings import read_settings
from trainer.training.answer import Asking, Way
from trainer.training.dealing.chance import pick
from trainer.training.dealing.dealer import deal
from trainer.training.dealing.dealt import Dealt
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.fitting import by_action
from trainer.training.dealing.recipes import Recipe
from trainer.training.drill.session import Drill
from trainer.training.progress.rating import Rating
from trainer.training.progress.stats import read_rating
from trainer.training.ways.paint import Paint
from trainer.watch import Watch

_MORE_TRIES = 6
"""With raises, some decisions are so mixed that they have no range to paint."""


def deal_ways(
    filters: Filters, seed: int, ways: Sequence[Way], watch: Watch | None = None
) -> Iterator[Dealt]:
    """The dealer's questions, each put in one of the ways."""
    rng = Random(f"ways {seed}")
    questions = deal(filters, seed, watch)
    for dealt in questions:
        way = pick(rng, ways)
        tried = chain([dealt], islice(questions, _MORE_TRIES))
        suited = next((each for each in tried if way != "paint" or Paint.of(each)), dealt)
        yield replace(suited, asking=Asking(way))


def deal_some(
    recipe: Recipe, count: int, seed: int | None, watch: Watch
) -> tuple[int, list[Dealt]]:
    """A seed, which is short enough to type again, and its first questions."""
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    dealt = []
    for each in islice(deal_ways(recipe.filters, seed, recipe.ways), count):
        dealt.append(each)
        watch(len(dealt) / count)
    return seed, dealt


def start_drill(
    database: Database,
    filters: Filters | None = None,
    seed: int | None = None,
    *,
    ways: Sequence[Way] = ("decide",),
    shot_clock: float | None = None,
) -> Drill:
    """An endless drill. With a seed it is the same for everybody; without, it suits the player."""
    wanted = filters or Filters()
    by_action(wanted)

    def source(watch: Watch) -> Iterator[Dealt]:
        if seed is not None:
            return deal_ways(wanted, seed, ways, watch)
        return deal_ways(_suited(database, wanted), secrets.randbits(32), ways, watch)

    clock = shot_clock or read_settings(database).shot_clock
    left_out = "Further" if wanted.raises else "Small"
    title = f"{left_out} raises matter past {wanted.sound_depth} bb" if wanted.notice else ""
    return Drill(database, source, title=title, shot_clock=clock)


def _suited(database: Database, filters: Filters) -> Filters:
    if filters.difficulty or filters.rating is not None:
        return filters
    rating = read_rating(database)
    return filters if rating == Rating() else replace(filters, rating=rating.value)
