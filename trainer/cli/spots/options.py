"""The flags that describe a spot, its prizes or its game, for every command that takes them."""

from collections.abc import Callable
from functools import reduce, wraps
from typing import Any, TypeAlias

import click

from trainer.cli.output import print_warnings
from trainer.cli.values import flag, given
from trainer.solver.menu import FLOPS
from trainer.spots.doubts import Doubt, refuse
from trainer.spots.fields import FIELDS, SpotField
from trainer.spots.own_structures import payouts_in
from trainer.spots.reading import PRIZE_KEYS, build_spot, read_values

Command: TypeAlias = Callable[..., None]
Options: TypeAlias = Callable[[Command], Command]
"""A decorator that gives a command some flags."""


def from_file(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    """The callback of a `--payouts`. Only the command line may name a file."""
    return payouts_in(text[1:]) if text and text.startswith("@") else text


def payouts_option(help: str) -> Options:
    return click.option("--payouts", callback=from_file, metavar="LIST|NAME", help=help)


def together(*options: Options) -> Options:
    """As if they were written one above another."""
    return lambda command: reduce(lambda given, option: option(given), reversed(options), command)


def _flag_of(field: SpotField) -> dict[str, Any]:
    if field.notation.is_switch:
        return {"flag_value": "yes", "help": field.help}
    return {"metavar": field.notation.metavar, "help": field.help}


# What click needs for each field, and for the other ways to give the prizes and the field.
_FLAGS = {name: _flag_of(field) for name, field in FIELDS.items()}
_FLAGS |= {
    "entrants": {"metavar": "N", "help": "With --prize-pool, a usual ladder for --payouts."},
    "prize_pool": {
        "metavar": "AMOUNT",
        "help": "All the prizes, bounties aside: for payouts in percent, or for --entrants.",
    },
    "players_left": {"metavar": "N", "help": "At all tables. With --average-stack, for --field."},
    "average_stack": {"metavar": "AMOUNT", "help": "Of everybody left, this table included."},
}
_FLAGS["payouts"]["callback"] = from_file
SPOT = tuple(_FLAGS)
PRIZES = PRIZE_KEYS
MODEL = ("field", "players_left", "average_stack", "bounties", "progressive")
FUTURE = ("blinds", "ante", "bb_ante", "fgs")
ANY_ORDER = {"help": "The chips of each player."}
"""Changes `--stacks` for a command that plays no hand."""

raises_option = click.option(
    "--raises", is_flag=True, help="Let seats limp, call, raise and re-raise too."
)
open_option = click.option(
    "--open",
    "open_size",
    metavar="BB",
    help="The first raise, in big blinds. It is 2, or 3 from a small blind with 16 or more.",
)
line_option = click.option(
    "--line",
    metavar="ACTIONS",
    help="What has happened so far, as in 'CO raise 2.2bb, BTN call'. Implies --raises.",
)
flop_option = click.option(
    "--flop",
    type=click.Choice(FLOPS),
    help="Value a flop by the betting after it (played, the default) or by equity alone.",
)
lock_option = click.option(
    "--lock",
    multiple=True,
    metavar="SEAT[:FACING]=RANGE",
    help="Fix a seat's range, as in BB=20%, BB:SB=22+ or SB=too-loose. With raises, those are the "
    "hands that he plays; 'CO raise=20%' fixes one action. May be repeated.",
)
game_options = together(raises_option, open_option, line_option, flop_option, lock_option)


def typed_options(*fields: str, **changes: dict[str, Any]) -> Options:
    """Give a command these flags, and hand it the text `typed` for those that were given."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_typed(**options: Any) -> None:
            typed = given({name: options.pop(name) for name in fields})
            command(typed=typed, **options)

        stacks = {"required": True} | changes.get("stacks", {})
        return flags_of(*fields, **changes | {"stacks": stacks})(with_typed)

    return decorate


def flags_of(*fields: str, **changes: dict[str, Any]) -> Options:
    """Give a command these flags. One that is left out is None."""
    flags = (click.option(flag(name), **_FLAGS[name] | changes.get(name, {})) for name in fields)
    return together(*flags)


def refuse_or_warn(doubt: Doubt) -> None:
    refuse(doubt)
    print_warnings([f"{flag(doubt.field)}: {doubt.text}"])


def spot_options(command: Command) -> Command:
    """Give a command the flags of a spot, and hand it the `spot` that they describe."""

    @wraps(command)
    def with_spot(typed: dict[str, str], **options: Any) -> None:
        command(spot=build_spot(read_values(typed), refuse_or_warn), **options)

    return typed_options(*SPOT)(with_spot)
