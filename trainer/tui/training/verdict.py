"""An answer's grade and cost, the reason, the working and the ranges."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.events import Resize
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static

from trainer.text.figures import percent
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.explanation import Explanation
from trainer.training.explaining.situation import (
    Status,
    action_so_far,
    option_name,
    players,
)
from trainer.training.explaining.working import Working, WorkingRow, stake_figures
from trainer.training.question import Question
from trainer.tui import glyphs
from trainer.tui.text import KEY, MUTED, amount, hole_cards, plain
from trainer.tui.widgets.range_grid import RangeGrid

_MOST_ROWS = 7
"""With this many rows of figures, the working has no room for its last rule."""


class WorkingView(Widget):
    DEFAULT_CSS = "WorkingView { width: 1fr; height: 15; margin-right: 2; }"

    working: reactive[Working | None] = reactive(None)

    def render(self) -> Content:
        working, width = self.working, self.size.width
        if working is None:
            return Content("")
        narrow = 10 if width < 42 else 12
        wide = max(narrow, *(len(line.in_money) + 1 for line in working.outcomes))

        def row(line: WorkingRow, style: str = "") -> Content:
            figures = f"{line.in_money:>{wide}}{line.in_chips:>{narrow}}"
            left = line.label + line.chance.rjust(width - len(figures) - len(line.label))
            return Content.styled(left + figures, style)

        rule = Content.styled(glyphs.RULE * width, "$foreground 25%")
        rows = len(working.outcomes) + len(working.others) + len(working.equities)
        return Content("\n").join(
            [
                row(WorkingRow("", "Chance", "Prize", "Chips"), MUTED),
                *(row(line) for line in working.outcomes),
                rule,
                row(working.all_in),
                *(row(line) for line in working.others),
                row(working.fold),
                row(working.gain, KEY),
                rule,
                *(row(line) for line in working.equities),
                *([rule] if rows < _MOST_ROWS else []),
                Content.styled(working.chips_alone, "$text-primary"),
            ]
        )


class VerdictView(Vertical):
    """Shows any `Verdict`, fresh or from the log, in 80 × 21 or more."""

    DEFAULT_CSS = """
    VerdictView {
        height: auto; max-width: 114; padding: 0 1;
        #headline { height: 1; background: $error-muted; }
        #headline.correct { background: $success-muted; }
        #recap { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
        #reason { height: auto; min-height: 4; content-align-vertical: middle; }
        #detail { height: 15; }
        #ranges { width: 40; }
        RangeGrid { width: 100%; }
        #range-title, #legend { height: 1; }
    }
    """

    verdict: reactive[Verdict | None] = reactive(None, init=False, always_update=True)
    in_chips = reactive(False, init=False)
    _range = 0

    def compose(self) -> ComposeResult:
        yield Static(id="recap")
        yield Static(id="headline")
        yield Static(id="reason")
        with Horizontal(id="detail"):
            yield WorkingView()
            with Vertical(id="ranges"):
                yield Static(id="range-title")
                yield RangeGrid()
                yield Static(id="legend")

    def flip(self, step: int) -> None:
        """Turn the grid to the next player's range, or the last one's."""
        self._range += step
        self._redraw()

    def watch_verdict(self) -> None:
        self._range = 0
        self._redraw()

    def watch_in_chips(self) -> None:
        self._redraw()

    def on_resize(self, event: Resize) -> None:
        width = event.size.width
        self.query_one("#ranges").styles.width = 40 if width < 96 else 53 if width < 112 else 66

    def _redraw(self) -> None:
        verdict = self.verdict
        if verdict is None:
            return
        explanation, question = verdict.explanation, verdict.question
        index = self._range % len(explanation.ranges)
        shown = explanation.ranges[index]
        own = shown.seat == question.seat
        title = f"{shown.title}: {percent(shown.share, 1)}"
        legend = "Suited above the pairs; [ ] is yours" if own else "Suited above the pairs"
        texts = {
            "#headline": _headline(verdict),
            "#recap": _recap(verdict, self.in_chips),
            "#reason": _why(explanation),
            "#range-title": grid_title(title, index, len(explanation.ranges)),
            "#legend": Content.styled(legend, MUTED),
        }
        for name, text in texts.items():
            self.query_one(name, Static).update(text, layout=name == "#reason")
        self.query_one("#headline").set_class(verdict.correct, "correct")
        self.query_one(WorkingView).working = explanation.working
        self.query_one(RangeGrid).show(shown.frequency, question.hand if own else None)


def badge(verdict: Verdict, label: str) -> Content:
    mark, colour = (glyphs.RIGHT, "success") if verdict.correct else (glyphs.WRONG, "error")
    return Content.styled(f" {mark} {label} ", f"bold auto on ${colour}")


def grid_title(title: str, page: int, pages: int) -> Content:
    return Content.assemble((title, "bold"), (f"  {page + 1}/{pages}", MUTED))


def _why(explanation: Explanation) -> Content:
    reason, note = plain(explanation.reason), explanation.model_note
    return Content.assemble(reason, "\n", plain(note, "$text-primary")) if note else reason


def _headline(verdict: Verdict) -> Content:
    question = verdict.question
    choice = option_name(question, question.option(verdict.response))
    sizes = stake_figures(question, verdict.response)
    return Content.assemble(
        badge(verdict, "Time up" if verdict.timed_out else verdict.grade.label),
        (f" {choice.capitalize()} {'costs' if verdict.cost_bb else 'gains'} ", "bold"),
        (glyphs.SEPARATOR.join(sizes), "bold"),
    )


def _recap(verdict: Verdict, in_chips: bool) -> Content:
    question = verdict.question
    return Content.assemble(
        hole_cards(question.cards),
        " ",
        recap(question, in_chips),
        (glyphs.SEPARATOR, MUTED),
        (f"best: {option_name(question, question.best)}", "bold"),
    )


def recap(question: Question, in_chips: bool) -> Content:
    """The hero's seat and the action in a line, for when the table is out of sight."""
    table, spot = players(question), question.spot
    hero = table[question.seat]
    shovers = [player for player in table if player.status is Status.ALL_IN]
    stacks = " and ".join(amount(player.stack, spot, in_chips) for player in shovers)
    so_far = f"{action_so_far(question)} ({stacks})" if stacks else action_so_far(question)
    return Content.assemble(
        f"{hero.position}, {amount(hero.stack, spot, in_chips)}",
        (f"{glyphs.SEPARATOR}{so_far}", MUTED),
    )
