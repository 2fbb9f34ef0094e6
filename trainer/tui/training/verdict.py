"""The verdict on any way of asking: its grade, the reason, the figures and the ranges."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from textwrap import wrap

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.events import Resize
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static

from trainer.reports.sheets import Sheet
from trainer.spots.action_grid import ActionGrid
from trainer.text.figures import percent
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.explanation import SeatRange
from trainer.training.explaining.situation import Situation, action_so_far
from trainer.training.explaining.working import Section, Working, WorkingRow
from trainer.training.question import Question
from trainer.training.ways.change import Change
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.paint import TOO_LOOSE, TOO_TIGHT, Miss, Paint
from trainer.tui import glyphs
from trainer.tui.text import KEY, MUTED, amount, card_faces, key_label, plain, spread
from trainer.tui.widgets.range_grid import Cell, RangeGrid, action_legend

_NARROW_GRID, _WIDER_GRID, _WIDEST_GRID = 41, 54, 67
_RECAP_ROOM = 66
"""Beside the cards, at 80 columns."""
_LOOSE = Cell(sign="+", style="bold auto on $error")
_TIGHT = Cell(sign="-", style="bold auto on $primary")
_HANDS_NAMED = 9


class WorkingView(Widget):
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
        WorkingView { width: 1fr; height: 100%; margin-right: 2; }
        #figures { width: 1fr; height: 100%; margin-right: 1; }
        #ranges { width: 41; }
        RangeGrid { width: 100%; }
        #range-title, #legend { height: 1; }
        WorkingView, &.decide #figures, &.estimate #ranges { display: none; }
        &.decide WorkingView { display: block; }
        &.paint #ranges { min-width: 54; }
        &.estimate #figures { content-align-horizontal: center; padding-top: 1; }
    }
    """

    page = 0
    """How far the grid has been turned, from the player's own range to each opponent's."""
    shows_pool = False
    is_exact = False
    """Whether the solver's mix and all the working are shown, in place of the rule of thumb."""

    def compose(self) -> ComposeResult:
        yield Static(id="recap")
        yield Static(id="headline")
        yield Static(id="reason")
        with Horizontal(id="detail"):
            yield WorkingView()
            yield Static(id="figures")
            with Vertical(id="ranges"):
                yield Static(id="range-title")
                yield RangeGrid()
                yield Static(id="legend")

    def on_resize(self, event: Resize) -> None:
        width = event.size.width
        self.query_one("#ranges").styles.width = (
            _NARROW_GRID if width < 96 else _WIDER_GRID if width < 112 else _WIDEST_GRID
        )

    def show(self, verdict: Verdict, in_chips: bool) -> None:
        task, question, way = verdict.task, verdict.question, verdict.task.asking.way
        if not self.has_class(way):
            self.set_classes(way)
        score = percent(verdict.mark.credit)
        match task:
            case Paint():
                headline = task.headline(f"{100 * verdict.cost_bb:.1f}", score)
                self._show_painted(task, verdict.response)
            case Estimate(figure=figure):
                headline = task.headline(task.write(task.read(verdict.response)), score)
                self._write("reason", plain(figure.prompt, MUTED) + "\n" + plain(figure.moral))
                self._write("figures", _table(figure.steps, total=True))
            case Change():
                headline = task.headline(verdict.response)
                self._show_change(task)
            case _:
                headline = verdict.headline
                self._show_decision(verdict)
        recap = _recap(question, in_chips)
        if self.shows_pool and way == "decide":
            recap = plain(verdict.pool_share)
        if way in ("decide", "change"):
            recap = card_faces(question.cards) + " " + recap
        self._write("recap", recap)
        self._write("headline", _badge(verdict) + plain(f" {headline}", "bold"))
        self.query_one("#headline").set_class(verdict.correct, "correct")

    def _write(self, id: str, text: Content) -> None:
        self.query_one(f"#{id}", Static).update(text, layout=id == "reason")

    def _show_decision(self, verdict: Verdict) -> None:
        explanation, question = verdict.explanation, verdict.question
        self._write("reason", plain(verdict.why))
        view, rule = self.query_one(WorkingView), explanation.rule
        view.working, view.cost = explanation.workings[verdict.response], rule.cost_text
        view.rule = "" if self.is_exact else verdict.task.rule_text
        page = self.page % len(explanation.ranges)
        shown = explanation.ranges[page] if page or self.is_exact else explanation.by_rule
        self._show_range(shown, question.hand if shown.seat == question.seat else None)
        self._title_range(shown.heading, len(explanation.ranges), offers_mix=page == 0)

    def _show_painted(self, task: Paint, response: str) -> None:
        painted, rule = task.read(response), plain(task.explanation.rule.text(), "bold")
        self._write("reason", plain(task.reason(f"{painted.percent:.1f}%")) + "\n" + rule)
        loose, tight = task.misses(painted)
        misses = _miss(TOO_LOOSE, _LOOSE, loose), _miss(TOO_TIGHT, _TIGHT, tight)
        self._write("figures", Content("\n\n").join(misses))
        hero = task.question.seat
        own = SeatRange(hero, "You painted", painted.by_hand)
        others = (each for each in task.explanation.ranges if each.seat != hero)
        ranges = own, task.best_range(is_exact=self.is_exact), *others
        shown = ranges[self.page % len(ranges)]
        flags = dict.fromkeys(loose.hands, _LOOSE) | dict.fromkeys(tight.hands, _TIGHT)
        cells = {hand: flag._replace(text=hand) for hand, flag in flags.items()}
        self._show_range(shown, None, cells if shown is own else None)
        self._title_range(shown.heading, len(ranges), offers_mix=True)

    def _show_change(self, task: Change) -> None:
        before, after = task.versions.items()
        when, shown = before if self.page % 2 else after
        self._write("reason", plain(task.story, KEY) + "\n" + plain(f"{when}: {shown.reason}"))
        self._write("figures", _table(task.figures))
        own = replace(shown.ranges[0], title=f"{shown.ranges[0].title} {when.lower()}", grid=None)
        self._show_range(own, shown.question.hand)
        self._title_range(own.heading, 2, offers_mix=False)

    def _show_range(
        self, shown: SeatRange, held: str | None, flagged: dict[str, Cell] | None = None
    ) -> None:
        if shown.grid:
            self.query_one(RangeGrid).show_actions(shown.grid, held)
            self._write("legend", _legend(shown.grid))
        else:
            self.query_one(RangeGrid).show(shown.frequency, held, flagged)
            yours = "; [ ] is yours" if held else ""
            self._write("legend", plain(f"Suited above the pairs{yours}", MUTED))

    def _title_range(self, heading: str, pages: int, *, offers_mix: bool) -> None:
        turned = f" {self.page % pages + 1}/{pages}"
        title = Content.assemble((heading, "bold"), " ", (glyphs.ARROWS, KEY), (turned, MUTED))
        if offers_mix:
            width = _WIDER_GRID if self.has_class("paint") else _NARROW_GRID
            title = spread(title, key_label("j", "Rule" if self.is_exact else "Mix"), width)
        self._write("range-title", title)


def _badge(verdict: Verdict) -> Content:
    mark, colour = (glyphs.RIGHT, "success") if verdict.correct else (glyphs.WRONG, "error")
    if verdict.needs_icm or not verdict.is_graded:
        mark, colour = "?", "warning"
    return Content.styled(f" {mark} {verdict.label} ", f"bold auto on ${colour}")


def _table(rows: Sequence[Sequence[str]], *, total: bool = False) -> Content:
    """With `total`, the last row stands out under a rule."""
    headings, *body = Sheet("", rows).table
    lines = [Content.styled(headings, MUTED), *map(Content, body)]
    if total:
        rule = Content.styled(glyphs.RULE * len(headings), "$foreground 25%")
        lines[-1:] = rule, lines[-1].stylize(KEY)
    return Content("\n").join(lines)


def _miss(name: str, flag: Cell, miss: Miss) -> Content:
    heading = Content.assemble((f" {flag.sign} ", flag.style), (f" {name}", "bold"))
    if not miss.hands:
        return Content.assemble(heading, ("\nNo hand", MUTED))
    more = len(miss.hands) - _HANDS_NAMED
    named = " ".join(miss.hands[:_HANDS_NAMED]) + (f" and {more} more" if more > 0 else "")
    return Content.assemble(heading, f"\n{100 * miss.cost_bb:.1f} bb per 100\n", (named, MUTED))


def _legend(grid: ActionGrid) -> Content:
    """What the letters mean, and the dots and blanks as far as there is room."""
    legend, kinds = action_legend(grid), {hand.kind for hand in grid.hands}
    for kind, words in (("fold", f" {glyphs.DOT} fold"), (None, "  blank: not in range")):
        if kind in kinds and legend.cell_length + len(words) <= _NARROW_GRID:
            legend += Content.styled(words, MUTED)
    return legend


def _recap(question: Question, in_chips: bool) -> Content:
    """The hero's seat and the action in a line, for when the table is out of sight."""
    table, spot = Situation.of(question).players, question.spot
    hero = table[question.seat]
    rivals = [player for player in table if player.is_opponent and player.last_action]
    stacks = [amount(player.stack, spot, in_chips) for player in rivals]
    if question.raises and len(rivals) > 1:
        stacks = [f"{each.position} {stack}" for each, stack in zip(rivals, stacks, strict=True)]
    seat, line = f"{hero.position}, {amount(hero.stack, spot, in_chips)}", action_so_far(question)
    whole = line + (f" ({', '.join(stacks)})" if stacks else "")
    # What doesn't fit goes without its units, and then without the stacks.
    texts = whole, _unitless(whole), line, _unitless(line).replace("raises to", "raises")
    so_far = next((text for text in texts if len(seat + text) <= _RECAP_ROOM), texts[-1])
    return Content.assemble(seat, (f"{glyphs.SEPARATOR}{so_far}", MUTED))


def _unitless(text: str) -> str:
    return text.replace(".0 bb", "").replace(" bb", "")
