"""The app: its theme, what its screens share, and the way between them."""

from contextlib import ExitStack
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from trainer.services.drill import Drill
from trainer.store.database import Database
from trainer.store.settings import read_settings
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.help import HelpScreen
from trainer.tui.theme import TABLE_COLOURS, THEME


class PushfoldApp(App[None]):
    """Opens on `first`, and ends when that screen is left."""

    TITLE = "pushfold"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, database: Database, first: BaseScreen) -> None:
        super().__init__()
        self.database = database
        self.in_chips = read_settings(database).in_chips
        self.drills: list[Drill] = []
        """Those played since the app opened, for the summary on leaving."""
        self._first = first
        self._opened = ExitStack()
        self.register_theme(THEME)
        # Textual has already applied any theme that TEXTUAL_THEME names.
        if self.theme == "textual-dark":
            self.theme = THEME.name

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return TABLE_COLOURS

    def on_mount(self) -> None:
        self.push_screen(self._first)

    def on_unmount(self) -> None:
        for drill in self.drills:
            drill.close()
        self._opened.close()

    def switch_profile(self, name: str) -> None:
        database = self._opened.enter_context(Database.of_profile(name))
        self.in_chips = read_settings(database).in_chips
        self.database = database

    def show_help(self, about: BaseScreen) -> None:
        if about.is_active:
            self.push_screen(HelpScreen(about))

    def replace(self, screen: BaseScreen, then: BaseScreen) -> None:
        """Put `then` in a screen's place, so that leaving it leads where that would have."""
        if screen is self._first:
            self._first = then
        self.switch_screen(then)

    def leave(self, screen: BaseScreen, then: BaseScreen | None = None) -> None:
        """Go back from a screen, by way of `then` if the app is staying open."""
        if screen is self._first:
            self.exit()
        elif screen is self.screen and then:
            self.switch_screen(then)
        elif screen is self.screen:
            self.pop_screen()
