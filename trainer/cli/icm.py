"""`pushfold icm`: what each stack is worth in prize money."""

import click

from trainer.cli.output import json_option, print_json
from trainer.cli.progress import progress
from trainer.cli.sheets import payouts_option, print_sheets, stacks_option


@click.command("icm")
@stacks_option
@payouts_option
@click.option("--explain", is_flag=True, help="Show the working, step by step.")
@json_option
def command(stacks: str, payouts: str, explain: bool, as_json: bool) -> None:
    """Value up to 5,000 stacks in prize money. A stack of 0 has just busted."""
    from trainer.services.icm import read_standings, value_sheets, value_stacks
    from trainer.services.icm_working import working

    standings = read_standings(stacks, payouts)
    with progress("Valuing") as watch:
        values = value_stacks(standings, watch)
    steps = working(values) if explain else []
    if as_json:
        listed = [{"title": step.title, "lines": step.notes} for step in steps]
        print_json(values.to_json() | ({"working": listed} if explain else {}))
    else:
        print_sheets([*steps, *value_sheets(values)])
