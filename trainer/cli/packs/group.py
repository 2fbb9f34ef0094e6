"""`pushfold pack`: scenario packs. Each subcommand is imported only when it runs."""

from importlib import import_module

import click

# Each subcommand's module here, and its name in that module.
SUBCOMMANDS = {
    "list": "library:list_packs",
    "play": "library:play",
    "add": "library:add",
    "remove": "library:remove",
    "new": "new:command",
    "check": "check:check",
    "worksheet": "check:worksheet",
    "export": "classes:export",
    "report": "classes:report",
}


class _Subcommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUBCOMMANDS:
            return None
        module, name = SUBCOMMANDS[cmd_name].split(":")
        found: click.Command = getattr(import_module(f"trainer.cli.packs.{module}"), name)
        return found


@click.group("pack", cls=_Subcommands)
def command() -> None:
    """Play, write and check scenario packs, and see how a class did."""
