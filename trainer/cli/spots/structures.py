"""`pushfold structures`: the names that `--payouts` takes."""

from textwrap import shorten

import click

from trainer.cli.output import json_option, print_answer
from trainer.cli.spots.options import payouts_option
from trainer.errors import InputError
from trainer.money.structures import structures
from trainer.reports.sheets import Sheet
from trainer.spots.own_structures import own_structures, remove_structure, save_structure
from trainer.store.database import Database
from trainer.text.figures import prizes_text

_PRIZES_WIDTH = 25


@click.command("structures")
@click.option("--save", metavar="NAME", help="Keep --payouts under this name.")
@payouts_option("The prizes to keep, from first place down.")
@click.option("--remove", metavar="NAME", help="Forget a structure of your own.")
@json_option
def command(save: str | None, payouts: str | None, remove: str | None, as_json: bool) -> None:
    """List the payout structures whose names --payouts takes, or save or remove your own."""
    if (save is None) != (payouts is None):
        raise InputError("--save NAME and --payouts LIST go together")
    if save is not None and remove is not None:
        raise InputError("give either this or --save", "remove")
    with Database.open(must_write=(save, remove) != (None, None)) as database:
        if save is not None and payouts is not None:
            save_structure(database, save, payouts)
        if remove is not None:
            remove_structure(database, remove)
        listed = [*structures().values(), *own_structures(database)]
    rows = [["Name", "Event", "Paid", "In", "Prizes"]]
    for each in listed:
        prizes = shorten(prizes_text(each.payouts), _PRIZES_WIDTH, placeholder="...")
        rows.append([each.name, each.title, str(len(each.payouts)), each.unit, prizes])
    note = "Every prize, and where it was published, is in --json."
    found = {"structures": [structure.to_json() for structure in listed]}
    print_answer(as_json, found, Sheet("", rows, [note], prose=(1, 3, 4)))
