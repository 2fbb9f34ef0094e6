"""`pushfold icm`: what each stack is worth in prize money."""

import click

from trainer.cli.output import json_option, print_json, print_sheets
from trainer.cli.progress_bar import progress
from trainer.cli.spots.options import ANY_ORDER, FUTURE, MODEL, PRIZES, typed_options


@click.command("icm")
@typed_options("stacks", *PRIZES, *MODEL, *FUTURE, stacks=ANY_ORDER)
@click.option("--explain", is_flag=True, help="Show the working, step by step.")
@json_option
def command(typed: dict[str, str], explain: bool, as_json: bool) -> None:
    """Value up to 5,000 stacks in prize money. A stack of 0 has just busted.

    With --blinds and --fgs, stacks are in order of action: the blinds come last.
    """
    from trainer.calculators.icm import value_sheets, value_stacks
    from trainer.calculators.icm_working import working

    with progress("Valuing") as watch:
        values = value_stacks(typed, watch, to_explain=explain)
    steps = working(values) if explain else []
    if as_json:
        listed = [{"title": step.title, "lines": step.notes} for step in steps]
        print_json(values.to_json() | ({"working": listed} if explain else {}))
    else:
        print_sheets([*steps, *value_sheets(values)])
