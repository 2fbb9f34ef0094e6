"""Help: the keys and purpose of the screen it was opened from, then the terms."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from trainer.tui import glyphs
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import KEY

FAIR_PLAY = "For study only: poker sites forbid tools like this during play."

TERMS = {
    "ICM": "The Independent Chip Model. It turns stacks into shares of the prizes. A stack twice "
    "the size is worth less than twice as much, so a call that wins chips can lose money.",
    "Shove": "To go all in first. A call is all in too; what nobody matches comes back.",
    "Covers": "A player covers you when they can take all of your chips in this hand.",
    "Effective": "The most that you can lose in this hand.",
    "Equity": "Your share of the showdowns: the wins, and half of the ties.",
    "Equity needed": "The equity at which going all in is worth as much as folding, once the "
    "times that everyone folds are counted.",
    "Risk premium": "How much more equity you need for prize money than for chips.",
    "Prize, Chips": "The working values each outcome twice against the same ranges: in prize "
    "money, which decides the answer, and as your stack in big blinds.",
    "Chips alone": "What would be right if nobody cared about the prizes. Your opponents would "
    "then play other ranges, so it can differ from the Chips column.",
    "Cost in bb": "Prize money in big blinds' worth, so that any two tournaments compare.",
    "The grid": "Pairs run down the diagonal, with suited hands above and offsuit below. Named "
    "hands go all in, underlined ones only sometimes, and dots fold.",
}


class HelpScreen(BaseScreen):
    TITLE = "Help"
    DEFAULT_CSS = """
    HelpScreen {
        #body { align-horizontal: center; }
        VerticalScroll { max-width: 100; padding: 0 2; scrollbar-size-vertical: 1; }
        .paragraph { margin-top: 1; }
        Grid { grid-size: 2; grid-columns: 15 1fr; grid-rows: auto; height: auto; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("j,down", "scroll(1)", "Scroll", key_display=glyphs.UP_DOWN),
        Binding("k,up", "scroll(-1)", show=False),
        Binding("question_mark,f1", "leave", show=False),
    ]

    def __init__(self, about: BaseScreen) -> None:
        super().__init__()
        self._about = about

    def compose_body(self) -> ComposeResult:
        keys = {
            self.app.get_key_display(first): first.tooltip
            for binding in (*self._about.BINDINGS, *BaseScreen.BINDINGS)
            if (first := next(iter(Binding.make_bindings([binding])))).tooltip
        }
        with VerticalScroll():
            yield Static(Content(self._about.HELP or ""), classes="paragraph")
            yield Static(Content.styled(FAIR_PLAY, "bold $text-warning"), classes="paragraph")
            for heading, entries in (("Keys", keys), ("Terms", TERMS)):
                yield Static(Content.styled(heading, "bold underline"), classes="paragraph")
                with Grid():
                    for name, meaning in entries.items():
                        yield Static(Content.styled(name, KEY))
                        yield Static(Content(meaning))

    def action_scroll(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=lines, animate=False)
