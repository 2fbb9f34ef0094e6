"""What `icm`, `chop` and `bubble-factors` share: their flags, and how they print."""

import textwrap
from collections.abc import Iterable

import click

from trainer.reports.sheets import Sheet

STACKS = {"help": "The chips of each player."}


def print_sheets(sheets: Iterable[Sheet]) -> None:
    blocks = []
    for sheet in sheets:
        notes = (textwrap.fill(note, 79, subsequent_indent="    ") for note in sheet.notes)
        blocks.append("\n".join([click.style(sheet.title, bold=True), *sheet.table, *notes]))
    click.echo("\n\n".join(blocks))
