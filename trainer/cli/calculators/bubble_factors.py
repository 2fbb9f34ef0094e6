"""`pushfold bubble-factors`: the pressure between every pair of players."""

import click

from trainer.cli.output import json_option, print_json, print_sheets
from trainer.cli.spots.options import ANY_ORDER, MODEL, PRIZES, typed_options


@click.command("bubble-factors")
@typed_options("stacks", *PRIZES, *MODEL, stacks=ANY_ORDER)
@json_option
def command(typed: dict[str, str], as_json: bool) -> None:
    """Show bubble factors and risk premiums for every pair of 2 to 10 players."""
    from trainer.calculators.icm import read_standings
    from trainer.calculators.pressure import pressure, pressure_sheets

    result = pressure(read_standings(typed))
    if as_json:
        print_json(result.to_json())
    else:
        print_sheets(pressure_sheets(result))
