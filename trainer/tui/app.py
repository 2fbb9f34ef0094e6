"""The app as its screens see it: what they share, and the way between them."""

from contextlib import ExitStack
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget

from trainer.errors import PushfoldError
from trainer.store.database import Database
from trainer.store.settings import change_settings, read_settings
from trainer.training.drill.session import Drill
from trainer.tui.lazy import Opener, imported
from trainer.tui.steady import SteadyApp
from trainer.tui.theme import TABLE_COLOURS, THEME

_THEME_NAMES = {"dark": THEME.name, "light": "textual-light"}


class UnitsChanged(Message, bubble=False):
    """Sent to every widget. One that watched the app instead would be kept alive by it."""


class PushfoldApp(SteadyApp):
    """Opens on `first`, and ends when that screen is left. It imports no screen."""

    TITLE = "pushfold"
    # The screens open the palette themselves, so that its key is listed with theirs.
    ENABLE_COMMAND_PALETTE = False
    CSS = """
    CommandPalette { background: $background; SearchIcon { display: none; } }
    CommandPalette > Vertical { margin-top: 0; }
    * { scrollbar-size: 1 1; }
    """
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]
    in_chips = var(False, init=False)
    """Whether stacks are shown in chips. Whatever shows one handles `UnitsChanged`."""

    def __init__(self, database: Database, first: Screen[None]) -> None:
        super().__init__()
        settings = read_settings(database)
        self.database, self.first = database, first
        self.in_chips = settings.in_chips
        self.drills: list[Drill] = []
        """Those played since the app opened, for the summary on leaving."""
        self._profiles_opened = ExitStack()
        self.register_theme(THEME)
        # Textual has already applied any theme that TEXTUAL_THEME names.
        if self.theme == "textual-dark":
            self.theme = _THEME_NAMES[settings.theme or "dark"]

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return TABLE_COLOURS

    def on_mount(self) -> None:
        self.push_screen(self.first)

    def on_unmount(self) -> None:
        for drill in self.drills:
            drill.close()
        self._profiles_opened.close()

    def watch_in_chips(self) -> None:
        for screen in self.screen_stack:
            for widget in screen.walk_children(Widget, with_self=True):
                widget.post_message(UnitsChanged())

    def choose_theme(self, theme: str) -> None:
        self.theme = _THEME_NAMES[theme]
        try:
            change_settings(self.database, theme=theme)
        except PushfoldError as error:
            self.show_error(error)

    def switch_profile(self, name: str) -> None:
        database = self._profiles_opened.enter_context(Database.of_profile(name))
        self.in_chips = read_settings(database).in_chips
        self.database = database

    def show_error(self, error: PushfoldError) -> None:
        self.notify(str(error), severity="error", markup=False)

    def open(self, screen: Opener) -> None:
        try:
            self.push_screen(screen(self.database))
        except PushfoldError as error:
            self.show_error(error)

    def replace(self, screen: Screen[None], then: Screen[None]) -> None:
        """Put `then` in a screen's place, so that leaving it leads where that would have."""
        if screen is self.first:
            self.first = then
        self.switch_screen(then)

    def leave(self, screen: Screen[None], then: Screen[None] | None = None) -> None:
        """Go back from a screen, by way of `then` if the app is staying open."""
        if screen is self.first:
            self.exit()
        elif screen is self.screen and then:
            self.switch_screen(then)
        elif screen is self.screen:
            self.pop_screen()

    def show_home(self) -> None:
        home = imported("home.screen:HomeScreen")
        while self.screen is not self.first:
            self.pop_screen()
        if not isinstance(self.first, home):
            self.replace(self.first, home())
