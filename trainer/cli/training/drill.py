"""`pushfold drill`: straight to the first question."""

import click

from trainer.cli.app import FirstScreen, open_app
from trainer.cli.training.drill_options import drill_options
from trainer.store.database import Database
from trainer.training.dealing.recipes import Typed, read_recipe
from trainer.training.drill.custom import start_drill


@click.command("drill")
@drill_options
@click.option("--seed", type=int, help="The same seed gives the same questions.")
def command(typed: Typed, seed: int | None) -> None:
    """Answer questions on short-stack decisions, all in or fold or with --raises.

    a is all in and f is fold. With --raises, c calls and r raises too. Space goes on, and q leaves.
    """
    recipe = read_recipe(typed)

    def first_screen(database: Database) -> FirstScreen:
        drill = start_drill(
            database, recipe.filters, seed, ways=recipe.ways, shot_clock=recipe.shot_clock
        )
        from trainer.tui.training.drill import DrillScreen

        return DrillScreen(drill)

    open_app(first_screen)
