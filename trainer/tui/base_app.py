"""The app as its screens see it: what they share, and the way between them."""

from contextlib import ExitStack

from textual.screen import Screen

from trainer.errors import PushfoldError
from trainer.store.database import Database
from trainer.store.settings import read_settings
from trainer.training.drill.session import Drill
from trainer.training.explaining.glossary import Term
from trainer.tui.lazy import Opener
from trainer.tui.steady import SteadyApp


class BaseApp(SteadyApp):
    """Opens on `first`, and ends when that screen is left. It imports no screen."""

    def __init__(self, database: Database, first: Screen[None]) -> None:
        super().__init__()
        self.database = database
        self.in_chips = read_settings(database).in_chips
        self.drills: list[Drill] = []
        """Those played since the app opened, for the summary on leaving."""
        self.first = first
        self._profiles_opened = ExitStack()

    def on_mount(self) -> None:
        self.push_screen(self.first)

    def on_unmount(self) -> None:
        for drill in self.drills:
            drill.close()
        self._profiles_opened.close()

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

    # These open particular screens, so `PushfoldApp` fills them in.

    def show_home(self) -> None:
        raise NotImplementedError

    def show_help(self) -> None:
        raise NotImplementedError

    def show_glossary(self) -> None:
        raise NotImplementedError

    def show_term(self, term: Term) -> None:
        raise NotImplementedError

    def show_commands(self) -> None:
        raise NotImplementedError
