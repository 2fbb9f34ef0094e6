"""`pushfold pack`: scenario packs."""

import click

from trainer.cli.lazy_group import LazyGroup

SUBCOMMANDS = {
    "list": "packs.library:list_packs",
    "play": "packs.library:play",
    "add": "packs.library:add",
    "remove": "packs.library:remove",
    "new": "packs.writing:new",
    "check": "packs.writing:check",
    "worksheet": "packs.writing:worksheet",
    "page": "packs.writing:page",
    "export": "packs.classes:export",
    "report": "packs.classes:report",
    "next": "packs.classes:next_pack",
}


@click.group("pack", cls=LazyGroup, places=SUBCOMMANDS)
def command() -> None:
    """Play, write and check scenario packs, and see how a class did."""
