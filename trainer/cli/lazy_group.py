"""A group of commands, each imported only when it runs, so that start-up stays quick."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

import click

from trainer.interrupts import ending_at_once


class LazyGroup(click.Group):
    def __init__(self, *args: Any, places: Mapping[str, str], **kwargs: Any) -> None:
        """`places` has each command's `module:function` in this package.

        A module alone stands for its function `command`.
        """
        super().__init__(*args, **kwargs)
        self._places = places

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._places)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._places:
            return None
        module, _, function = self._places[cmd_name].partition(":")
        with ending_at_once():
            imported = import_module(f"trainer.cli.{module}")
        command: click.Command = getattr(imported, function or "command")
        return command
