"""The flags that describe a spot, for every command that takes one."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from trainer.services.spots import read_spot

_FLAGS: dict[str, dict[str, Any]] = {
    "stacks": {
        "required": True,
        "metavar": "LIST",
        "help": "2 to 10 stacks before posting, in order of action: the blinds come last.",
    },
    "blinds": {"required": True, "metavar": "SMALL/BIG", "help": "As in 150/300, or 0.5/1."},
    "ante": {"default": "0", "metavar": "AMOUNT", "help": "Posted by each player."},
    "bb_ante": {"default": "0", "metavar": "AMOUNT", "help": "Posted by the big blind alone."},
    "payouts": {
        "required": True,
        "metavar": "LIST|NAME",
        "help": "Prizes from first place down, or a name from `pushfold structures`.",
    },
}


def spot_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the flags of a spot, and hand it the `spot` that they describe."""

    @wraps(command)
    def with_spot(**options: Any) -> None:
        typed = {field: options.pop(field) for field in _FLAGS}
        command(spot=read_spot(**typed), **options)

    decorated: Callable[..., None] = with_spot
    for field, settings in reversed(_FLAGS.items()):
        decorated = click.option(f"--{field.replace('_', '-')}", **settings)(decorated)
    return decorated
