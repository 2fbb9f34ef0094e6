"""`pushfold drill`: straight to the first question."""

from typing import TYPE_CHECKING

import click

from trainer.cli.app import open_app
from trainer.services.custom import start_drill
from trainer.store.database import Database
from trainer.training.filters import Filters
from trainer.training.kinds import KINDS

if TYPE_CHECKING:
    from trainer.tui.screens.base import BaseScreen


@click.command("drill")
@click.option(
    "--kind",
    type=click.Choice(list(KINDS), case_sensitive=False),
    help="Ask only this kind of question.",
)
@click.option("--seed", type=int, help="The same seed gives the same questions.")
def command(kind: str | None, seed: int | None) -> None:
    """Answer all-in-or-fold questions: a is all in, f is fold, space goes on, q leaves."""

    def first_screen(database: Database) -> "BaseScreen":
        drill = start_drill(database, Filters(kind), seed)
        from trainer.tui.screens.drill import DrillScreen

        return DrillScreen(drill)

    open_app(first_screen)
