"""`pushfold pack`: scenario packs. Each subcommand is imported only when it runs."""

from importlib import import_module

import click

# Each subcommand's module here, and its name in that module.
SUBCOMMANDS = {
    "list": "pack_library:list_packs",
    "play": "pack_library:play",
    "add": "pack_library:add",
    "remove": "pack_library:remove",
    "new": "pack_new:command",
    "check": "pack_check:check",
    "worksheet": "pack_check:worksheet",
    "export": "pack_class:export",
    "report": "pack_class:report",
}


class _Subcommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUBCOMMANDS:
            return None
        module, name = SUBCOMMANDS[cmd_name].split(":")
        found: click.Command = getattr(import_module(f"trainer.cli.{module}"), name)
        return found


@click.group("pack", cls=_Subcommands)
def command() -> None:
    """Play, write and check scenario packs, and see how a class did."""
