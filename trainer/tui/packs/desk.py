"""The coach's desk: starting, checking, printing and sending a pack, and grading the class."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from trainer.coaching.desk import CHORES, Chore, ChoreResult, Typed
from trainer.errors import InputError
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.packs.form import PackFormScreen
from trainer.tui.screens.menu import MenuEntry, MenuScreen, menu_keys
from trainer.tui.screens.solving import SolvingScreen, Steps
from trainer.tui.text import MUTED, plain
from trainer.tui.widgets.sheets import sheets_content

_REMEMBERED = ("pack", "author", "results", "roster")


def _entry(chore: Chore) -> MenuEntry:
    return MenuEntry(chore.key, chore.title, chore.summary, lambda database: ChoreScreen(chore))


class DeskScreen(MenuScreen):
    TITLE = "Coach's desk"
    HELP = (
        "A coach's week, from the top down: write a pack in a spreadsheet, check it, send it as a "
        "page or print it, and grade what comes back. Each is a `pushfold pack` command too."
    )
    ENTRIES = tuple(map(_entry, CHORES))
    BINDINGS = menu_keys(ENTRIES)


class ChoreScreen(PackFormScreen):
    TITLE = "Coach's desk"
    HELP = (
        "Type a file's path, or drop the file on the terminal. A path starts from the folder that "
        "pushfold was started in. The pack, the results and the roster are remembered."
    )
    DEFAULT_CSS = "ChoreScreen Row > .control { width: 45%; }"
    MEMORY = "desk"

    def __init__(self, chore: Chore) -> None:
        super().__init__(chore.summary, chore.fields)
        self._chore = chore

    def on_mount(self) -> None:
        self.title = self._chore.title

    def submit(self, typed: dict[str, str]) -> None:
        if not typed[first := self._chore.fields[0].key].strip():
            raise InputError("this is needed", first)
        self.remember({key: typed[key] for key in _REMEMBERED if key in typed})
        self.app.push_screen(ChoreResultScreen(self._chore, typed))


class ChoreResultScreen(SolvingScreen[ChoreResult]):
    TITLE = "Coach's desk"
    HELP = (
        "The arrows scroll. After changing a file in your spreadsheet or editor, save it and press "
        "x to read it again."
    )
    DEFAULT_CSS = """
    ChoreResultScreen VerticalScroll { padding: 1 0 0 1; scrollbar-size-vertical: 1; }
    """
    BINDINGS = bindings(
        Binding("x", "solve", "Again", tooltip="Read the files again, and start over"),
    )
    DOING = "Working"
    DRAWS_ERRORS = True

    def __init__(self, chore: Chore, typed: Typed) -> None:
        super().__init__()
        self._chore, self._typed = chore, typed

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(Static(id="outcome"))

    def on_mount(self) -> None:
        self.title = self._chore.title
        self.action_solve()

    def allowed(self) -> dict[str, object]:
        return super().allowed() | {"solve": self.state != "solving"}

    def steps(self) -> Steps[ChoreResult]:
        return lambda watch: [self._chore.run(self._typed, watch)]

    def show(self) -> None:
        if self.error:
            parts = [plain(f"{glyphs.WRONG} {self.error}", "$text-error")]
        elif outcome := self.result:
            warnings = (plain(f"Warning: {each}", "$text-warning") for each in outcome.warnings)
            parts = [
                plain(outcome.news, "bold"),
                Content("\n").join(warnings),
                sheets_content(outcome.sheets),
            ]
        else:
            waiting = f"Working{glyphs.ELLIPSIS}" if self.state == "solving" else "Stopped."
            parts = [plain(waiting, MUTED)]
        self.write("outcome", Content("\n\n").join(filter(None, parts)))
