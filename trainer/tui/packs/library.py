"""The library: added packs and the course, with progress and scores."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static

from trainer.errors import PushfoldError
from trainer.packs.library import LibraryEntry, is_built_in, read_library
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.packs.hand_in import EXPORT, HandInScreen
from trainer.tui.packs.pack import PackScreen
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import MUTED, plain
from trainer.tui.widgets.lists import Lines

_ADDING = "Press e for the coach's desk: add a pack, write your own, or grade a class."


class LibraryScreen(BaseScreen):
    TITLE = "Packs"
    HELP = (
        "Each pack is a lesson and a set of questions. The course takes you through ICM from the "
        f"top down. The score is that of your last finished attempt. {_ADDING}"
    )
    DEFAULT_CSS = """
    LibraryScreen {
        #body { align-horizontal: center; padding: 1 1 0 1; }
        #body > * { width: 78; }
        #columns, #advice { padding: 0 1; max-height: 4; }
    }
    """

    BINDINGS = bindings(
        Binding("e", "edit", "Coach's desk", tooltip="Add, write, check or send a pack"),
        EXPORT,
    )

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[LibraryEntry] = []

    def compose_body(self) -> ComposeResult:
        headings = f"  {'Pack':31} {'Kind':7}{'Size':>5}  {'Progress':12}Score"
        yield Static(Content.styled(headings, MUTED), id="columns")
        yield Lines()
        yield Static(Content.styled(f"Reading the library{glyphs.ELLIPSIS}", MUTED), id="advice")

    def on_screen_resume(self) -> None:
        self.job.start(partial(read_library, self.pushfold.database), self._show)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.push(PackScreen(self._entries[event.option_index].pack))

    def action_edit(self) -> None:
        self.open("packs.desk:DeskScreen")

    def action_export(self) -> None:
        place = self.query_one(Lines).highlighted
        if place is not None:
            self.push(HandInScreen(self._entries[place].pack))

    def show_error(self, error: PushfoldError) -> None:
        self.write("advice", plain(str(error), "$text-error"))

    def _show(self, library: tuple[list[LibraryEntry], dict[str, str]]) -> None:
        self._entries, unreadable = library
        advice, lines = self.query_one("#advice", Static), self.query_one(Lines)
        place = lines.highlighted or 0
        lines.set_options(map(_line, self._entries))
        lines.highlighted = place if self._entries else None
        lines.border_title = f"Choose {glyphs.UP_DOWN}"
        problems = [plain(f"{name}: {why}", "$text-error") for name, why in unreadable.items()]
        advice.update(Content("\n").join([*problems, Content.styled(_ADDING, MUTED)]))


def _line(entry: LibraryEntry) -> Content:
    pack = entry.pack
    kind = "course" if is_built_in(pack) else "exam" if pack.exam else "added"
    return Content.assemble(
        (f"{glyphs.RIGHT if entry.finished else ' '} ", "$text-success"),
        plain(pack.title, "bold").truncate(31, ellipsis=True, pad=True),
        (f" {kind:7}{pack.size:>5}  ", MUTED),
        f"{entry.progress_text:11} {entry.score_text}",
    )
