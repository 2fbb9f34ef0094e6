"""A screen of numbered pages, with its keys and its row of tabs."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget
from textual.widgets import ContentSwitcher, Static

from trainer.tui import glyphs
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import MUTED, clickable, plain


def page_keys(pages: Sequence[str]) -> list[Binding]:
    tooltip = f"Turn the page (1 to {len(pages)} go straight to one)"
    return [
        Binding(
            "right,tab",
            "turn(1)",
            "Page",
            key_display=glyphs.ARROWS,
            priority=True,
            tooltip=tooltip,
        ),
        Binding("left,shift+tab", "turn(-1)", show=False, priority=True),
        *(Binding(str(key), f"page({page!r})", show=False) for key, page in enumerate(pages, 1)),
    ]


class PageTabs(Static):
    def __init__(self, pages: Sequence[str]) -> None:
        super().__init__(id="tabs")
        self._pages = pages

    def show(self, current: str) -> None:
        tabs = (
            clickable(
                plain(f" {key} {page.capitalize()} ", "bold reverse" if page == current else MUTED),
                str(key),
            )
            for key, page in enumerate(self._pages, 1)
        )
        self.update(Content(" ").join(tabs))


class PagedScreen(BaseScreen):
    """Bind `page_keys`, and compose `PageTabs` and a `ContentSwitcher` with an id for each page."""

    PAGES: ClassVar[Sequence[str]]
    tab: str
    AUTO_FOCUS = None
    DEFAULT_CSS = """
    PagedScreen {
        #body { padding: 0 1; }
        #tabs { height: 2; }
        #pages { height: 1fr; }
        #message { height: 1fr; content-align: center middle; text-align: center; }
        VerticalScroll { scrollbar-size-vertical: 1; }
    }
    """

    def action_turn(self, step: int) -> None:
        self.action_page(self.PAGES[(self.PAGES.index(self.tab) + step) % len(self.PAGES)])

    def action_page(self, tab: str) -> None:
        self.tab = self.query_one(ContentSwitcher).current = tab
        self.query_one(PageTabs).show(tab)
        page = self.query_one(f"#{tab}").walk_children(Widget, with_self=True)
        self.set_focus(next((each for each in page if each.can_focus), None))
        self.refresh_bindings()
