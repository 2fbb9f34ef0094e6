"""A custom drill as the player types it, in a form or as flags, and those kept by name.

Each option is declared once, with its flag, its row in the form and its reader.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from trainer.errors import InputError, blaming
from trainer.money.structures import structures
from trainer.spots.fields import FIELDS, read_switch
from trainer.spots.opponents import read_opponent
from trainer.spots.own_structures import read_structure
from trainer.store.database import Database
from trainer.store.shelf import Shelf
from trainer.text.cleaning import quoted
from trainer.text.form_field import FormField
from trainer.text.names import read_choice
from trainer.training.answer import WAYS, Way
from trainer.training.dealing.filters import (
    CHOICES,
    DEPTH_LIMITS,
    POSITIONS,
    WORDS,
    Filters,
    read_names,
)
from trainer.training.dealing.fitting import by_action
from trainer.training.dealing.kinds import KINDS
from trainer.training.dealing.one_table import OneTable

Typed = Mapping[str, str]
"""Text by the name of its flag: `players`, `shot_clock`. What is empty is left out."""

CLOCK_LIMITS = (1, 600)

_NUMBER = r"(\d{1,6}(?:\.\d{1,6})?)"
_SPAN = re.compile(rf"{_NUMBER}(?:\s*(?:bb)?\s*(?:-|–|\.\.|to)\s*{_NUMBER})?\s*(?:bb)?")


@dataclass(frozen=True)
class DrillOption:
    row: FormField
    """Its key is also the name of the flag, and its key in a saved drill."""
    metavar: str
    help: str
    read: Callable[[str], Any]
    attribute: str = ""
    """Of `Filters` or `Recipe`, where it is not the key."""


def _span(text: str, example: str) -> tuple[float, float]:
    match = _SPAN.fullmatch(text.lower())
    if match is None:
        raise InputError(f"{quoted(text)} is not a number, or a span such as {example}")
    return float(match[1]), float(match[2] or match[1])


def _players(text: str) -> tuple[int, int]:
    fewest, most = _span(text, "4-6")
    if not (fewest.is_integer() and most.is_integer()):
        raise InputError(f"{quoted(text)} is not a whole number of players")
    return int(fewest), int(most)


def _ways(text: str) -> tuple[Way, ...]:
    asked = read_names(text.lower(), (*WAYS, "mixed"), "ask")
    return tuple(way for way in WAYS if way in asked or "mixed" in asked)


def _seconds(text: str) -> float:
    match = re.fullmatch(rf"{_NUMBER}\s*(?:s|secs?|seconds?)?", text.lower())
    least, most = CLOCK_LIMITS
    if match is None or not least <= float(match[1]) <= most:
        raise InputError(f"{quoted(text)} is not {least} to {most} seconds")
    return float(match[1])


def _choice(key: str, label: str, hint: str, about: str, metavar: str = "") -> DrillOption:
    labels = {value: WORDS.get(value, value).capitalize() for value in CHOICES[key]}
    row = FormField(key, label, hint, options={"": "Any", **labels})
    return DrillOption(row, metavar or "|".join(labels), about, partial(read_choice, words=labels))


_STAGES = {"": "Mixed"} | {name: kind.title for name, kind in KINDS.items()}
_WAY_LABELS = {
    "decide": "Choose an action",
    "paint": "Paint the range",
    "estimate": "Estimate",
    "change": "Spot the change",
    "mixed": "A mix of all four",
}
_DECLARED = (
    DrillOption(
        FormField("raises", "Game", options={"": "All in or fold", "yes": "With raises"}),
        "",
        "Seats may also limp, call and raise. Without it, all in or fold.",
        read_switch,
    ),
    DrillOption(
        FormField("kind", "Stage", options=_STAGES),
        "KIND",
        f"One of {', '.join(KINDS)}. Without it, a mix.",
        partial(read_choice, words=KINDS),
    ),
    DrillOption(
        FormField("payouts", "Payouts", "A name, or 50/30/20", placeholder="Any", is_list=True),
        "LIST|NAME",
        "Prizes from first down, or a name from `pushfold structures`.",
        str,
    ),
    DrillOption(
        FormField("players", "Players left", "At your table: 4, or 4-6", placeholder="Any"),
        "N|N-M",
        "Players left, from 2 to 10; with other tables, those at yours.",
        _players,
        "players_left",
    ),
    DrillOption(
        FormField("position", "Position", "BB, or CO BTN SB", placeholder="Any"),
        "LIST",
        "Your positions, as in BTN,SB.",
        lambda text: read_names(text.upper(), POSITIONS, "position"),
        "positions",
    ),
    DrillOption(
        FormField(
            "depth", "Depth in bb", "At risk: 10, or 8-12", placeholder="2-15; with raises 2-30"
        ),
        "N|N-M",
        "Big blinds at risk, from 2 to 50. Past 15, use --raises.",
        partial(_span, example="8-12"),
    ),
    _choice("action", "Action", "", f"One of {', '.join(CHOICES['action'])}.", "ACTION"),
    _choice(
        "cover", "Cover", "Covered: this hand can put you out", "Whether this hand can put you out."
    ),
    _choice("stack", "Your stack", "", "Your stack beside the others."),
    _choice("difficulty", "Difficulty", "Any suits your rating", "As the solver measures it."),
    DrillOption(
        FormField(
            "against", "Against", "too-tight, ignores-icm, 20%", placeholder="Perfect players"
        ),
        "NAME|RANGE",
        "How the others play: a name from `pushfold ranges`, or a range.",
        lambda text: read_opponent(text, "against"),
        "opponent",
    ),
    DrillOption(
        FormField("fgs", "Future hands", "Look ahead: 1, 2 or 3", placeholder="None"),
        "N",
        "Hands of future play to look ahead. Without it, plain ICM.",
        lambda text: FIELDS["fgs"].read(text) or None,
    ),
    DrillOption(
        FormField("ask", "Ask", options=_WAY_LABELS),
        "LIST",
        f"Ways to ask: {', '.join(WAYS)}, or mixed. Without it, decide.",
        _ways,
        "ways",
    ),
    DrillOption(
        FormField("shot_clock", "Shot clock", "Seconds", placeholder="As in settings"),
        "SECONDS",
        "The time for each answer.",
        _seconds,
    ),
)
DRILL_OPTIONS = {option.row.key: option for option in _DECLARED}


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


SAVED_DRILLS = Shelf("drill", _SavedDrill, "drill")


def read_recipe(typed: Typed, database: Database | None = None) -> Recipe:
    """Filters that no spot can meet are refused here."""
    values = _values(typed)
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
    deciding = {key: typed.get(key, "") for key in ("depth", "action", "raises")}
    try:
        return _filters(_values(deciding)).notice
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


def _values(typed: Typed) -> dict[str, Any]:
    """Of the options that were given, by attribute."""
    given, values = _given(typed), {}
    for key, option in DRILL_OPTIONS.items():
        if key in given:
            with blaming(key):
                values[option.attribute or key] = option.read(given[key])
    return values


def _filters(values: Mapping[str, Any]) -> Filters:
    """One depth stands for those that round to it."""
    filters = Filters(**values)
    if not filters.depth or filters.depth[0] != filters.depth[1]:
        return filters
    depth, (least, most) = filters.depth[0], DEPTH_LIMITS
    # Asking for 15 must not cross the line past which the game is not sound.
    top = filters.sound_depth if depth <= filters.sound_depth else most
    return replace(filters, depth=(max(least, depth - 0.5), min(top, depth + 0.5)))
