"""Opening the app, for `pushfold` and for each command that starts on a screen of its own."""

import sys
from typing import Any

import click

from trainer.errors import PushfoldError
from trainer.interrupts import end_soon, ending_at_once, when_told_to_end
from trainer.store.database import Database
from trainer.tui.lazy import Opener, new_screen


def _home(database: Database) -> Any:
    from trainer.plan.today import is_first_start

    first = "plan.welcome:WelcomeScreen" if is_first_start(database) else "home.screen:HomeScreen"
    return new_screen(first)


def open_app(first_screen: Opener = _home) -> None:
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
