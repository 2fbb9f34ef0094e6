"""How a drill went. The same text is printed in the terminal when the app closes."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from trainer.text.figures import percent
from trainer.training.drill.session import DrillSummary
from trainer.training.explaining.situation import action_so_far, option_name
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import KEY, MUTED, plain


def summary_text(summary: DrillSummary) -> Content:
    score = summary.score
    if not score.answered:
        return Content("No questions answered.")
    figures = {
        "Answered": f"{score.answered:,}",
        "Correct": f"{score.correct:,} ({percent(score.accuracy)})",
        "EV lost": f"{score.lost_per_100:.1f} bb per 100 decisions",
        "Best streak": f"{score.best_streak:,}",
    }
    lines = [Content.styled("Drill summary", KEY)]
    lines += [Content.assemble((f"  {name:13}", MUTED), value) for name, value in figures.items()]
    if summary.worst:
        lines.append(Content.styled("\nCostliest mistakes", KEY))
    for verdict in summary.worst:
        question = verdict.question
        lines.append(
            Content.assemble(
                (f"  {verdict.cost_bb:5.2f} bb", "$text-error"),
                (f"  {question.hand:3} in {question.spot.positions[question.seat]}", "bold"),
                f" is a {option_name(question, question.best)}",
                (f"  ({action_so_far(question)})", MUTED),
            )
        )
    if summary.unsaved:
        warning = f"{summary.unsaved} of these answers could not be saved: {summary.save_error}"
        lines += [Content(""), plain(warning, "bold $text-error")]
    return Content("\n").join(lines)


class SummaryScreen(BaseScreen):
    TITLE = "Summary"
    HELP = "How the drill that you have just left went."
    DEFAULT_CSS = """
    SummaryScreen {
        #body { align: center middle; }
        #summary { width: 72; padding: 1 3; border: round $panel-lighten-2; background: $surface; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,enter", "go_on", "Home", tooltip="Go on to the home screen")
    ]

    def __init__(self, summary: DrillSummary) -> None:
        super().__init__()
        self._summary = summary

    def compose_body(self) -> ComposeResult:
        yield Static(summary_text(self._summary), id="summary")

    def action_go_on(self) -> None:
        self.action_leave()
