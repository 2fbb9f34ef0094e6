"""A custom drill as the player types it, in a form or as flags, and those kept by name."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, get_args

from trainer.errors import InputError
from trainer.money.structures import structures
from trainer.spots.fields import FIELDS
from trainer.spots.opponents import read_opponent
from trainer.spots.own_structures import read_structure
from trainer.store.database import Database
from trainer.store.shelf import Shelf
from trainer.text.cleaning import quoted
from trainer.training.answer import Way
from trainer.training.dealing.filters import (
    CHOICES,
    DEPTH_LIMITS,
    POSITIONS,
    Filters,
    check_choice,
)
from trainer.training.dealing.fitting import by_action

WAYS: tuple[Way, ...] = get_args(Way)
CLOCK_LIMITS = (1, 600)

_NUMBER = r"(\d{1,6}(?:\.\d{1,6})?)"
_SPAN = re.compile(rf"{_NUMBER}(?:\s*(?:bb)?\s*(?:-|–|\.\.|to)\s*{_NUMBER})?\s*(?:bb)?")

Typed = Mapping[str, str]
"""Text by the name of its flag: `players`, `shot_clock`. What is empty is left out."""


@dataclass(frozen=True)
class Recipe:
    filters: Filters
    ways: tuple[Way, ...] = ("decide",)
    shot_clock: float | None = None


@dataclass(frozen=True)
class _SavedDrill:
    typed: dict[str, str]


_DRILLS = Shelf("drill", _SavedDrill, "drill")


def read_recipe(typed: Typed, database: Database | None = None) -> Recipe:
    """Filters that no spot can meet are refused here."""
    given = _given(typed)
    fields: dict[str, Any] = {key: given[key].lower() for key in ("kind", *CHOICES) if key in given}
    if "payouts" in given:
        structure = read_structure(given["payouts"], database)
        fields["structure"] = structure.name or None
        if structure != structures().get(structure.name):
            fields["payouts"] = structure.payouts
    if "players" in given:
        fields["players_left"] = _players(given["players"])
    fields["raises"] = _raises(given)
    if "depth" in given:
        fields["depth"] = _depth(given["depth"], Filters(**fields).sound_depth)
    if "position" in given:
        fields["positions"] = read_names(given["position"].upper(), POSITIONS, "position")
    if "against" in given:
        fields["opponent"] = read_opponent(given["against"], "against")
    if "fgs" in given:
        fields["fgs"] = FIELDS["fgs"].read(given["fgs"]) or None
    filters = Filters(**fields)
    asked = read_names(given.get("ask", "decide").lower(), (*WAYS, "mixed"), "ask")
    ways = tuple(way for way in WAYS if way in asked or "mixed" in asked)
    clock = _seconds(given["shot_clock"]) if "shot_clock" in given else None
    by_action(filters)
    return Recipe(filters, ways, clock)


def depth_notice(typed: Typed) -> str:
    """The notice for a depth that is still being typed, if it has earned one."""
    try:
        given = _given(typed)
        filters = Filters(action=given.get("action"), raises=_raises(given))  # type: ignore[arg-type]
        return replace(filters, depth=_depth(given.get("depth", ""), filters.sound_depth)).notice
    except InputError:
        return ""


def save_drill(database: Database, name: str, typed: Typed) -> None:
    """Only a drill that can be played is kept. It replaces any of that name."""
    read_recipe(typed, database)
    _DRILLS.save(database, name, _SavedDrill(_given(typed)))


def saved_drill(name: str, database: Database) -> Typed:
    return _DRILLS.load(database, name).typed


def saved_drills(database: Database) -> dict[str, Typed]:
    return {name: drill.typed for name, drill in _DRILLS.load_all(database).items()}


def remove_drill(database: Database, name: str) -> None:
    _DRILLS.remove(database, name)


def over_saved(name: str, typed: Typed) -> Typed:
    """A saved drill of the profile in use, with what is typed in place of its own."""
    with Database.open(must_write=False) as database:
        return {**saved_drill(name, database), **typed}


def _given(typed: Typed) -> dict[str, str]:
    return {key: text.strip() for key, text in typed.items() if text.strip()}


def _span(text: str, field: str, example: str) -> tuple[float, float]:
    match = _SPAN.fullmatch(text.lower())
    if match is None:
        raise InputError(f"{quoted(text)} is not a number, or a span such as {example}", field)
    return float(match[1]), float(match[2] or match[1])


def _raises(given: Typed) -> bool:
    text = given.get("raises", "no").lower()
    check_choice({"true": "yes", "false": "no"}.get(text, text), ("yes", "no"), "raises")
    return text in ("yes", "true")


def _players(text: str) -> tuple[int, int]:
    fewest, most = _span(text, "players", "4-6")
    if not (fewest.is_integer() and most.is_integer()):
        raise InputError(f"{quoted(text)} is not a whole number of players", "players")
    return int(fewest), int(most)


def _depth(text: str, sound: float) -> tuple[float, float]:
    """One number stands for the depths that round to it."""
    low, high = _span(text, "depth", "8-12")
    least, most = DEPTH_LIMITS
    if low != high or not least <= low <= most:
        return low, high
    # Asking for 15 must not cross the line past which the game is not sound.
    top = sound if high <= sound else most
    return max(least, low - 0.5), min(top, high + 0.5)


def read_names(text: str, choices: tuple[str, ...], field: str) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(re.findall(r"[^\s,;/]+", text))) or (text,)
    for name in names:
        check_choice(name, choices, field)
    return names


def _seconds(text: str) -> float:
    match = re.fullmatch(rf"{_NUMBER}\s*(?:s|secs?|seconds?)?", text.lower())
    least, most = CLOCK_LIMITS
    if match is None or not least <= float(match[1]) <= most:
        raise InputError(f"{quoted(text)} is not {least} to {most} seconds", "shot_clock")
    return float(match[1])
