"""`pushfold plan`: straight to today's plan."""

import click

from trainer.cli.app import open_app
from trainer.plan.playing import start_plan
from trainer.tui.lazy import new_screen


@click.command("plan")
def command() -> None:
    """Play today's plan, from where you left it: reviews, your weakest areas, something new."""
    open_app(lambda database: new_screen("plan.today:PlanScreen", start_plan(database)))
