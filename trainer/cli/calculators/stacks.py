"""`pushfold icm`, `chop` and `bubble-factors`: what stacks are worth."""

import click

from trainer.cli.output import json_option, print_json, print_report, print_sheets
from trainer.cli.progress_bar import progress
from trainer.cli.spots.options import ANY_ORDER, FUTURE, MODEL, PRIZES, typed_options
from trainer.cli.values import given


@click.command("icm")
@typed_options("stacks", *PRIZES, *MODEL, *FUTURE, stacks=ANY_ORDER)
@click.option("--explain", is_flag=True, help="Show the working, step by step.")
@json_option
def icm(typed: dict[str, str], explain: bool, as_json: bool) -> None:
    """Value up to 5,000 stacks in prize money. A stack of 0 has just busted.

    With --blinds and --fgs, stacks are in order of action: the blinds come last.
    """
    from trainer.calculators.icm import Values, value_sheets
    from trainer.calculators.icm_working import working

    with progress("Valuing") as watch:
        values = Values(typed, watch, to_explain=explain)
    steps = working(values) if explain else []
    if as_json:
        listed = [{"title": step.title, "lines": step.notes} for step in steps]
        print_json(values.to_json() | ({"working": listed} if explain else {}))
    else:
        print_sheets([*steps, *value_sheets(values)])


@click.command("chop")
@typed_options("stacks", "payouts", stacks=ANY_ORDER, payouts={"required": True})
@click.option("--play-for", default="0", metavar="AMOUNT", help="Money left for the winner.")
@json_option
def deal(typed: dict[str, str], play_for: str, as_json: bool) -> None:
    """Compare ICM, chip, floor-then-chips and equal deals, to the cent."""
    from trainer.calculators.chop import chop

    with progress("Valuing") as watch:
        report = chop(typed | given({"play_for": play_for}), watch)
    print_report(report, as_json)


@click.command("bubble-factors")
@typed_options("stacks", *PRIZES, *MODEL, stacks=ANY_ORDER)
@json_option
def bubble_factors(typed: dict[str, str], as_json: bool) -> None:
    """Show bubble factors and risk premiums for every pair of 2 to 10 players."""
    from trainer.calculators.pressure import pressure

    print_report(pressure(typed), as_json)
