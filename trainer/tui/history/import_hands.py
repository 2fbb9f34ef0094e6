"""Importing hand histories from files, folders and archives."""

from collections.abc import Sequence
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from trainer.history.hands.importing import Imported, import_paths
from trainer.store.typed_paths import dropped_paths, typed_path
from trainer.text.form_field import FormField
from trainer.tui import glyphs
from trainer.tui.history.narrow import skipped_text
from trainer.tui.keys import bindings
from trainer.tui.screens.form import FormScreen
from trainer.tui.screens.solving import SolvingScreen, Steps
from trainer.tui.text import MUTED, paragraphs
from trainer.tui.widgets.form import Form

_ADVICE = (
    "Type the path of a file, a folder or a zip archive, or drop it on this window.\n\n"
    "pushfold reads no-limit hold'em tournaments, hands and summaries alike, from PokerStars, "
    "GGPoker, Winamax and most other sites, or from PokerNow or a forum. "
    "Importing twice changes nothing."
)


class ImportScreen(FormScreen, SolvingScreen[Imported]):
    TITLE = "Import hands"
    HELP = f"{_ADVICE} What can't be read is skipped, with its place and the reason."
    DOING = "Reading"
    DRAWS_ERRORS = True
    DEFAULT_CSS = """
    ImportScreen {
        #body { padding: 1 1 0 1; }
        #news { padding: 0; }
        Row > .label { width: 7; }
        Row > .control { width: 1fr; }
        Row > .note { display: none; }
        VerticalScroll { margin-top: 1; padding: 0 1; scrollbar-size-vertical: 1; }
    }
    """
    BINDINGS = bindings(
        Binding("enter", "submit", "Import", priority=True, tooltip="Read the files"),
        Binding("enter", "go_on", "Done", priority=True),
        Binding("ctrl+x", "stop", "Stop", priority=True, tooltip="Stop reading"),
        Binding("down,pagedown", "page(1)", "More", key_display="PgDn", priority=True),
        Binding("up,pageup", "page(-1)", show=False, priority=True),
    )
    state = "done"

    def __init__(self, dropped: str = "") -> None:
        super().__init__()
        self._read = " ".join(dropped.splitlines())
        self._paths: Sequence[Path] = dropped_paths(dropped)

    def compose_body(self) -> ComposeResult:
        yield Form(
            FormField(
                "path", "From", default=self._read, placeholder="a file, folder or zip archive"
            )
        )
        with VerticalScroll(can_focus=False):
            yield Static(Content.styled(_ADVICE, MUTED), id="news")

    def on_mount(self) -> None:
        if self._paths:
            self.action_solve()

    def on_row_changed(self) -> None:
        self.refresh_bindings()

    def allowed(self) -> dict[str, object]:
        finished = self.result is not None and self.form.values["path"] == self._read
        return super().allowed() | {
            "submit": self.state != "solving" and not finished,
            "go_on": finished,
            "page": bool(self.result and self.result.skipped),
        }

    def action_page(self, step: int) -> None:
        panel = self.query_one(VerticalScroll)
        panel.scroll_relative(y=step * (panel.size.height // 2), animate=False)

    def submit(self, typed: dict[str, str]) -> None:
        path = typed["path"]
        if path.strip("\"' "):
            self._read, self._paths = path, dropped_paths(path) or [typed_path(path)]
            self.action_solve()

    def steps(self) -> Steps[Imported]:
        database, paths = self.pushfold.database, self._paths
        return lambda watch: [import_paths(database, paths, watch)]

    def show(self) -> None:
        if self.result:
            is_read = self.result.hands or self.result.summaries
            mark, colour = (glyphs.RIGHT, "success") if is_read else (glyphs.WRONG, "error")
            headline = Content.styled(f"{mark} {self.result.outcome}\n\n", f"bold $text-{colour}")
            outcome = headline + skipped_text(self.result.skipped)
        elif self.error:
            outcome = paragraphs(f"{glyphs.WRONG} {self.error}").stylize("$text-error")
        elif self.state == "stopped":
            outcome = Content("Stopped. Nothing is lost: Enter reads the files again.")
        else:
            outcome = Content.styled(f"Reading{glyphs.ELLIPSIS}", MUTED)
        self.say(outcome)
