"""Pages to read: a screen's help, and the glossary."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid
from textual.content import Content
from textual.widgets import Static

from trainer.training.explaining.glossary import Term, glossary
from trainer.tui.keys import bindings, described_keys
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.text import TextScreen
from trainer.tui.text import KEY

FAIR_PLAY = "For study only: poker sites forbid tools like this during play."


class _Reference(TextScreen):
    DEFAULT_CSS = """
    _Reference {
        #body > #frame { width: 100%; max-width: 100; height: 100%; border: none; }
        .paragraph { margin-top: 1; }
        Grid { grid-size: 2; grid-columns: 19 1fr; grid-rows: auto; height: auto; }
        Grid.terms { grid-gutter: 1 0; }
    }
    """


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


class HelpScreen(_Reference):
    BINDINGS = bindings(Binding("question_mark,f1", "leave", show=False))

    def __init__(self, about: BaseScreen) -> None:
        text = Content.assemble(f"\n{about.help}\n\n", (FAIR_PLAY, "bold $text-warning"))
        keys = (
            (about.app.get_key_display(key), key.tooltip or key.description)
            for key in described_keys(about)
        )
        terms = _terms("Terms on that screen", about.terms_shown())
        super().__init__("Help", text, *_section("Keys", keys), *terms)


class GlossaryScreen(_Reference):
    HELP = (
        "The terms that you came from are first. Click a term in the text to bring it to the top."
    )
    BINDINGS = bindings(Binding("g,ctrl+g", "leave", show=False))

    def __init__(self, first: Sequence[Term] = (), heading: str = "Looked up") -> None:
        others = (term for term in glossary() if term not in first)
        rest = _terms("Other terms" if first else "All terms", others)
        super().__init__("Glossary", *_terms(heading, first), *rest)

    def show_term(self, term: Term) -> None:
        self.app.switch_screen(GlossaryScreen([term]))
