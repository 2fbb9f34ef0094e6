"""`pushfold study`: straight to the study room."""

import click

from trainer.cli.app import open_app
from trainer.cli.spots.options import PRIZES, SPOT, flags_of, game_options
from trainer.cli.values import given
from trainer.errors import InputError
from trainer.solver.menu import Flop
from trainer.spots.lines import read_menu
from trainer.spots.opponents import with_locks
from trainer.store.database import Database
from trainer.study.editing import edited, moved, with_game
from trainer.study.one_line import read_setup
from trainer.study.room import EXAMPLE, Study
from trainer.study.setup import SPOTS, Setup
from trainer.tui.lazy import lazy_screen


@click.command("study")
@click.argument("words", nargs=-1, metavar="[SPOT]")
@flags_of(*(name for name in SPOT if name != "progressive"))
@click.option("--progressive/--flat", default=None, help="Whether only half a bounty is paid.")
@click.option("--saved", metavar="NAME", help="Start from a spot that you saved.")
@game_options
def command(
    words: tuple[str, ...],
    saved: str | None,
    raises: bool,
    open_size: str | None,
    line: str | None,
    flop: Flop | None,
    lock: tuple[str, ...],
    progressive: bool | None,
    **flags: str | None,
) -> None:
    """Open the study room. What you leave out comes from --saved, or from an example.

    SPOT is the whole spot in one line, or the text of a hand history.

    \b
    pushfold study "22 18 25 12bb, bb ante, 50/30/20, CO opens 2.2x, hero BB AJo"
    """
    typed, setup = given(flags, clearing=saved is not None), EXAMPLE
    if progressive is not None:
        typed["progressive"] = "yes" if progressive else "no"
    if saved is not None:
        with Database.open(must_write=False) as database:
            setup = SPOTS.load(database, saved).setup
    if words:
        prizes = {key: typed[key] for key in PRIZES if key in typed}
        setup = _from_words(" ".join(words), setup, prizes)
    setup = moved(setup, edited(setup.spot, typed))
    setup = with_game(setup, read_menu(setup.spot, raises, open_size, line, flop), flop)
    setup = setup._replace(spot=with_locks(setup.spot, lock, line=setup.menu.line))
    Study(setup)  # Refuses a lock that fits no decision, before the app opens.
    open_app(lazy_screen("study.room:StudyScreen", setup))


def _from_words(text: str, start: Setup, prizes: dict[str, str]) -> Setup:
    from trainer.history.tournaments.as_a_line import as_a_line

    try:
        return read_setup(as_a_line(text), start, prizes)
    except InputError as error:
        # Its field is a part of the line, and not a flag.
        about = f"{error.field.replace('_', ' ')}: " if error.field else ""
        raise InputError(f"in the spot, {about}{error}") from None
