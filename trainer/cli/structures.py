"""`pushfold structures`: the names that `--payouts` takes."""

from textwrap import shorten

import click

from trainer.cli.output import console, json_option, print_json
from trainer.cli.wording import prizes_text
from trainer.tournament.structures import structures

_PRIZES_WIDTH = 25


@click.command("structures")
@json_option
def command(as_json: bool) -> None:
    """List the payout structures whose names --payouts takes."""
    if as_json:
        print_json({"structures": [structure.to_json() for structure in structures().values()]})
        return

    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("Name", no_wrap=True)
    table.add_column("Event")
    table.add_column("Paid", justify="right")
    table.add_column("In")
    table.add_column("Prizes", overflow="fold")
    for structure in structures().values():
        prizes = shorten(prizes_text(structure.payouts), _PRIZES_WIDTH, placeholder="...")
        paid = str(len(structure.payouts))
        table.add_row(structure.name, structure.title, paid, structure.unit, prizes)
    console().print(table)
    click.echo("Every prize, and where it was published, is in --json.")
