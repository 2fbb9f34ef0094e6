"""The kinds of value that flags and arguments share."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from trainer.errors import InputError


class _Path(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        # An empty path would otherwise mean the current folder.
        if not str(value).strip("\"' "):
            self.fail("it is empty", param, ctx)
        if "\0" in str(value):
            self.fail("a path can't hold a null character", param, ctx)
        home = os.path.expanduser(value)  # noqa: PTH111 - this never raises
        return super().convert(value if os.path.lexists(value) else home, param, ctx)


PATH = _Path(path_type=Path, readable=False)
"""A file or a folder."""
NAME_OR_PATH = _Path(readable=False)
"""As text, since a title must stay as it was typed."""
FILE = _Path(path_type=Path, readable=False, dir_okay=False)


def flag(field: str) -> str:
    return f"--{field.replace('_', '-')}"


def given(flags: Mapping[str, object], *, clearing: bool = False) -> dict[str, str]:
    """The text of the flags that were given.

    An empty one is usually a `$5` that the shell took for a variable, so it is refused, unless
    it is `clearing` a saved value.
    """
    typed = {name: text for name, text in flags.items() if isinstance(text, str)}
    for name, text in typed.items():
        if not (clearing or text.strip()):
            raise InputError("it is empty (a $ sign needs single quotes around it)", name)
    return typed
