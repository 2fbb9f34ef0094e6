"""A hand's gain against an opponent's range or a stack."""

from collections.abc import Sequence

from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget

from trainer.study.sensitivity import Curve
from trainer.tui import glyphs
from trainer.tui.training.record_charts import round_ticks

NOW, FLIP = glyphs.CHIP, "X"


class _Labels(NumericAxisFormatter):
    def __init__(self, pattern: str) -> None:
        self._pattern = pattern

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [self._pattern.format(tick) for tick in ticks]


class GainPlot(PlotWidget, can_focus=False):
    DEFAULT_CSS = "GainPlot { & > .plot--tick { color: $foreground 62%; text-style: none; } }"

    def __init__(self) -> None:
        super().__init__(allow_pan_and_zoom=False)

    def on_mount(self) -> None:
        self.margin_top, self.margin_bottom, self.margin_left = 0, 2, 7
        self.set_y_formatter(_Labels("{:g}"))

    def show(self, curve: Curve | None) -> None:
        self.clear()
        self.visible = curve is not None
        if curve is None:
            return
        colour = {name: value[:7] for name, value in self.app.theme_variables.items()}
        x, y = [each.at for each in curve.points], [each.gain_bb for each in curve.points]
        ranged = curve.sweep.range_at is not None
        across = [fifth / 5 for fifth in range(6)] if ranged else round_ticks(0, max(25, x[-1]))
        up = [tick / 100 for tick in round_ticks(100 * min(0, *y), 100 * max(0, *y))]
        self.set_x_formatter(_Labels("{:.0%}" if ranged else "{:g} bb"))
        self.set_xlimits(across[0], across[-1])
        self.set_ylimits(up[0], up[-1])
        self.set_xticks(across)
        self.set_yticks(up)
        self.plot([0, across[-1]], [0, 0], colour["secondary"], HiResMode.BRAILLE)
        self.plot(x, y, colour["success"], HiResMode.BRAILLE)
        for flip in curve.flips:
            self.scatter([flip.at], [0], FLIP, f"bold {colour['error']}")
        self.scatter([curve.now.at], [curve.now.gain_bb], NOW, f"bold {colour['accent']}")
