"""The flags that describe a custom drill, for every command that takes one."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from trainer.cli.spots.options import from_file
from trainer.cli.values import flag, given
from trainer.training.dealing.options import DRILL_OPTIONS
from trainer.training.dealing.recipes import over_saved

_FLAGS = {key: (option.metavar, option.help) for key, option in DRILL_OPTIONS.items()} | {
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
