"""`pushfold drill`: straight to the first question."""

from typing import Any

import click

from trainer.cli.app import FirstScreen, open_app
from trainer.cli.training.drill_options import (
    drill_flags,
    recipe_of,
    table_flags,
)
from trainer.store.database import Database
from trainer.training.drill.custom import start_recipe


@click.command("drill", params=drill_flags())
@table_flags
@click.option("--seed", type=int, help="The same seed gives the same questions.")
def command(seed: int | None, **options: Any) -> None:
    """Answer questions on short-stack decisions, all in or fold or with --raises.

    a is all in and f is fold. With --raises, c calls and r raises too. Space goes on, and q leaves.

    With --stacks and the other flags of a spot, it practises that table; with --seat or --line,
    one decision of it.
    """
    recipe = recipe_of(options)

    def first_screen(database: Database) -> FirstScreen:
        drill = start_recipe(database, recipe, seed)
        from trainer.tui.training.drill import DrillScreen

        return DrillScreen(drill)

    open_app(first_screen)
