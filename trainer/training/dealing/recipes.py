"""A custom drill as the player types it, in a form or as flags, and those kept by name."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from trainer.errors import InputError
from trainer.money.structures import structures
from trainer.spots.own_structures import read_structure
from trainer.store.database import Database
from trainer.store.shelf import Shelf
from trainer.training.answer import Way
from trainer.training.dealing.filters import DEPTH_LIMITS, Filters
from trainer.training.dealing.fitting import by_action
from trainer.training.dealing.one_table import OneTable
from trainer.training.dealing.options import read_options

Typed = Mapping[str, str]
"""Text by the name of its flag: `players`, `shot_clock`. What is empty is left out."""


@dataclass(frozen=True)
class Recipe:
    filters: Filters = field(default_factory=Filters)
    ways: tuple[Way, ...] = ("decide",)
    shot_clock: float | None = None
    table: OneTable | None = None
    """If there is one, every question is asked at it."""


@dataclass(frozen=True)
class _SavedDrill:
    typed: dict[str, str]


_DECIDE_THE_NOTICE = ("depth", "action", "raises")
SAVED_DRILLS = Shelf("drill", _SavedDrill, "drill")


def read_recipe(typed: Typed, database: Database | None = None) -> Recipe:
    """Filters that no spot can meet are refused here."""
    values = read_options(_given(typed))
    ways, clock = values.pop("ways", Recipe.ways), values.pop("shot_clock", None)
    if "payouts" in values:
        structure = read_structure(values.pop("payouts"), database)
        values["structure"] = structure.name or None
        if structure != structures().get(structure.name):
            values["payouts"] = structure.payouts
    filters = _filters(values)
    by_action(filters)
    return Recipe(filters, ways, clock)


def depth_notice(typed: Typed) -> str:
    """The notice for a depth that is still being typed, if it has earned one."""
    given = {key: text for key, text in _given(typed).items() if key in _DECIDE_THE_NOTICE}
    try:
        return _filters(read_options(given)).notice
    except InputError:
        return ""


def save_drill(database: Database, name: str, typed: Typed) -> None:
    """Only a drill that can be played is kept. It replaces any of that name."""
    read_recipe(typed, database)
    SAVED_DRILLS.save(database, name, _SavedDrill(_given(typed)))


def saved_drills(database: Database) -> dict[str, Typed]:
    return {name: drill.typed for name, drill in SAVED_DRILLS.load_all(database).items()}


def _given(typed: Typed) -> dict[str, str]:
    return {key: text.strip() for key, text in typed.items() if text.strip()}


def _filters(values: Mapping[str, Any]) -> Filters:
    """One depth stands for those that round to it."""
    filters = Filters(**values)
    if not filters.depth or filters.depth[0] != filters.depth[1]:
        return filters
    depth, (least, most) = filters.depth[0], DEPTH_LIMITS
    # Asking for 15 must not cross the line past which the game is not sound.
    top = filters.sound_depth if depth <= filters.sound_depth else most
    return replace(filters, depth=(max(least, depth - 0.5), min(top, depth + 0.5)))
