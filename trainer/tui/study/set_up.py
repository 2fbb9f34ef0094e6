"""Setting the study room's spot up from one typed line, or from a pasted hand."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.content import Content
from textual.events import Paste
from textual.widgets import Static, TextArea

from trainer.errors import InputError, PushfoldError
from trainer.spots.wording import depths_text, line_title, table_text
from trainer.study.one_line import EXAMPLE_LINE, read_setup
from trainer.study.setup import Setup
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.form import submit_key
from trainer.tui.text import MUTED, error_text, plain

_GUIDE = f"""\
For example   {EXAMPLE_LINE}
Table         5200 1400 3900 3000, 150/300, ante 25      (the blinds sit last)
Prizes        pays $500/$300/$200, pko $10 10 25 10, 45 left, avg 30bb
Play          BTN limps, SB raises to 3.5bb, BB shoves, hero BTN AhQh
Game          raises, no raises, open 2.5, check-down
Leave the stacks out to change only a part of the spot that is open."""


class _Line(TextArea):
    def on_paste(self, event: Paste) -> None:
        event.prevent_default().stop()
        if isinstance(self.screen, SetUpScreen):
            self.screen.paste(event.text)


class SetUpScreen(BaseScreen):
    TITLE = "Set up a spot"
    HELP = (
        "Type the spot as you would tell it, with commas between the parts, in any order. A pasted "
        "hand history becomes such a line, up to your last turn before the flop. One hand seldom "
        "tells the prizes or the field, so add those. The hand is not stored."
    )
    DEFAULT_CSS = """
    SetUpScreen {
        #body { padding: 0 1; }
        TextArea, TextArea:focus { height: 6; border: round $panel-lighten-2; }
        #read { height: 1fr; padding: 0 1; }
        #guide { height: auto; }
    }
    """
    BINDINGS = submit_key("Study it", "Open the spot in the room")

    def __init__(self, start: Setup, then: Callable[[Setup], None], pasted: str = "") -> None:
        super().__init__()
        self._start, self._then, self._pasted = start, then, pasted

    def compose_body(self) -> ComposeResult:
        yield _Line(placeholder="Type a spot, or paste a hand history", highlight_cursor_line=False)
        yield Static(id="read")
        yield Static(Content.styled(_GUIDE, MUTED), id="guide")

    def on_mount(self) -> None:
        if self._pasted:
            self.paste(self._pasted)

    def paste(self, text: str) -> None:
        # The readers of hand histories are slow to load, so they wait until they are needed.
        from trainer.history.tournaments.as_a_line import as_a_line

        self.after_typing(None)
        with self.errors_shown():
            self.query_one(_Line).insert(as_a_line(text))

    def on_text_area_changed(self) -> None:
        self.after_typing(self._read)

    def _read(self) -> Setup | None:
        """Show how the line is understood, or what is wrong with it."""
        with self.errors_shown():
            setup = read_setup(self.query_one(_Line).text, self._start)
            spot, menu, decision, hand, notes = setup
            lines = [plain(depths_text(spot)), plain(table_text(spot, menu))]
            if decision:
                holding = f", holding {hand}" if hand else ""
                lines.append(plain(line_title(spot, decision) + holding))
            lines += [plain(note, "$text-warning") for note in notes]
            self.write("read", Content("\n").join(lines))
            return setup
        return None

    def show_error(self, error: PushfoldError) -> None:
        field = error.field if isinstance(error, InputError) else None
        about = f"{field.replace('_', ' ').capitalize()}: " if field else ""
        self.write("read", error_text(f"{about}{error}"))

    def action_submit(self) -> None:
        # Letters typed just before Enter may still be queued at the box.
        self.query_one(_Line).call_later(self.call_after_refresh, self._submit)

    def _submit(self) -> None:
        if self.is_active and (setup := self._read()):
            with self.errors_shown():
                self._then(setup)
                self.action_leave()
