"""Importing hand histories from files, folders and archives."""

from collections.abc import Mapping, Sequence

from textual.binding import Binding
from textual.content import Content

from trainer.history.hands.importing import import_paths
from trainer.history.sites.transcript import Skipped, skipped_lines
from trainer.store.typed_paths import dropped_paths, typed_path
from trainer.text.form_field import FormField
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.screens.outcome import OutcomeScreen
from trainer.tui.text import MUTED, plain
from trainer.tui.widgets.form import Form
from trainer.watch import Watch

_ADVICE = (
    "Type the path of a file, a folder or a zip archive, or drop it on this window.\n\n"
    "pushfold reads no-limit hold'em tournaments, hands and summaries alike, from PokerStars, "
    "GGPoker, Winamax and most other sites, or from PokerNow or a forum. "
    "Importing twice changes nothing."
)


class ImportScreen(OutcomeScreen):
    TITLE = "Import hands"
    HELP = f"{_ADVICE} What can't be read is skipped, with its place and the reason."
    DOING = "Reading"
    DEFAULT_CSS = """
    ImportScreen {
        Row { margin: 1 0; }
        Row > .label { width: 7; }
        Row > .control { width: 1fr; }
        Row > .note { display: none; }
    }
    """
    BINDINGS = bindings(
        Binding("enter", "submit", "Import", priority=True, tooltip="Read the files"),
        Binding("enter", "go_on", "Done", priority=True),
    )
    advice = _ADVICE

    def __init__(self, dropped: str = "") -> None:
        super().__init__()
        self._dropped, self._as_typed = dropped, " ".join(dropped.splitlines())
        self.state = "solving" if dropped else "done"

    def make_form(self) -> Form:
        example = "a file, folder or zip archive"
        return Form(FormField("path", "From", default=self._as_typed, placeholder=example))

    def on_row_changed(self) -> None:
        self.refresh_bindings()

    def allowed(self) -> dict[str, object]:
        finished = self.result and self.form.values == self.typed
        can_start = self.state != "solving" and not finished
        return super().allowed() | {"submit": can_start, "go_on": finished, "page": self.result}

    def submit(self, typed: dict[str, str]) -> None:
        if typed["path"].strip("\"' "):
            self.action_solve()

    def work(self, typed: Mapping[str, str], watch: Watch) -> Content:
        # Files that were dropped may have come on lines of their own.
        path = self._dropped if typed["path"] == self._as_typed else typed["path"]
        found = import_paths(
            self.pushfold.database, dropped_paths(path) or [typed_path(path)], watch
        )
        is_read = found.hands or found.summaries
        mark, colour = (glyphs.RIGHT, "success") if is_read else (glyphs.WRONG, "error")
        headline = Content.styled(f"{mark} {found.outcome}\n\n", f"bold $text-{colour}")
        return headline + skipped_text(found.skipped)


def skipped_text(skipped: Sequence[Skipped]) -> Content:
    # Laying out more places would hold up the screen.
    lines = skipped_lines(skipped, most_places=100)
    styled = (plain(line, MUTED if line.startswith(" ") else "$text-warning") for line in lines)
    return Content("\n").join(styled)
