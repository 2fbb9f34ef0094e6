"""The results of a painted range, an estimate and a change. Each fits 80 × 22."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from trainer.reports.sheets import Sheet
from trainer.text.figures import percent
from trainer.training.drill.verdict import Verdict
from trainer.training.ways.change import Change
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.paint import Miss, Paint
from trainer.tui import glyphs
from trainer.tui.text import KEY, MUTED, hole_cards, plain
from trainer.tui.training.verdict import badge, grid_title, mix_key, recap, show_range
from trainer.tui.widgets.range_grid import Cell, RangeGrid, action_legend

_LOOSE = Cell(sign="+", style="bold auto on $error")
_TIGHT = Cell(sign="-", style="bold auto on $primary")
_HANDS_NAMED = 9


class ResultView(Vertical):
    DEFAULT_CSS = """
    ResultView {
        height: auto; max-width: 100; padding: 0 1;
        .headline { height: 1; background: $error-muted; }
        .headline.correct { background: $success-muted; }
        .line { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
        .reason { height: auto; min-height: 3; content-align-vertical: middle; }
        .detail { height: auto; }
        .figures { width: 1fr; }
        .range { width: 40; margin-left: 2; }
        .range.named { width: 54; }
        RangeGrid { width: 100%; }
    }
    """

    def __init__(self, verdict: Verdict, in_chips: bool, page: int, is_exact: bool) -> None:
        """`page` counts the turns of the grid."""
        super().__init__()
        self._verdict, self._page, self._is_exact = verdict, page, is_exact
        self._recap = recap(verdict.question, in_chips)

    def _headline(self, text: str) -> Static:
        verdict = self._verdict
        line = badge(verdict) + plain(f" {text}", "bold")
        return Static(line, classes="headline correct" if verdict.correct else "headline")


class PaintResult(ResultView):
    def compose(self) -> ComposeResult:
        task, verdict = self._verdict.task, self._verdict
        assert isinstance(task, Paint)
        painted, hero = task.read(verdict.response), verdict.question.seat
        others = (each for each in task.explanation.ranges if each.seat != hero)
        ranges = task.best_range(is_exact=self._is_exact), *others
        loose, tight = task.misses(painted)
        page = self._page % (len(ranges) + 1)
        grid = RangeGrid()
        if page:
            shown = ranges[page - 1]
            title = shown.heading
            show_range(grid, shown, None)
        else:
            title = f"You painted {painted.percent:.1f}%"
            flags = dict.fromkeys(loose.hands, _LOOSE) | dict.fromkeys(tight.hands, _TIGHT)
            cells = {hand: flag._replace(text=hand) for hand, flag in flags.items()}
            grid.show(painted.by_hand, flagged=cells)
        yield Static(self._recap, classes="line")
        score = percent(verdict.mark.credit)
        yield self._headline(task.headline(f"{100 * verdict.cost_bb:.1f}", score))
        rule = plain(task.explanation.rule.text(), "bold")
        yield Static(plain(task.reason(f"{painted.percent:.1f}%")) + "\n" + rule, classes="reason")
        with Horizontal(classes="detail"):
            misses = _miss("Too loose", _LOOSE, loose), _miss("Too tight", _TIGHT, tight)
            yield Static(Content("\n\n").join(misses), classes="figures")
            with Vertical(classes="range named"):
                yield Static(
                    grid_title(title, page, len(ranges) + 1) + "  " + mix_key(self._is_exact)
                )
                yield grid
                if page and shown.grid:
                    yield Static(action_legend(shown.grid))


class EstimateResult(ResultView):
    DEFAULT_CSS = """
    EstimateResult {
        & > .reason { margin: 1 0; min-height: 2; }
        & > .steps { height: auto; content-align-horizontal: center; }
    }
    """

    def compose(self) -> ComposeResult:
        task, verdict = self._verdict.task, self._verdict
        assert isinstance(task, Estimate)
        figure = task.figure
        yield Static(self._recap, classes="line")
        guess = task.write(task.read(verdict.response))
        yield self._headline(task.headline(guess, percent(verdict.mark.credit)))
        lesson = Content.assemble(plain(figure.prompt, MUTED), "\n", plain(figure.moral))
        yield Static(lesson, classes="reason")
        yield Static(_table(Sheet("", figure.steps), total=True), classes="steps")


class ChangeResult(ResultView):
    def compose(self) -> ComposeResult:
        task = self._verdict.task
        assert isinstance(task, Change)
        before, after = task.explanation, task.after
        yield Static(
            Content.assemble(hole_cards(before.question.cards), " ", self._recap), classes="line"
        )
        yield self._headline(task.headline(self._verdict.response))
        page = self._page % 2
        shown, when = ((after, "After"), (before, "Before"))[page]
        yield Static(plain(task.story, KEY), classes="line")
        yield Static(plain(f"{when}: {shown.reason}"), classes="reason")
        with Horizontal(classes="detail"):
            yield Static(_table(Sheet("", task.figures)), classes="figures")
            with Vertical(classes="range"):
                own, grid = shown.ranges[0], RangeGrid()
                grid.show(own.frequency, shown.question.hand)
                title = f"{own.title} {when.lower()}: {percent(own.share, 1)}"
                yield Static(grid_title(title, page, 2))
                yield grid


RESULTS: dict[str, type[ResultView]] = {
    "paint": PaintResult,
    "estimate": EstimateResult,
    "change": ChangeResult,
}


def _table(sheet: Sheet, *, total: bool = False) -> Content:
    """With `total`, the last row stands out under a rule."""
    headings, *rows = sheet.table
    lines = [Content.styled(headings, MUTED), *map(Content, rows)]
    if total:
        rule = Content.styled(glyphs.RULE * len(headings), "$foreground 25%")
        lines[-1:] = rule, lines[-1].stylize(KEY)
    return Content("\n").join(lines)


def _miss(name: str, flag: Cell, miss: Miss) -> Content:
    heading = Content.assemble((f" {flag.sign} ", flag.style), (f" {name}", "bold"))
    if not miss.hands:
        return Content.assemble(heading, ("\nNo hand", MUTED))
    more = len(miss.hands) - _HANDS_NAMED
    return Content.assemble(
        heading,
        f"\n{100 * miss.cost_bb:.1f} bb per 100\n",
        (" ".join(miss.hands[:_HANDS_NAMED]) + (f" and {more} more" if more > 0 else ""), MUTED),
    )
