"""Playing the app in a test, as a user would."""

import asyncio
from time import monotonic

from textual.events import Paste

from trainer.store.database import Database
from trainer.tui.app import PushfoldApp

PATIENCE = 60
"""Seconds before a wait fails. No test that passes waits for it."""


def play(first, script, size=(80, 24)):
    """Open the app, run `async script(user)`, and return what that returns.

    `first` is the first screen, or a function that makes it from the database.
    """

    async def run():
        with Database.open() as database:
            app = PushfoldApp(database, first(database) if callable(first) else first)
            async with app.run_test(size=size, notifications=True) as pilot:
                return await script(User(pilot))

    return asyncio.run(run())


class User:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.press, self.click = pilot.press, pilot.click

    @property
    def screen(self):
        return self.app.screen

    @property
    def database(self):
        return self.app.database

    @property
    def text(self):
        """All that is on the screen."""
        return "\n".join(strip.text for strip in self.screen._compositor.render_strips())

    def paste(self, text):
        self.app.post_message(Paste(text))

    async def until(self, ready):
        start = monotonic()
        while not ready():
            waited = monotonic() - start
            assert waited < PATIENCE, self.text
            # Each look draws the whole screen, so a long wait looks less often.
            await asyncio.sleep(min(0.01 + waited / 4, 0.1))

    async def sees(self, words, after=()):
        """Press the keys in `after`, wait for the words, and return all that is on the screen."""
        await self.press(*after)
        await self.until(lambda: words in self.text)
        await self._painted()
        return self.text

    async def waits(self):
        """Until all work in the background has ended and its results are on the screen."""
        await self._painted()
        while self.app.workers:
            await self.until(lambda: not self.app.workers)
            await self._painted()

    async def _painted(self):
        """A drill takes no answer to a question that has not been painted."""
        await self.pilot.pause()
        screen, painted = self.screen, asyncio.Event()
        screen.call_after_refresh(painted.set)
        await self.until(lambda: painted.is_set() or not screen.is_active)
