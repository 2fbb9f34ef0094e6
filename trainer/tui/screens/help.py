"""Pages to read: a screen's help, and the glossary."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from trainer.training.explaining.glossary import Term, glossary
from trainer.tui import glyphs
from trainer.tui.keys import bindings, described_keys
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import KEY

FAIR_PLAY = "For study only: poker sites forbid tools like this during play."


class ReadingScreen(BaseScreen):
    """Compose a `VerticalScroll` of text, which the arrows then scroll."""

    DEFAULT_CSS = """
    ReadingScreen {
        #body { align-horizontal: center; }
        VerticalScroll { max-width: 100; padding: 0 2; scrollbar-size-vertical: 1; }
        .paragraph { margin-top: 1; }
        Grid { grid-size: 2; grid-columns: 19 1fr; grid-rows: auto; height: auto; }
        Grid.terms { grid-gutter: 1 0; }
    }
    """
    BINDINGS = bindings(
        Binding("down", "scroll(1)", "Scroll", key_display=glyphs.UP_DOWN, priority=True),
        Binding("up", "scroll(-1)", show=False, priority=True),
    )

    def action_scroll(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=lines, animate=False)


def _section(heading: str, entries: Iterable[tuple[str, str]], kind: str = "") -> ComposeResult:
    cells = [
        Static(cell)
        for name, meaning in entries
        for cell in (Content.styled(name, KEY), Content(meaning))
    ]
    if cells:
        yield Static(Content.styled(heading, "bold underline"), classes="paragraph")
        yield Grid(*cells, classes=kind)


def _terms(heading: str, terms: Iterable[Term]) -> ComposeResult:
    return _section(heading, ((term.name, term.meaning) for term in terms), "terms")


class HelpScreen(ReadingScreen):
    TITLE = "Help"
    BINDINGS = bindings(Binding("question_mark,f1", "leave", show=False))

    def __init__(self, about: BaseScreen) -> None:
        super().__init__()
        self._about, self._terms = about, about.terms_shown()
        self._keys = [
            (about.app.get_key_display(key), key.tooltip or key.description)
            for key in described_keys(about)
        ]

    def compose_body(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(Content(self._about.HELP or ""), classes="paragraph")
            yield Static(Content.styled(FAIR_PLAY, "bold $text-warning"), classes="paragraph")
            yield from _section("Keys", self._keys)
            yield from _terms("Terms on that screen", self._terms)


class GlossaryScreen(ReadingScreen):
    TITLE = "Glossary"
    HELP = (
        "The terms that you came from are first. Click a term in the text to bring it to the top."
    )
    BINDINGS = bindings(Binding("g,ctrl+g", "leave", show=False))

    def __init__(self, first: Sequence[Term] = (), heading: str = "Looked up") -> None:
        super().__init__()
        self._first, self._heading = first, heading

    def compose_body(self) -> ComposeResult:
        others = (term for term in glossary() if term not in self._first)
        with VerticalScroll():
            yield from _terms(self._heading, self._first)
            yield from _terms("Other terms" if self._first else "All terms", others)

    def show_term(self, term: Term) -> None:
        self.app.switch_screen(GlossaryScreen([term]))
