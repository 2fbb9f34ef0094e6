"""The coach's desk: starting, checking, printing and sending a pack, and grading the class."""

from collections.abc import Mapping

from textual.content import Content

from trainer.coaching.desk import CHORES, Chore
from trainer.errors import InputError
from trainer.tui.packs.form import PackFormScreen
from trainer.tui.screens.menu import MenuEntry, MenuScreen, menu_keys
from trainer.tui.screens.outcome import OutcomeScreen
from trainer.tui.text import plain, sheets_content
from trainer.watch import Watch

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


class ChoreScreen(OutcomeScreen, PackFormScreen):
    TITLE = "Coach's desk"
    HELP = (
        "Type a file's path, or drop the file on the terminal. A path starts from the folder that "
        "pushfold was started in. The pack, the results and the roster are remembered. After "
        "changing a file in your spreadsheet or editor, save it and press Enter to read it again."
    )
    DEFAULT_CSS = "ChoreScreen Row > .control { width: 45%; }"
    MEMORY = "desk"
    DOING = "Working"

    def __init__(self, chore: Chore) -> None:
        super().__init__(chore.summary, chore.fields)
        self._chore, self.title = chore, chore.title
        self.state = "done"
        self.advice = f"{chore.summary}.\n\n{self.advice}"

    def submit(self, typed: dict[str, str]) -> None:
        if not typed[first := self._chore.fields[0].key].strip():
            raise InputError("this is needed", first)
        self.remember({key: typed[key] for key in _REMEMBERED if key in typed})
        # A second Enter must not have the same file written twice at once.
        if self.state != "solving":
            self.action_solve()

    def work(self, typed: Mapping[str, str], watch: Watch) -> Content:
        outcome = self._chore.run(typed, watch)
        warnings = (plain(f"Warning: {each}", "$text-warning") for each in outcome.warnings)
        news, sheets = plain(outcome.news, "bold"), sheets_content(outcome.sheets)
        return Content("\n\n").join(filter(None, (news, Content("\n").join(warnings), sheets)))
