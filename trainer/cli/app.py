"""Opening the app, for `pushfold` and for each command that starts on a screen of its own."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

import click

from trainer.errors import PushfoldError
from trainer.interrupts import end_soon, ending_at_once, when_told_to_end
from trainer.store.database import Database

if TYPE_CHECKING:
    from trainer.tui.screens.base import BaseScreen

FirstScreen: TypeAlias = "BaseScreen"
"""For the commands to name it without loading Textual."""


def _home(database: Database) -> FirstScreen:
    from trainer.plan.today import is_first_start
    from trainer.tui.home.screen import HomeScreen
    from trainer.tui.plan.welcome import WelcomeScreen

    return WelcomeScreen() if is_first_start(database) else HomeScreen()


def open_app(first_screen: Callable[[Database], FirstScreen] = _home) -> None:
    """`first_screen` is called before Textual loads, so work that it starts gets a head start."""
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise PushfoldError(
            "the app needs a terminal, and none is attached; "
            "see `pushfold --help` for the commands that print"
        )
    with Database.open() as database:
        with ending_at_once():
            screen = first_screen(database)
            import asyncio

            from trainer.tui.app import PushfoldApp
            from trainer.tui.training.summary import summary_text

        app = PushfoldApp(database, screen)
        with when_told_to_end(app.end):
            # Textual's own loop would wait here for any solve that is still running.
            app.run(loop=asyncio.new_event_loop())
        if app.interrupted:
            end_soon(app.return_code or 0)
    if app.drills:
        click.echo("\n\n".join(summary_text(drill).plain for drill in app.drills))
    if app.return_code:
        sys.exit(app.return_code)
