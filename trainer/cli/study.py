"""`pushfold study`: straight to the study room."""

from typing import TYPE_CHECKING

import click

from trainer.cli.app import open_app
from trainer.services.opponents import lock_text, with_locks
from trainer.services.study import Study
from trainer.services.study_spots import EXAMPLE, FIELDS, edited, open_spot
from trainer.store.database import Database

if TYPE_CHECKING:
    from trainer.tui.screens.base import BaseScreen


@click.command(
    "study",
    params=[
        click.Option([f"--{name.replace('_', '-')}"], help=f"{field.hint}.")
        for name, field in FIELDS.items()
    ],
)
@click.option("--saved", metavar="NAME", help="Start from a spot that you saved.")
@click.option(
    "--lock",
    multiple=True,
    metavar="SEAT[:FACING]=RANGE",
    help="Fix a seat's range, as in BB=20%, BB:SB=22+ or SB=too-loose. May be repeated.",
)
def command(saved: str | None, lock: tuple[str, ...], **flags: str | None) -> None:
    """Open the study room. What the flags leave out comes from --saved, or from an example."""
    start = EXAMPLE
    if saved is not None:
        with Database.open(must_write=False) as database:
            start = open_spot(database, saved)
    spot, dropped = edited(start, {name: text for name, text in flags.items() if text is not None})
    spot = Study(with_locks(spot, lock)).spot

    def first_screen(database: Database) -> "BaseScreen":
        from trainer.tui.screens.study import StudyScreen

        return StudyScreen(spot, dropped=[lock_text(start, each) for each in dropped])

    open_app(first_screen)
