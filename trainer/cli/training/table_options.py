"""The flags of a spot, for `drill` and `deal` to ask at that one table."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

import click

from trainer.cli.spots.options import SPOT, flags_of, refuse_or_warn
from trainer.cli.spots.raises import flop_option, line_option, open_option
from trainer.cli.study.solve import lock_option
from trainer.cli.values import given
from trainer.errors import InputError
from trainer.game.action import Action, Decision, Move
from trainer.game.betting import Betting
from trainer.solver.equilibrium import check_game
from trainer.solver.tree import decisions_of, has_decision
from trainer.spots.lines import read_betting, read_menu
from trainer.spots.opponents import with_locks
from trainer.spots.reading import build_spot, read_values
from trainer.spots.seats import read_seat, read_seats
from trainer.study.walk import next_decision
from trainer.training.dealing.one_table import OneTable
from trainer.training.dealing.recipes import Typed, read_recipe

_SHARED = ("payouts", "fgs")
"""A drill has these flags already."""
_SPOT = tuple(name for name in SPOT if name not in _SHARED)
_AT_ANY_TABLE = ("raises", "ask", "shot_clock")
_FLAGS = (
    flags_of(*_SPOT),
    open_option,
    line_option,
    flop_option,
    lock_option,
    click.option("--seat", metavar="SEAT", help="With --stacks, ask only this seat, as in BB."),
    click.option("--all-in", metavar="SEATS", help="With --stacks, who has gone all in: CO,SB."),
)


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    """Under a drill's own flags. It hands the command the `recipe` that all of them describe."""

    @wraps(command)
    def with_recipe(typed: Typed, lock: tuple[str, ...], **options: Any) -> None:
        options["open"] = options.pop("open_size")
        names = (*_SPOT, "open", "line", "flop", "seat", "all_in")
        flags = given({name: options.pop(name) for name in names})
        if "stacks" not in flags and (flags or lock):
            raise InputError("it describes one table, so add --stacks", next(iter(flags), "lock"))
        if not flags:
            command(recipe=read_recipe(typed), **options)
            return
        for name in typed:
            if typed[name] and name not in (*_SHARED, *_AT_ANY_TABLE):
                raise InputError(
                    "it chooses among dealt tables, so it can't go with --stacks", name
                )
        recipe = read_recipe({name: typed[name] for name in _AT_ANY_TABLE if name in typed})
        flags |= {name: typed[name] for name in _SHARED if name in typed}
        command(recipe=replace(recipe, table=_table(flags, lock, recipe.filters.raises)), **options)

    decorated: Callable[..., None] = with_recipe
    for option in reversed(_FLAGS):
        decorated = option(decorated)
    return decorated


def _table(flags: dict[str, Any], locks: tuple[str, ...], raises: bool) -> OneTable:
    spot = build_spot(read_values(flags), refuse_or_warn)
    menu = read_menu(spot, raises, flags.get("open"), flags.get("line"), flags.get("flop"))
    check_game(spot, menu)
    spot = with_locks(spot, locks, line=menu.line)
    seat = read_seat(flags["seat"], spot, "seat") if "seat" in flags else None
    # A menu's line leaves out the folds, which also say whose turn it is.
    betting = read_betting(flags["line"], spot) if "line" in flags else Betting.of(spot)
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
