"""Pictures of a player's record: trends, and errors by starting hand."""

import math
from collections.abc import Mapping, Sequence
from itertools import count

from textual.content import Content
from textual_plot import HiResMode, PlotWidget

from trainer.cards.hands import HANDS
from trainer.training.progress.plays import ErrorTally
from trainer.tui import glyphs
from trainer.tui.text import MUTED
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.range_grid import FOLDED

_LOOSE = "bold $text-error on $error-muted"
_TIGHT = "bold $text-primary on $primary-muted"
_BOTH = "bold $text-warning on $warning-muted"
_CLEAN = "$text-success on $surface"
_COSTLIEST = 6


class TrendPlot(PlotWidget, can_focus=False):
    DEFAULT_CSS = """
    TrendPlot { & > .plot--tick { color: $foreground 62%; text-style: none; } }
    """

    def __init__(self, id: str) -> None:
        super().__init__(id=id, allow_pan_and_zoom=False)

    def on_mount(self) -> None:
        self.margin_top, self.margin_bottom, self.margin_left = 0, 2, 6

    def show(self, x: Sequence[int], lines: Sequence[tuple[Sequence[float], str]]) -> None:
        """Each line comes with the name of a theme colour. Later lines are drawn on top."""
        self.clear()
        for values, colour in lines:
            self.plot(x, values, self.app.theme_variables[colour][:7], HiResMode.BRAILLE)
        # The last line sets the scale: a wide interval at the start would flatten it.
        heights = [*lines[-1][0], *(values[-1] for values, _ in lines)]
        across, up = round_ticks(x[0], x[-1]), round_ticks(min(heights), max(heights))
        self.set_xlimits(across[0], across[-1])
        self.set_ylimits(up[0], up[-1])
        self.set_xticks(across)
        self.set_yticks(up)


def round_ticks(low: float, high: float) -> list[int]:
    """A few round figures that take in both ends. The plot's own crowd a small chart.

    >>> round_ticks(1130, 2090), round_ticks(0, 0)
    ([1000, 1500, 2000, 2500], [0, 1])
    """
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if 4 * step >= high - low)
    first = math.floor(low / step)
    return [step * tick for tick in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def error_grid(tallies: Mapping[str, ErrorTally]) -> Content:
    """The 13 × 13 grid, with a sign after each hand that was misplayed, and the costliest."""
    canvas = Canvas(13 * 6, 13)
    for index, hand in enumerate(HANDS):
        row, column = divmod(index, 13)
        text, style = f" {glyphs.DOT}", FOLDED
        if tally := tallies.get(hand):
            errors = tally.too_loose + tally.too_tight
            sign, style = {
                (False, False): ("", _CLEAN),
                (True, False): (glyphs.LOOSE, _LOOSE),
                (False, True): (glyphs.TIGHT, _TIGHT),
                (True, True): (glyphs.LOOSE_AND_TIGHT, _BOTH),
            }[tally.too_loose > 0, tally.too_tight > 0]
            text = f"{hand}{sign}{min(errors, 9) or ''}"
        canvas.write(6 * column, row, text.ljust(5), style)
    key = Content.assemble(
        (f"{glyphs.LOOSE}2", _LOOSE),
        " twice too loose   ",
        (f"{glyphs.TIGHT}1", _TIGHT),
        " once too tight   ",
        (glyphs.LOOSE_AND_TIGHT, _BOTH),
        " both   ",
        ("AA", _CLEAN),
        f" right   {glyphs.DOT} too few",
    )
    lost = {hand: tally.lost_bb for hand, tally in tallies.items() if tally.lost_bb}
    worst = sorted(lost, key=lambda hand: -lost[hand])[:_COSTLIEST]
    listed = glyphs.SEPARATOR.join(f"{hand} {lost[hand]:.1f}" for hand in worst)
    costliest = [Content.assemble(("Most bb lost  ", MUTED), listed)] if worst else []
    return Content("\n\n").join([canvas.content(), key, *costliest])
