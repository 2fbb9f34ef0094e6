"""`pushfold study`: straight to the study room."""

from typing import TYPE_CHECKING

import click

from trainer.cli.app import open_app
from trainer.cli.spot_options import PRIZES, flags_of
from trainer.services.opponents import lock_text, with_locks
from trainer.services.structures import check_entrants, payouts_text
from trainer.services.study import Study
from trainer.services.study_spots import EXAMPLE, edited, open_spot
from trainer.store.database import Database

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
    start = EXAMPLE
    flags["progressive"] = None if progressive is None else "yes" * progressive
    if saved is not None:
        with Database.open(must_write=False) as database:
            start = open_spot(database, saved)
    typed = {name: text for name, text in flags.items() if text is not None}
    payouts, entrants, pool = (typed.pop(name, "") for name in PRIZES)
    if any(flags[name] is not None for name in PRIZES):
        typed["payouts"] = payouts_text(payouts, entrants, pool)
    spot, dropped = edited(start, typed)
    check_entrants(entrants, spot.players)
    spot = Study(with_locks(spot, lock)).spot

    def first_screen(database: Database) -> "BaseScreen":
        from trainer.tui.screens.study import StudyScreen

        return StudyScreen(spot, dropped=[lock_text(start, each) for each in dropped])

    open_app(first_screen)
