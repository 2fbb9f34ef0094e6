"""`pushfold bubble-factors`: the pressure between every pair of players."""

import click

from trainer.cli.output import json_option, print_json
from trainer.cli.sheets import payouts_option, print_sheets, stacks_option


@click.command("bubble-factors")
@stacks_option
@payouts_option
@json_option
def command(stacks: str, payouts: str, as_json: bool) -> None:
    """Show bubble factors and risk premiums for every pair of 2 to 10 players."""
    from trainer.services.icm import read_standings
    from trainer.services.pressure import pressure, pressure_sheets

    result = pressure(read_standings(stacks, payouts))
    if as_json:
        print_json(result.to_json())
    else:
        print_sheets(pressure_sheets(result))
