"""`pushfold stats`"""

import click

from trainer.cli.output import json_option, print_json, print_sheets
from trainer.store.database import Database
from trainer.training.progress.sheets import progress_sheets
from trainer.training.progress.stats import Progress


@click.command("stats")
@click.option("--breakdown", is_flag=True, help="Add errors by position, depth, hand and more.")
@json_option
def command(breakdown: bool, as_json: bool) -> None:
    """Show your rating, your scores and your leaks."""
    with Database.open(must_write=False) as database:
        progress = Progress(database)
    if as_json:
        print_json(progress.to_json())
        return
    print_sheets(progress_sheets(progress, breakdown=breakdown))
    click.echo(f"Answers are kept in {database.path}")
