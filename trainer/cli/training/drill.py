"""`pushfold drill`: straight to the first question."""

from typing import Any

import click

from trainer.cli.app import open_app
from trainer.cli.training.drill_options import recipe_flags, recipe_of
from trainer.training.drill.custom import start_recipe
from trainer.tui.lazy import new_screen


@click.command("drill")
@recipe_flags()
@click.option("--seed", type=int, help="The same seed gives the same questions.")
def command(seed: int | None, **options: Any) -> None:
    """Answer questions on short-stack decisions, all in or fold or with --raises.

    a is all in and f is fold. With --raises, c calls and r raises too. Space goes on, and q leaves.

    With --stacks and the other flags of a spot, it practises that table; with --seat or --line,
    one decision of it.
    """
    recipe, screen = recipe_of(options), "training.drill:DrillScreen"
    open_app(lambda database: new_screen(screen, start_recipe(database, recipe, seed)))
