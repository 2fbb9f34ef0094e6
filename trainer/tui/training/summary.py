"""How a drill went. The same text is printed in the terminal when the app closes."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from trainer.text.figures import percent
from trainer.training.drill.rules_kept import RuleKept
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
    for kept in summary.rules:
        lines += _rule_lines(kept)
    worst = () if summary.rules else summary.worst
    if worst:
        lines.append(Content.styled("\nCostliest mistakes", KEY))
    for verdict in worst:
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


def _rule_lines(kept: RuleKept) -> list[Content]:
    lines = [Content.styled(f"\nThe rule: {kept.title}", KEY), Content(kept.rule)]
    if kept.broken:
        lines.append(Content.styled("Where you broke it", "bold"))
        lines += [Content.styled(f"  {slip}", "$text-error") for slip in kept.broken]
    if kept.harmless:
        lines.append(plain(f"You left it, and were right too: {', '.join(kept.harmless)}", MUTED))
    if not (kept.broken or kept.harmless):
        lines.append(Content.styled("You kept to it on every hand.", "$text-success"))
    return lines


class SummaryScreen(BaseScreen):
    TITLE = "Summary"
    HELP = "How the drill that you have just left went."
    DEFAULT_CSS = """
    SummaryScreen {
        #body { align: center middle; }
        VerticalScroll {
            width: 72; height: auto; max-height: 100%; padding: 1 3; scrollbar-size-vertical: 1;
            border: round $panel-lighten-2; background: $surface;
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,enter", "go_on", "Go on", tooltip="Go back to where you began the drill")
    ]

    def __init__(self, summary: DrillSummary) -> None:
        super().__init__()
        self._summary = summary

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(Static(summary_text(self._summary), id="summary"))

    def action_go_on(self) -> None:
        self.action_leave()
