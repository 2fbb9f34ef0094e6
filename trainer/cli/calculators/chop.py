"""`pushfold chop`: four ways to make a deal."""

import click

from trainer.cli.output import json_option, print_json, print_sheets
from trainer.cli.progress_bar import progress
from trainer.cli.spots.options import ANY_ORDER, typed_options
from trainer.cli.values import given


@click.command("chop")
@typed_options("stacks", "payouts", stacks=ANY_ORDER, payouts={"required": True})
@click.option("--play-for", default="0", metavar="AMOUNT", help="Money left for the winner.")
@json_option
def command(typed: dict[str, str], play_for: str, as_json: bool) -> None:
    """Compare ICM, chip, floor-then-chips and equal deals, to the cent."""
    from trainer.calculators.chop import chop, chop_sheet

    given({"play_for": play_for})
    with progress("Valuing") as watch:
        result = chop(typed["stacks"], typed["payouts"], play_for, watch)
    if as_json:
        print_json(result.to_json())
    else:
        print_sheets([chop_sheet(result)])
