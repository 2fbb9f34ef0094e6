"""`pushfold chop`: four ways to make a deal."""

import click

from trainer.cli.output import json_option, print_json
from trainer.cli.progress import progress
from trainer.cli.sheets import payouts_option, print_sheets, stacks_option


@click.command("chop")
@stacks_option
@payouts_option
@click.option("--play-for", default="0", metavar="AMOUNT", help="Money left for the winner.")
@json_option
def command(stacks: str, payouts: str, play_for: str, as_json: bool) -> None:
    """Compare ICM, chip, floor-then-chips and equal deals, to the cent."""
    from trainer.services.chop import chop, chop_sheet

    with progress("Valuing") as watch:
        result = chop(stacks, payouts, play_for, watch)
    if as_json:
        print_json(result.to_json())
    else:
        print_sheets([chop_sheet(result)])
