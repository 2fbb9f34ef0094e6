"""`pushfold plan`: straight to today's plan."""

import click

from trainer.cli.app import FirstScreen, open_app
from trainer.plan.playing import start_plan
from trainer.store.database import Database


@click.command("plan")
def command() -> None:
    """Play today's plan, from where you left it: reviews, your weakest areas, something new."""

    def first_screen(database: Database) -> FirstScreen:
        drill = start_plan(database)
        from trainer.tui.plan.today import PlanScreen

        return PlanScreen(drill)

    open_app(first_screen)
