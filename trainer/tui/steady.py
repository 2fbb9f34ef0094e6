"""An app that copes with fast typists and plain terminals."""

import asyncio
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.widget import AwaitMount

from trainer.text.characters import ascii_only
from trainer.tui.terminal import HARMLESS, Styled, line_filters

_STYLED = Styled()


class SteadyApp(App[None]):
    interrupted = False
    """Whether Ctrl+C ended it, so that work in the background is not to be waited for."""

    async def action_quit(self) -> None:
        self.interrupted = True
        await super().action_quit()

    def end(self, code: int) -> None:
        """For a signal's handler, which may run at any moment. The terminal is put back."""
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:  # The app has not started, or has stopped.
            raise SystemExit(code) from None
        loop.call_soon_threadsafe(lambda: self.exit(return_code=code))

    async def on_event(self, event: events.Event) -> None:
        """Input waits for a screen that is still being built, and stops once the app is ending."""
        if isinstance(event, events.InputEvent | events.Paste):
            if self.return_code is not None or not self.screen_stack:
                return
            if not self.screen.is_mounted:
                await AwaitMount(self.screen, [self.screen])
        await super().on_event(event)

    async def run_action(self, action: Any, *args: Any, **options: Any) -> bool:
        try:
            return await super().run_action(action, *args, **options)
        except LookupError:
            # Textual's lists can't turn a page until they have been laid out.
            if not any(turn in str(action) for turn in ("page_up", "page_down")):
                raise
            return True

    def get_key_display(self, binding: Binding) -> str:
        shown = super().get_key_display(binding)
        return shown.replace("⏎", "enter") if ascii_only() else shown

    def get_line_filters(self) -> Sequence[LineFilter]:
        first = [_STYLED] if self.no_color else []
        return [HARMLESS, *first, *super().get_line_filters(), *self._for_terminal]

    @cached_property
    def _for_terminal(self) -> list[LineFilter]:
        return [] if self.is_headless else line_filters(self.console.color_system)
