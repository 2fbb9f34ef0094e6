"""`pushfold study`: straight to the study room."""

from typing import TYPE_CHECKING

import click

from trainer.cli.app import open_app
from trainer.cli.spots.options import PRIZES, flags_of
from trainer.cli.values import given
from trainer.spots.opponents import lock_text, with_locks
from trainer.store.database import Database
from trainer.study.room import Study
from trainer.study.saved_spots import EXAMPLE, flagged, open_spot

if TYPE_CHECKING:
    from trainer.tui.screens.base import BaseScreen


@click.command("study")
@flags_of("stacks", "blinds", "ante", "bb_ante", *PRIZES, "field", "players_left", "average_stack")
@flags_of("bounties", "fgs")
@click.option("--progressive/--flat", default=None, help="Whether only half a bounty is paid.")
@click.option("--saved", metavar="NAME", help="Start from a spot that you saved.")
@click.option(
    "--lock",
    multiple=True,
    metavar="SEAT[:FACING]=RANGE",
    help="Fix a seat's range, as in BB=20%, BB:SB=22+ or SB=too-loose. May be repeated.",
)
def command(
    saved: str | None, lock: tuple[str, ...], progressive: bool | None, **flags: str | None
) -> None:
    """Open the study room. What the flags leave out comes from --saved, or from an example."""
    typed, start = given(flags, clearing=saved is not None), EXAMPLE
    if progressive is not None:
        typed["progressive"] = "yes" * progressive
    if saved is not None:
        with Database.open(must_write=False) as database:
            start = open_spot(database, saved)
    spot, dropped = flagged(start, typed)
    spot = Study(with_locks(spot, lock)).spot

    def first_screen(database: Database) -> "BaseScreen":
        from trainer.tui.study.room import StudyScreen

        return StudyScreen(spot, dropped=[lock_text(start, each) for each in dropped])

    open_app(first_screen)
