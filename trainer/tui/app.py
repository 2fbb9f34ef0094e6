"""The app: its theme, what its screens share, and the way between them."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import ClassVar

from textual.binding import Binding, BindingType

from trainer.errors import PushfoldError
from trainer.store.database import Database
from trainer.store.settings import read_settings
from trainer.store.typed_settings import keep_theme
from trainer.training.drill.session import Drill
from trainer.training.explaining.glossary import Term
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.help import GlossaryScreen, HelpScreen
from trainer.tui.steady import SteadyApp
from trainer.tui.theme import TABLE_COLOURS, THEME

_THEME_NAMES = {"dark": THEME.name, "light": "textual-light"}


class PushfoldApp(SteadyApp):
    """Opens on `first`, and ends when that screen is left."""

    TITLE = "pushfold"
    # The screens open the palette themselves, so that its key is listed with theirs.
    ENABLE_COMMAND_PALETTE = False
    CSS = """
    CommandPalette { background: $background; SearchIcon { display: none; } }
    CommandPalette > Vertical { margin-top: 0; }
    """
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, database: Database, first: BaseScreen) -> None:
        super().__init__()
        self.database = database
        settings = read_settings(database)
        self.in_chips = settings.in_chips
        self.drills: list[Drill] = []
        """Those played since the app opened, for the summary on leaving."""
        self.first = first
        self._opened = ExitStack()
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
        self._opened.close()

    def switch_profile(self, name: str) -> None:
        database = self._opened.enter_context(Database.of_profile(name))
        self.in_chips = read_settings(database).in_chips
        self.database = database

    def show_help(self, about: BaseScreen) -> None:
        if about.is_active:
            self.push_screen(HelpScreen(about))

    def show_glossary(self, about: BaseScreen) -> None:
        if about.is_active:
            self.push_screen(GlossaryScreen(about.terms_shown(), "On that screen"))

    def show_term(self, term: Term) -> None:
        if isinstance(self.screen, GlossaryScreen):
            self.switch_screen(GlossaryScreen([term]))
        else:
            self.push_screen(GlossaryScreen([term]))

    def show_commands(self, about: BaseScreen) -> None:
        from trainer.tui.palette import commands

        if about.is_active:
            prompt = "Type to find a screen, action or term. Enter runs it; Esc goes back."
            self.search_commands(list(commands(about)), prompt)

    def choose_theme(self, theme: str) -> None:
        self.theme = _THEME_NAMES[theme]
        try:
            keep_theme(self.database, theme)
        except PushfoldError as error:
            self.notify(str(error), severity="error", markup=False)

    def open(self, screen: Callable[[Database], BaseScreen]) -> None:
        try:
            self.push_screen(screen(self.database))
        except PushfoldError as error:
            self.notify(str(error), severity="error", markup=False)

    def replace(self, screen: BaseScreen, then: BaseScreen) -> None:
        """Put `then` in a screen's place, so that leaving it leads where that would have."""
        if screen is self.first:
            self.first = then
        self.switch_screen(then)

    def leave(self, screen: BaseScreen, then: BaseScreen | None = None) -> None:
        """Go back from a screen, by way of `then` if the app is staying open."""
        if screen is self.first:
            self.exit()
        elif screen is self.screen and then:
            self.switch_screen(then)
        elif screen is self.screen:
            self.pop_screen()
