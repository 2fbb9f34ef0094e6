"""The app: its theme, and the screens that can be reached from any other."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from trainer.errors import PushfoldError
from trainer.store.database import Database
from trainer.store.settings import keep_theme, read_settings
from trainer.training.explaining.glossary import Term
from trainer.tui.base_app import BaseApp
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.help import GlossaryScreen, HelpScreen
from trainer.tui.theme import TABLE_COLOURS, THEME

_THEME_NAMES = {"dark": THEME.name, "light": "textual-light"}


class PushfoldApp(BaseApp):
    """The home screen and the palette are imported late, so that a drill starts without them."""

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
        super().__init__(database, first)
        self.register_theme(THEME)
        # Textual has already applied any theme that TEXTUAL_THEME names.
        if self.theme == "textual-dark":
            self.theme = _THEME_NAMES[read_settings(database).theme or "dark"]

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return TABLE_COLOURS

    def choose_theme(self, theme: str) -> None:
        self.theme = _THEME_NAMES[theme]
        try:
            keep_theme(self.database, theme)
        except PushfoldError as error:
            self.show_error(error)

    def show_home(self) -> None:
        from trainer.tui.home.screen import HomeScreen

        while self.screen is not self.first:
            self.pop_screen()
        if not isinstance(self.first, HomeScreen):
            self.replace(self.first, HomeScreen())

    def show_help(self) -> None:
        if isinstance(self.screen, BaseScreen):
            self.push_screen(HelpScreen(self.screen))

    def show_glossary(self) -> None:
        if isinstance(self.screen, BaseScreen):
            self.push_screen(GlossaryScreen(self.screen.terms_shown(), "On that screen"))

    def show_term(self, term: Term) -> None:
        if isinstance(self.screen, GlossaryScreen):
            self.switch_screen(GlossaryScreen([term]))
        else:
            self.push_screen(GlossaryScreen([term]))

    def show_commands(self) -> None:
        from trainer.tui.home.palette import commands

        if isinstance(self.screen, BaseScreen):
            prompt = "Type to find a screen, action or term. Enter runs it; Esc goes back."
            self.search_commands(list(commands(self.screen, self.choose_theme)), prompt)
