"""Menus: lists of screens, each opened by its letter."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList

from trainer.tui.keys import bindings
from trainer.tui.lazy import Opener
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import KEY, MUTED
from trainer.tui.widgets.lists import Lines


class MenuEntry(NamedTuple):
    key: str
    """Any letter but g and q, which every screen has."""
    title: str
    summary: str
    screen: Opener


def menu_keys(entries: Sequence[MenuEntry]) -> list[BindingType]:
    """For a screen whose `action_open` takes an entry's index."""
    return bindings(
        *(
            Binding(key, f"open({index})", title, tooltip=title, show=False)
            for index, (key, title, _, _) in enumerate(entries)
        )
    )


class MenuScreen(BaseScreen):
    """Set `ENTRIES`, and `BINDINGS` to their `menu_keys`."""

    ENTRIES: ClassVar[Sequence[MenuEntry]]
    DEFAULT_CSS = """
    MenuScreen {
        #body { align: center middle; }
        #body > Lines { width: 78; height: auto; padding: 1 1; }
    }
    """

    def compose_body(self) -> ComposeResult:
        yield Lines(
            *(
                Content.assemble((f" {key}  ", KEY), (f"{title:16}", "bold"), (summary, MUTED))
                for key, title, summary, _ in self.ENTRIES
            )
        )

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_open(event.option_index)

    def action_open(self, index: int) -> None:
        if self.is_active:
            self.pushfold.open(self.ENTRIES[index].screen)
