"""An answer's grade and cost, the reason, the working and the ranges."""

from collections.abc import Iterator
from textwrap import wrap

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.events import Resize
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static

from trainer.spots.action_grid import ActionGrid
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.explanation import SeatRange
from trainer.training.explaining.situation import action_so_far, players
from trainer.training.explaining.working import Section, Working, WorkingRow
from trainer.training.question import Question
from trainer.tui import glyphs
from trainer.tui.text import KEY, MUTED, amount, clickable, hole_cards, plain, spread
from trainer.tui.widgets.range_grid import RangeGrid, action_legend

_NARROW_GRID = 41
_RECAP_ROOM = 66
"""Beside the cards, at 80 columns."""


class WorkingView(Widget):
    DEFAULT_CSS = "WorkingView { width: 1fr; height: 16; margin-right: 2; }"

    working: reactive[Working | None] = reactive(None)
    cost = reactive("")
    rule = reactive("")
    """If there is one it comes first, and the working has the room that is left."""

    def render(self) -> Content:
        working, width = self.working, self.size.width
        if working is None:
            return Content("")
        narrow = 10 if width < 42 else 12
        sections = working.sections
        wide = max(narrow, *(len(row.in_money) + 1 for each in sections for row in each.rows))

        def line(row: WorkingRow, style: str = "") -> Content:
            figures = f"{row.in_money:>{wide}}{row.in_chips:>{narrow}}"
            left = row.label + row.chance.rjust(width - len(figures) - len(row.label))
            return Content.styled(left + figures, style)

        def table(sections: list[Section]) -> Iterator[Content]:
            for headings, rows, key_row in sections:
                yield Content.styled(glyphs.RULE * width, "$foreground 25%")
                if headings:
                    yield line(headings, MUTED)
                yield from (line(row, KEY if row is key_row else "") for row in rows)

        def note(most: int | None = None) -> list[Content]:
            lines = wrap(working.note, width, max_lines=most, placeholder=f"{glyphs.ELLIPSIS} (j)")
            return [plain(text, "$text-primary") for text in lines]

        if not self.rule:
            return Content("\n").join([*table(sections), *note()][1:])
        rule = [plain(text, "bold") for text in wrap(self.rule, width, break_on_hyphens=False)]
        rule += [plain(text, MUTED) for text in wrap(self.cost, width)]
        if len([*rule, *table(sections), *note()]) > self.size.height:
            sections = working.summary
        lines = [*rule, *table(sections)]
        return Content("\n").join([*lines, *note(max(1, self.size.height - len(lines)))])


class VerdictView(Vertical):
    """Shows any `Verdict`, fresh or from the log, in 80 × 22 or more."""

    DEFAULT_CSS = """
    VerdictView {
        height: auto; max-width: 114; padding: 0 1;
        #headline { height: 1; background: $error-muted; }
        #headline.correct { background: $success-muted; }
        #recap { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
        #reason { height: auto; min-height: 4; content-align-vertical: middle; }
        #detail { height: 16; }
        #ranges { width: 41; }
        RangeGrid { width: 100%; }
        #range-title, #legend { height: 1; }
    }
    """

    verdict: reactive[Verdict | None] = reactive(None, init=False, always_update=True)
    in_chips = reactive(False, init=False)
    shows_pool = reactive(False, init=False)
    is_exact = reactive(False, init=False)
    """Whether the solver's mix and all the working are shown, in place of the rule of thumb."""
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

    def watch_is_exact(self) -> None:
        self._range = 0
        self._redraw()

    def watch_in_chips(self) -> None:
        self._redraw()

    def watch_shows_pool(self) -> None:
        self._redraw()

    def on_resize(self, event: Resize) -> None:
        width = event.size.width
        self.query_one("#ranges").styles.width = (
            _NARROW_GRID if width < 96 else 54 if width < 112 else 67
        )

    def _redraw(self) -> None:
        verdict = self.verdict
        if verdict is None:
            return
        explanation, question = verdict.explanation, verdict.question
        index = self._range % len(explanation.ranges)
        shown = explanation.ranges[index] if index or self.is_exact else explanation.by_rule
        title = grid_title(shown.heading, index, len(explanation.ranges))
        own = shown.seat == question.seat
        headline = plain(f" {verdict.headline}", "bold")
        texts = {
            "#headline": badge(verdict) + headline,
            "#recap": self._recap(verdict),
            "#reason": plain(verdict.why),
            "#range-title": title if index else spread(title, mix_key(self.is_exact), _NARROW_GRID),
            "#legend": _legend(shown, own),
        }
        for name, text in texts.items():
            self.query_one(name, Static).update(text, layout=name == "#reason")
        self.query_one("#headline").set_class(verdict.correct, "correct")
        view, rule = self.query_one(WorkingView), explanation.rule
        view.working, view.cost = explanation.workings[verdict.response], rule.cost_text
        view.rule = "" if self.is_exact else f"Rule of thumb: {rule.text(question.hand)}"
        show_range(self.query_one(RangeGrid), shown, question.hand if own else None)

    def _recap(self, verdict: Verdict) -> Content:
        question = verdict.question
        told = plain(verdict.pool_share) if self.shows_pool else recap(question, self.in_chips)
        return Content.assemble(hole_cards(question.cards), " ", told)


def show_range(grid: RangeGrid, shown: SeatRange, marked: str | None) -> None:
    if shown.grid:
        grid.show_actions(shown.grid, marked)
    else:
        grid.show(shown.frequency, marked)


def badge(verdict: Verdict) -> Content:
    mark, colour = (glyphs.RIGHT, "success") if verdict.correct else (glyphs.WRONG, "error")
    if verdict.needs_icm or not verdict.is_graded:
        mark, colour = "?", "warning"
    return Content.styled(f" {mark} {verdict.label} ", f"bold auto on ${colour}")


def grid_title(title: str, page: int, pages: int) -> Content:
    return Content.assemble(
        (title, "bold"), " ", (glyphs.ARROWS, KEY), (f" {page + 1}/{pages}", MUTED)
    )


def mix_key(is_exact: bool) -> Content:
    return clickable(Content.assemble(("j", KEY), " Rule" if is_exact else " Mix"), "j")


def _legend(shown: SeatRange, own: bool) -> Content:
    if shown.grid:
        return _with_signs(action_legend(shown.grid), shown.grid)
    legend = "Suited above the pairs; [ ] is yours" if own else "Suited above the pairs"
    return Content.styled(legend, MUTED)


def _with_signs(legend: Content, grid: ActionGrid) -> Content:
    """Add what the dots and the blanks mean, as far as there is room."""
    kinds = {hand.kind for hand in grid.hands}
    for kind, words in (("fold", f" {glyphs.DOT} fold"), (None, "  blank: not in range")):
        if kind in kinds and legend.cell_length + len(words) <= _NARROW_GRID:
            legend += Content.styled(words, MUTED)
    return legend


def recap(question: Question, in_chips: bool) -> Content:
    """The hero's seat and the action in a line, for when the table is out of sight."""
    table, spot = players(question), question.spot
    hero = table[question.seat]
    rivals = [player for player in table if player.is_opponent and player.last_action]
    stacks = [amount(player.stack, spot, in_chips) for player in rivals]
    if not question.is_all_in_or_fold and len(rivals) > 1:
        stacks = [f"{each.position} {stack}" for each, stack in zip(rivals, stacks, strict=True)]
    seat, line = f"{hero.position}, {amount(hero.stack, spot, in_chips)}", action_so_far(question)
    whole = line + (f" ({', '.join(stacks)})" if stacks else "")
    # What doesn't fit goes without its units, and then without the stacks.
    texts = whole, _unitless(whole), line, _unitless(line).replace("raises to", "raises")
    so_far = next((text for text in texts if len(seat + text) <= _RECAP_ROOM), texts[-1])
    return Content.assemble(seat, (f"{glyphs.SEPARATOR}{so_far}", MUTED))


def _unitless(text: str) -> str:
    return text.replace(".0 bb", "").replace(" bb", "")
