"""The first screen: the menu, and the player's scores so far."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList, Static

from trainer.errors import StoreError
from trainer.services.stats import Stats, read_stats
from trainer.training.figures import percent
from trainer.training.kinds import KINDS
from trainer.tui import glyphs
from trainer.tui.menu import MENU
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.help import FAIR_PLAY
from trainer.tui.text import KEY, MUTED, plain


class HomeScreen(BaseScreen):
    TITLE = "Home"
    HELP = (
        "pushfold trains the all-in-or-fold decisions that decide tournaments. Pick a drill: every "
        "answer is graded in prize money and explained, and your scores are kept."
    )
    DEFAULT_CSS = """
    HomeScreen {
        #body { align: center middle; }
        #body > * { width: 64; }
        #logo { color: $text-accent; text-align: center; }
        .aside { color: $foreground 62%; text-align: center; }
        #scores { margin: 1 0; padding: 0 3; }
        OptionList, OptionList:focus {
            height: auto; max-height: 12; margin-top: 1; padding: 0 1;
            border: round $panel-lighten-2; background: $background; background-tint: transparent;
            & > .option-list--option-highlighted { background: $panel; color: $foreground; }
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "select", "Start", tooltip="Open the highlighted entry (Enter does too)"),
        *(
            Binding(entry.key, f"open({index})", entry.title, tooltip=entry.title, show=False)
            for index, entry in enumerate(MENU)
        ),
    ]

    def compose_body(self) -> ComposeResult:
        yield Static(Content(glyphs.LOGO), id="logo")
        yield Static("All in or fold, for prize money", classes="aside")
        yield OptionList(
            *(
                Content.assemble(
                    (f" {entry.key}  ", KEY), (f"{entry.title:15}", "bold"), (entry.summary, MUTED)
                )
                for entry in MENU
            )
        )
        yield Static(id="scores")
        yield Static(FAIR_PLAY, classes="aside")

    def on_screen_resume(self) -> None:
        try:
            scores = _scores(read_stats(self.pushfold.database))
        except StoreError as error:
            scores = plain(str(error), "$text-error")
        self.query_one("#scores", Static).update(scores)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_open(event.option_index)

    def action_select(self) -> None:
        self.query_one(OptionList).action_select()

    def action_open(self, index: int) -> None:
        # A repeated key can arrive after the first has opened its screen.
        if self.is_active and not self.too_small:
            self.app.push_screen(MENU[index].screen(self.pushfold.database))


def _scores(stats: Stats) -> Content:
    if not stats.overall.answered:
        return Content("No answers yet. Press space for your first question.")
    rows = {KINDS[kind].title: score for kind, score in stats.by_kind.items() if kind in KINDS}
    lines = [
        Content.styled(f"{'Answered':>24}{'Correct':>9}{'bb lost/100':>14}{'Streak':>9}", MUTED)
    ]
    for name, score in {**rows, "Overall": stats.overall}.items():
        figures = f"{percent(score.accuracy):>9}{score.lost_per_100:>14.1f}{score.streak:>9}"
        style = "bold" if score is stats.overall else ""
        lines.append(Content.styled(f"{name:14}{score.answered:>10,}{figures}", style))
    return Content("\n").join(lines)
