"""`pushfold study`: straight to the study room."""

from typing import TYPE_CHECKING

import click

from trainer.cli.app import open_app
from trainer.cli.spots.options import PRIZES, SPOT, flags_of
from trainer.cli.study.solve import lock_option
from trainer.cli.values import given
from trainer.spots.opponents import lock_text, with_locks
from trainer.spots.prizes import payouts_text
from trainer.store.database import Database
from trainer.study.editing import edited
from trainer.study.room import EXAMPLE, Study
from trainer.study.saved_spots import open_spot

if TYPE_CHECKING:
    from trainer.tui.screens.base import BaseScreen


@click.command("study")
@flags_of(*(name for name in SPOT if name != "progressive"))
@click.option("--progressive/--flat", default=None, help="Whether only half a bounty is paid.")
@click.option("--saved", metavar="NAME", help="Start from a spot that you saved.")
@lock_option
def command(
    saved: str | None, lock: tuple[str, ...], progressive: bool | None, **flags: str | None
) -> None:
    """Open the study room. What the flags leave out comes from --saved, or from an example."""
    typed, start = given(flags, clearing=saved is not None), EXAMPLE
    if progressive is not None:
        typed["progressive"] = "yes" if progressive else "no"
    if saved is not None:
        with Database.open(must_write=False) as database:
            start = open_spot(database, saved)
    if typed.keys() & PRIZES:
        typed["payouts"] = payouts_text(*(typed.get(name, "") for name in PRIZES))
    spot, dropped = edited(start, typed)
    spot = with_locks(spot, lock)
    Study(spot)  # Refuses a lock that fits no decision, before the app opens.

    def first_screen(database: Database) -> "BaseScreen":
        from trainer.tui.study.room import StudyScreen

        return StudyScreen(spot, dropped=[lock_text(start, each) for each in dropped])

    open_app(first_screen)
