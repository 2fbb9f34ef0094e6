"""The flags of a custom drill, and those of a spot, for `drill` and `deal` to ask at one table."""

from dataclasses import replace
from typing import Any

import click

from trainer.cli.spots.options import (
    SPOT,
    Options,
    flags_of,
    flop_option,
    from_file,
    line_option,
    lock_option,
    open_option,
    refuse_or_warn,
    together,
)
from trainer.cli.values import flag, given
from trainer.errors import InputError
from trainer.game.action import Action, Decision, Move
from trainer.solver.equilibrium import check_game
from trainer.solver.tree import decisions_of, has_decision
from trainer.spots.lines import read_menu, replay
from trainer.spots.moves import read_moves
from trainer.spots.opponents import with_locks
from trainer.spots.reading import build_spot, read_values
from trainer.spots.seats import read_seat, read_seats
from trainer.store.database import Database
from trainer.study.walk import next_decision
from trainer.training.dealing.one_table import OneTable
from trainer.training.dealing.recipes import DRILL_OPTIONS, SAVED_DRILLS, Recipe, Typed, read_recipe

_SHARED = ("payouts", "fgs")
"""A drill has these flags already."""
_SPOT = tuple(name for name in SPOT if name not in _SHARED)
_AT_ANY_TABLE = ("raises", "ask", "shot_clock")
_table_flags = together(
    flags_of(*_SPOT),
    open_option,
    line_option,
    flop_option,
    lock_option,
    click.option("--seat", metavar="SEAT", help="With --stacks, ask only this seat, as in BB."),
    click.option("--all-in", metavar="SEATS", help="With --stacks, who has gone all in: CO,SB."),
)


def drill_flags(*, without: str = "") -> Options:
    def option(key: str) -> Options:
        about = DRILL_OPTIONS[key]
        if key == "raises":
            return click.option("--raises/--no-raises", default=None, help=about.help)
        read = from_file if key == "payouts" else None
        return click.option(flag(key), metavar=about.metavar, help=about.help, callback=read)

    about_saved = "Start from a drill in `pushfold drills`; other flags change it."
    saved = click.option("--saved", metavar="NAME", help=about_saved)
    return together(*(option(key) for key in DRILL_OPTIONS if key != without), saved)


def typed_drill(options: dict[str, Any]) -> Typed:
    """The text of the `drill_flags` that were given, over that of a saved drill."""
    flags, saved = {key: options.get(key) for key in DRILL_OPTIONS}, options["saved"]
    flags["raises"] = {True: "yes", False: "no", None: None}[flags["raises"]]
    if saved is None:
        return given(flags)
    with Database.open(must_write=False) as database:
        return {**SAVED_DRILLS.load(database, saved).typed, **given(flags, clearing=True)}


def recipe_flags(*, without: str = "") -> Options:
    return together(drill_flags(without=without), _table_flags)


def recipe_of(options: dict[str, Any]) -> Recipe:
    """From the values of `recipe_flags`."""
    typed, locks = typed_drill(options), options["lock"]
    names = (*_SPOT, "line", "flop", "seat", "all_in")
    flags = given({name: options[name] for name in names} | {"open": options["open_size"]})
    if "stacks" not in flags and (flags or locks):
        raise InputError("it describes one table, so add --stacks", next(iter(flags), "lock"))
    if not flags:
        return read_recipe(typed)
    for name in typed:
        if typed[name] and name not in (*_SHARED, *_AT_ANY_TABLE):
            raise InputError("it chooses among dealt tables, so it can't go with --stacks", name)
    recipe = read_recipe({name: typed[name] for name in _AT_ANY_TABLE if name in typed})
    flags |= {name: typed[name] for name in _SHARED if name in typed}
    return replace(recipe, table=_table(flags, locks, recipe.filters.raises))


def _table(flags: dict[str, Any], locks: tuple[str, ...], raises: bool) -> OneTable:
    spot = build_spot(read_values(flags), refuse_or_warn)
    menu = read_menu(spot, raises, flags.get("open"), flags.get("line"), flags.get("flop"))
    check_game(spot, menu)
    spot = with_locks(spot, locks, line=menu.line)
    seat = read_seat(flags["seat"], spot, "seat") if "seat" in flags else None
    # A menu's line leaves out the folds, which also say whose turn it is.
    betting = replay(read_moves(flags.get("line", "")), spot)
    if "all_in" in flags:
        if menu.raises:
            raise InputError("with raises, say what happened with --line", "all_in")
        shovers = read_seats(flags["all_in"], spot, "all_in")
        betting = betting.after_line(
            Move(each, Action("all-in", betting.stakes[each])) for each in shovers
        )
    told = next((name for name in ("line", "all_in") if name in flags), None)
    # The big blind is never first in, so by himself he stands for all of his decisions.
    if not told and seat in (None, spot.seats - 1):
        return OneTable.at(spot, menu, seat=seat)
    if seat is None:
        decision = next_decision(betting, decisions_of(spot, menu))
        if decision is None:
            raise InputError("nobody has a decision after that", told)
        return OneTable.at(spot, menu, decision)
    decision = Decision(seat, betting.line)
    if seat not in betting.waiting or not has_decision(spot, decision, menu):
        when = "after that" if told else "first in"
        raise InputError(f"{spot.positions[seat]} has no decision {when}", "seat")
    return OneTable.at(spot, menu, decision)
