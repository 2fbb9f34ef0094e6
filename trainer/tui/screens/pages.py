"""A screen of numbered pages, with its keys and its row of tabs."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget
from textual.widgets import ContentSwitcher, Static

from trainer.tui import glyphs
from trainer.tui.keys import both_ways
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import MUTED, clickable, plain


def page_keys(pages: Sequence[str]) -> list[Binding]:
    tooltip = f"Turn the page (1 to {len(pages)} go straight to one)"
    return [
        *both_ways("right,tab", "left,shift+tab", "turn", "Page", glyphs.ARROWS, tooltip),
        *(Binding(str(key), f"page({page!r})", show=False) for key, page in enumerate(pages, 1)),
    ]


class PagedScreen(BaseScreen):
    """Bind `page_keys`, and fill in `compose_pages`."""

    PAGES: ClassVar[Sequence[str]]
    tab: str
    AUTO_FOCUS = None
    DEFAULT_CSS = """
    PagedScreen {
        #body { padding: 0 1; }
        #tabs { height: 2; }
        #pages { height: 1fr; }
    }
    """

    def compose_body(self) -> ComposeResult:
        yield Static(id="tabs")
        with ContentSwitcher(id="pages", initial="message"):
            yield Static(f"Reading{glyphs.ELLIPSIS}", id="message", classes="notice")
            yield from self.compose_pages()

    def compose_pages(self) -> ComposeResult:
        """A widget for each of `PAGES`, which is its id."""
        raise NotImplementedError

    def say(self, message: str) -> None:
        """In place of the pages."""
        self.write("message", plain(message))
        self.query_one(ContentSwitcher).current = "message"

    def action_turn(self, step: int) -> None:
        self.action_page(self.PAGES[(self.PAGES.index(self.tab) + step) % len(self.PAGES)])

    def action_page(self, tab: str) -> None:
        self.tab = self.query_one(ContentSwitcher).current = tab
        tabs = []
        for key, name in enumerate(self.PAGES, 1):
            style = "bold reverse" if name == tab else MUTED
            tabs.append(clickable(plain(f" {key} {name.capitalize()} ", style), str(key)))
        self.write("tabs", Content(" ").join(tabs))
        page = self.query_one(f"#{tab}").walk_children(Widget, with_self=True)
        self.set_focus(next((each for each in page if each.can_focus), None))
        self.refresh_bindings()
