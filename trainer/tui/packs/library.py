"""The library: added packs and the course, with progress and scores."""

from functools import partial

from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from trainer.packs.library import LibraryEntry, is_built_in, read_library
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.packs.hand_in import EXPORT, HandInScreen
from trainer.tui.packs.pack import PackScreen
from trainer.tui.screens.listing import ListScreen
from trainer.tui.text import MUTED, plain

_ADDING = "Press e for the coach's desk: add a pack, write your own, or grade a class."


class LibraryScreen(ListScreen):
    TITLE = "Packs"
    HELP = (
        "Each pack is a lesson and a set of questions. The course takes you through ICM from the "
        f"top down. The score is that of your last finished attempt. {_ADDING}"
    )
    DEFAULT_CSS = "LibraryScreen { #body > * { width: 78; } #about { max-height: 4; } }"
    ERRORS_IN = "about"
    BINDINGS = bindings(
        Binding("e", "edit", "Coach's desk", tooltip="Add, write, check or send a pack"),
        EXPORT,
    )

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[LibraryEntry] = []

    def on_screen_resume(self) -> None:
        self.job.start(partial(read_library, self.pushfold.database), self._show)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.push(PackScreen(self._entries[event.option_index].pack))

    def action_edit(self) -> None:
        self.open("packs.desk:DeskScreen")

    def action_export(self) -> None:
        if self._entries:
            self.push(HandInScreen(self._entries[self.place].pack))

    def _show(self, library: tuple[list[LibraryEntry], dict[str, str]]) -> None:
        self._entries, unreadable = library
        headings = f"  {'Pack':31} {'Kind':7}{'Size':>5}  {'Progress':12}Score"
        self.show_list(headings, [*map(_line, self._entries)], self.place)
        problems = [plain(f"{name}: {why}", "$text-error") for name, why in unreadable.items()]
        self.write("about", Content("\n").join([*problems, Content.styled(_ADDING, MUTED)]))


def _line(entry: LibraryEntry) -> Content:
    pack = entry.pack
    kind = "course" if is_built_in(pack) else "exam" if pack.exam else "added"
    return Content.assemble(
        (f"{glyphs.RIGHT if entry.finished else ' '} ", "$text-success"),
        plain(pack.title, "bold").truncate(31, ellipsis=True, pad=True),
        (f" {kind:7}{pack.size:>5}  ", MUTED),
        f"{entry.progress_text:11} {entry.score_text}",
    )
