"""The flags that describe a custom drill, for every command that takes one."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from trainer.cli.spots.options import from_file
from trainer.cli.values import flag, given
from trainer.training.dealing.filters import CHOICES
from trainer.training.dealing.kinds import KINDS
from trainer.training.dealing.recipes import WAYS, over_saved

_FLAGS = {
    "raises": ("", "Seats may also limp, call and raise. Without it, all in or fold."),
    "kind": ("KIND", f"One of {', '.join(KINDS)}. Without it, a mix."),
    "payouts": ("LIST|NAME", "Prizes from first down, or a name from `pushfold structures`."),
    "players": ("N|N-M", "Players left, from 2 to 10; with other tables, those at yours."),
    "position": ("LIST", "Your positions, as in BTN,SB."),
    "depth": ("N|N-M", "Big blinds at risk, from 2 to 50. Past 15, use --raises."),
    "action": ("ACTION", f"One of {', '.join(CHOICES['action'])}."),
    "cover": ("|".join(CHOICES["cover"]), "Whether this hand can put you out."),
    "stack": ("|".join(CHOICES["stack"]), "Your stack beside the others."),
    "difficulty": ("|".join(CHOICES["difficulty"]), "As the solver measures it."),
    "against": ("NAME|RANGE", "How the others play: a name from `pushfold ranges`, or a range."),
    "fgs": ("N", "Hands of future play to look ahead. Without it, plain ICM."),
    "ask": ("LIST", f"Ways to ask: {', '.join(WAYS)}, or mixed. Without it, decide."),
    "shot_clock": ("SECONDS", "The time for each answer."),
    "saved": ("NAME", "Start from a drill in `pushfold drills`; other flags change it."),
}


def drill_options(
    command: Callable[..., None], fields: Sequence[str] = tuple(_FLAGS)
) -> Callable[..., None]:
    """Give a command the flags of a drill, and hand it what was `typed`."""

    @wraps(command)
    def with_drill(**options: Any) -> None:
        flags = {field: options.pop(field) for field in fields}
        flags["raises"] = {True: "yes", False: "no", None: None}[flags["raises"]]
        typed = given(flags, clearing=flags["saved"] is not None)
        saved = typed.pop("saved", None)
        command(typed=typed if saved is None else over_saved(saved, typed), **options)

    decorated: Callable[..., None] = with_drill
    for field in reversed(fields):
        metavar, about = _FLAGS[field]
        read = from_file if field == "payouts" else None
        option = click.option(flag(field), metavar=metavar, help=about, callback=read)
        if field == "raises":
            option = click.option("--raises/--no-raises", default=None, help=about)
        decorated = option(decorated)
    return decorated


def dealing_options(command: Callable[..., None]) -> Callable[..., None]:
    """Those that choose the questions, without the clock."""
    return drill_options(command, [field for field in _FLAGS if field != "shot_clock"])


def as_flag(field: str, text: str) -> str:
    """As it would be typed."""
    if field == "raises":
        return "--raises" if text == "yes" else "--no-raises"
    return f'{flag(field)} "{text}"' if " " in text else f"{flag(field)} {text}"
