"""Pictures of a player's record: trends, a calendar, and errors by starting hand."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from textual.content import Content
from textual.widget import Widget
from textual_plot import HiResMode, PlotWidget

from trainer.cards.hands import HANDS
from trainer.training.decisions import Tally
from trainer.tui import glyphs
from trainer.tui.text import MUTED
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.range_grid import FOLDED

_BUSY = (1, 10, 25, 50)
_LOOSE = "bold $text-error on $error-muted"
_TIGHT = "bold $text-primary on $primary-muted"
_BOTH = "bold $text-warning on $warning-muted"
_CLEAN = "$text-success on $surface"


class Trend(PlotWidget, can_focus=False):
    DEFAULT_CSS = """
    Trend { & > .plot--tick { color: $foreground 62%; text-style: none; } }
    """

    def __init__(self, id: str) -> None:
        super().__init__(id=id, allow_pan_and_zoom=False)

    def on_mount(self) -> None:
        self.margin_top, self.margin_bottom, self.margin_left = 0, 1, 6

    def show(self, x: Sequence[int], lines: Sequence[tuple[Sequence[float], str]]) -> None:
        """Each line comes with the name of a theme colour. Later lines are drawn on top."""
        self.clear()
        for values, colour in lines:
            self.plot(x, values, self.app.theme_variables[colour][:7], HiResMode.BRAILLE)
        heights = [value for values, _ in lines for value in values]
        self.set_xlimits(0, max(10, x[-1]))
        self.set_ylimits(min(heights), max(*heights, min(heights) + 10))


class Calendar(Widget):
    """A column for each week that fits, up to a year."""

    DEFAULT_CSS = "Calendar { height: 9; text-wrap: nowrap; }"

    _answers: Mapping[str, int] = {}
    _today = date.min

    def show(self, answers: Mapping[str, int], today: date) -> None:
        self._answers, self._today = answers, today
        self.refresh()

    def render(self) -> Content:
        if self._today == date.min:
            return Content("")
        weeks = max(1, min(53, (self.size.width - 6) // 2))
        canvas = Canvas(2 * weeks + 6, 9)
        first = self._today - timedelta(self._today.weekday(), weeks=weeks - 1)
        for offset in range((self._today - first).days + 1):
            day, (week, row) = first + timedelta(offset), divmod(offset, 7)
            if week == 0 and row % 2 == 0:
                canvas.write(0, row + 1, f"{day:%a}", MUTED)
            if row == 0 and day.day <= 7:
                canvas.write(4 + 2 * week, 0, f"{day:%b}", MUTED)
            level = sum(self._answers.get(day.isoformat(), 0) >= least for least in _BUSY)
            mark = (glyphs.SHADES[level - 1], "$success") if level else (glyphs.DOT, MUTED)
            canvas.write(4 + 2 * week, row + 1, *mark)
        canvas.write(4, 8, "Answers a day", MUTED)
        for index, (shade, least) in enumerate(zip(glyphs.SHADES, _BUSY, strict=True)):
            canvas.write(19 + 7 * index, 8, shade, "$success")
            canvas.write(21 + 7 * index, 8, f"{least}+", MUTED)
        return canvas.content()


def error_grid(tallies: Mapping[str, Tally]) -> Content:
    """The 13 × 13 grid, with a sign after each hand that was misplayed."""
    canvas = Canvas(13 * 6, 13)
    for index, hand in enumerate(HANDS):
        row, column = divmod(index, 13)
        text, style = f" {glyphs.DOT}", FOLDED
        if tally := tallies.get(hand):
            errors = tally.too_loose + tally.too_tight
            sign, style = {
                (False, False): ("", _CLEAN),
                (True, False): ("+", _LOOSE),
                (False, True): ("-", _TIGHT),
                (True, True): ("±", _BOTH),
            }[tally.too_loose > 0, tally.too_tight > 0]
            text = f"{hand}{sign}{min(errors, 9) or ''}"
        canvas.write(6 * column, row, text.ljust(5), style)
    key = Content.assemble(
        ("+2", _LOOSE),
        " twice too loose   ",
        ("-1", _TIGHT),
        " once too tight   ",
        ("±", _BOTH),
        " both   ",
        ("AA", _CLEAN),
        f" right   {glyphs.DOT} not asked",
    )
    return Content.assemble(canvas.content(), "\n\n", key)
