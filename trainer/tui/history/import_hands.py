"""Importing hand histories from files, folders and archives."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from trainer.errors import PushfoldError
from trainer.history.hands.importing import Imported, import_paths
from trainer.store.dropped import dropped_paths
from trainer.store.files import typed_path
from trainer.tui import glyphs
from trainer.tui.history.skipped import skipped_text
from trainer.tui.study.solving import SolvingScreen
from trainer.tui.text import MUTED, counted, paragraphs
from trainer.tui.widgets.form import Field
from trainer.watch import Watch

_ADVICE = (
    "Type the path of a file, a folder or a zip archive, or drop it on this window.\n\n"
    "pushfold reads no-limit hold'em tournaments, hands and summaries alike, from PokerStars, "
    "GGPoker, Winamax, 888poker, PartyPoker, WPN/ACR and iPoker. Importing twice changes nothing."
)


class ImportScreen(SolvingScreen[Imported | PushfoldError]):
    TITLE = "Import hands"
    HELP = f"{_ADVICE} What can't be read is skipped, with its place and the reason."
    DOING = "Reading"
    DEFAULT_CSS = """
    ImportScreen {
        #body { padding: 1 1 0 1; }
        Row > .label { width: 7; }
        Row > .control { width: 1fr; }
        Row > .note { display: none; }
        VerticalScroll { margin-top: 1; padding: 0 1; scrollbar-size-vertical: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Import", priority=True, tooltip="Read the files"),
        Binding("enter", "go_on", "Done", priority=True),
        Binding("ctrl+x", "stop", "Stop", priority=True, tooltip="Stop reading"),
        Binding("down,pagedown", "page(1)", "More", key_display=glyphs.UP_DOWN, priority=True),
        Binding("up,pageup", "page(-1)", show=False, priority=True),
    ]
    state = "done"

    def __init__(self, dropped: str = "") -> None:
        super().__init__()
        self._read = " ".join(dropped.splitlines())
        self._paths: Sequence[Path] = dropped_paths(dropped)

    def compose_body(self) -> ComposeResult:
        yield Field("path", "From", self._read, placeholder="a file, folder or zip archive")
        with VerticalScroll(can_focus=False):
            yield Static(Content.styled(_ADVICE, MUTED), id="outcome")

    def on_mount(self) -> None:
        if self._paths:
            self.action_solve()

    def on_row_changed(self) -> None:
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        read = isinstance(self.result, Imported)
        finished = read and self.query_one(Field).value == self._read
        allowed = {
            "submit": self.state != "solving" and not finished,
            "go_on": finished,
            "page": isinstance(self.result, Imported) and bool(self.result.skipped),
        }
        return super().check_action(action, parameters) and allowed.get(action, True)

    def action_submit(self) -> None:
        # Letters typed just before Enter may still be on their way to the field.
        self.call_after_refresh(self._start)

    def action_go_on(self) -> None:
        self.action_leave()

    def action_page(self, step: int) -> None:
        panel = self.query_one(VerticalScroll)
        panel.scroll_relative(y=step * (panel.size.height // 2), animate=False)

    def _start(self) -> None:
        typed = self.query_one(Field).value
        if typed.strip("\"' "):
            self._read, self._paths = typed, dropped_paths(typed) or [typed_path(typed)]
            self.action_solve()

    def steps(self) -> Callable[[Watch], Iterator[Imported | PushfoldError]]:
        database, paths = self.pushfold.database, self._paths

        def read(watch: Watch) -> Iterator[Imported | PushfoldError]:
            try:
                yield import_paths(database, paths, watch)
            except PushfoldError as error:
                yield error

        return read

    def show(self) -> None:
        if isinstance(self.result, Imported):
            outcome = _outcome(self.result)
        elif self.result:
            outcome = paragraphs(f"{glyphs.WRONG} {self.result}").stylize("$text-error")
        elif self.state == "stopped":
            outcome = Content("Stopped. Nothing is lost: Enter reads the files again.")
        else:
            outcome = Content.styled(f"Reading{glyphs.ELLIPSIS}", MUTED)
        self.query_one("#outcome", Static).update(outcome)


def _outcome(imported: Imported) -> Content:
    hands, summaries = len(imported.packed), len(imported.summaries)
    if hands or summaries:
        headline = Content.styled(
            f"{glyphs.RIGHT} Read {counted(hands, 'hand')} ({imported.added:,} new) and "
            f"{counted(summaries, 'summary', 'summaries')}.",
            "bold $text-success",
        )
    else:
        headline = Content.styled(f"{glyphs.WRONG} No tournament hands found.", "bold $text-error")
    if not imported.skipped:
        return headline
    skipped = Content.styled(f"\n\n{len(imported.skipped):,} skipped\n", "bold")
    return Content.assemble(headline, skipped, skipped_text(imported.skipped))
