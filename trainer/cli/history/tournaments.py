"""`pushfold tournaments`"""

import click

from trainer.cli.output import json_option, print_json, print_sheets
from trainer.cli.progress_bar import progress
from trainer.cli.spots.options import flags_of, payouts_option, together
from trainer.cli.values import given
from trainer.errors import InputError
from trainer.history.tournaments.correcting import correct
from trainer.history.tournaments.listing import Listed, list_tournaments, read_tournaments
from trainer.store.database import Database

_FIELD = "The stacks at other tables, in hands before the final table."
model_options = together(
    flags_of("field", "players_left", "average_stack", field={"help": _FIELD}),
    click.option(
        "--knockouts", metavar="flat|progressive|off", help="The kind of bounties, or off for none."
    ),
)
"""The flags that `review` takes for one run, and `tournaments` keeps."""


@click.command("tournaments")
@click.argument("number", required=False)
@payouts_option("Its prizes, from first place down.")
@click.option("--buy-in", metavar="AMOUNTS", help="As in '$10+$1', or with a bounty '$5+$5+$1'.")
@click.option("--prize", metavar="AMOUNT", help="All that you won, bounties included.")
@click.option("--place", metavar="N", help="Where you finished.")
@click.option(
    "--final-table",
    metavar="yes|no|HAND",
    help="Whether everyone left was at your table, or from which hand on.",
)
@model_options
@json_option
def command(number: str | None, as_json: bool, **options: str | None) -> None:
    """List your tournaments with their payouts, or correct the one with this NUMBER.

    A correction is kept, and comes before what the files say. Give `auto` to take one back.
    """
    typed = given(options)
    if typed and number is None:
        raise InputError("give the number of the tournament to correct", next(iter(typed)))
    with Database.open(must_write=bool(typed)) as database:
        if number is None:
            with progress("Reading") as watch:
                found = list_tournaments(database, watch)
        else:
            named = read_tournaments(database, names=[number])
            if typed and len({each.site for each in named}) > 1:
                keys = " or ".join(each.key for each in named)
                raise InputError(f"more than one site has a tournament {number}; give {keys}")
            if typed:
                named = [correct(database, named[0], typed)]
            found = [Listed.of(each) for each in named]
    if as_json:
        print_json({"tournaments": [each.to_json() for each in found]})
    elif found:
        print_sheets(each.sheet() for each in found)
    else:
        click.echo("No tournaments yet. Import some with: pushfold hands PATH")
