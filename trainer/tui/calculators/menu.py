"""The calculators' menu."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList

from trainer.tui.calculators.offered import CALCULATORS
from trainer.tui.lazy import lazy_screen
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import KEY, MUTED


class CalculatorsScreen(BaseScreen):
    TITLE = "Calculators"
    HELP = "Each result follows what you type. Every calculator is a command too."
    DEFAULT_CSS = """
    CalculatorsScreen {
        #body { align: center middle; }
        OptionList, OptionList:focus {
            width: 76; padding: 1 2; border: round $panel-lighten-2; background: $background;
            & > .option-list--option-highlighted { background: $panel; color: $foreground; }
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Open", tooltip="Open the one marked", priority=True),
        *(
            Binding(
                f"{each.key},{each.key.upper()}",
                f"open({index})",
                each.title,
                tooltip=each.summary,
                show=False,
            )
            for index, each in enumerate(CALCULATORS)
        ),
    ]

    def compose_body(self) -> ComposeResult:
        yield OptionList(
            *(
                Content.assemble(
                    (f" {each.key}  ", KEY), (f"{each.title:18}", "bold"), (each.summary, MUTED)
                )
                for each in CALCULATORS
            )
        )

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_open(event.option_index)

    def action_open(self, index: int | None = None) -> None:
        if self.is_active:
            each = CALCULATORS[
                self.query_one(OptionList).highlighted or 0 if index is None else index
            ]
            self.pushfold.open(lazy_screen(each.screen))
