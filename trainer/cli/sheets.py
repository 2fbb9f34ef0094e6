"""What `icm`, `chop` and `bubble-factors` share: their flags, and how they print."""

import textwrap
from collections.abc import Iterable

import click

from trainer.services.sheets import Sheet

stacks_option = click.option(
    "--stacks", required=True, metavar="LIST", help="The chips of every player left."
)
payouts_option = click.option(
    "--payouts",
    required=True,
    metavar="LIST|NAME",
    help="Prizes from first place down, or a name from `pushfold structures`.",
)


def print_sheets(sheets: Iterable[Sheet]) -> None:
    blocks = []
    for sheet in sheets:
        notes = (textwrap.fill(note, 79, subsequent_indent="    ") for note in sheet.notes)
        blocks.append("\n".join([click.style(sheet.title, bold=True), *sheet.table, *notes]))
    click.echo("\n\n".join(blocks))
