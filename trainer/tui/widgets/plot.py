"""A chart of lines and marks, in the theme's colours. Its library is slow to load."""

import math
from collections.abc import Sequence
from itertools import count

from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget


class _Labels(NumericAxisFormatter):
    def __init__(self, pattern: str) -> None:
        self._pattern = pattern

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [self._pattern.format(tick) for tick in ticks]


class Plot(PlotWidget, can_focus=False):
    DEFAULT_CSS = """
    Plot { height: 1fr; & > .plot--tick { color: $foreground 62%; text-style: none; } }
    """

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id, allow_pan_and_zoom=False)

    def begin(self, across: Sequence[float], up: Sequence[float], label: str = "{:.12g}") -> None:
        """Clear it, and give the axes these ticks. `label` is the format of those across."""
        self.clear()
        widest = max(len(f"{tick:.12g}") for tick in up)
        self.margin_top, self.margin_bottom, self.margin_left = 0, 2, max(6, widest + 2)
        self.set_x_formatter(_Labels(label))
        self.set_y_formatter(_Labels("{:.12g}"))
        self.set_xlimits(across[0], across[-1])
        self.set_ylimits(up[0], up[-1])
        self.set_xticks(across)
        self.set_yticks(up)

    def line(self, x: Sequence[float], y: Sequence[float], colour: str) -> None:
        self.plot(x, y, self.app.theme_variables[colour][:7], HiResMode.BRAILLE)

    def mark(self, x: float, y: float, sign: str, colour: str) -> None:
        self.scatter([x], [y], sign, f"bold {self.app.theme_variables[colour][:7]}")


def round_ticks(low: float, high: float) -> list[int]:
    """A few round figures that take in both ends. The plot's own crowd a small chart.

    >>> round_ticks(1130, 2090), round_ticks(0, 0)
    ([1000, 1500, 2000, 2500], [0, 1])
    """
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if 4 * step >= high - low)
    first = math.floor(low / step)
    return [step * tick for tick in range(first, max(first + 1, math.ceil(high / step)) + 1)]
