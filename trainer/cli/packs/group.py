"""`pushfold pack`: scenario packs."""

import click

from trainer.cli.packs import classes, library, writing


class _InOrderOfUse(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


command = _InOrderOfUse(
    "pack",
    [
        *(library.list_packs, library.play, library.add, library.remove),
        *(writing.new, writing.check, writing.worksheet),
        *(classes.export, classes.report),
    ],
    help="Play, write and check scenario packs, and see how a class did.",
)
