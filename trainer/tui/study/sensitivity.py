"""A hand's gain as an opponent's range widens or a stack changes."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static
from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget

from trainer.study.sensitivity import Curve, Sweep, trace
from trainer.text.form_field import FormField
from trainer.tui import glyphs
from trainer.tui.screens.solving import SolvingScreen, Steps
from trainer.tui.text import KEY, MUTED, plain
from trainer.tui.training.record_charts import round_ticks
from trainer.tui.widgets.form import Row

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


class SensitivityScreen(SolvingScreen[Curve]):
    TITLE = "What if"
    HELP = (
        "The curve is what the hand gains by going all in rather than folding, in big blinds' "
        "worth: above zero it goes all in. A range narrows by its worst hands and widens by the "
        "best of the rest, while nobody adapts. For a stack, everybody adapts: each point is a "
        "new equilibrium. Stacks that leave you no decision are left out."
    )
    DEFAULT_CSS = """
    SensitivityScreen {
        #body { padding: 0 1; }
        #method { padding: 0 1; }
        GainPlot { height: 1fr; }
        #words { height: auto; min-height: 3; padding: 0 1; }
    }
    """

    def __init__(self, options: list[Sweep]) -> None:
        super().__init__()
        self._sweeps = {sweep.subject: sweep for sweep in options}
        self._sweep = options[0]

    def compose_body(self) -> ComposeResult:
        options = {subject: subject for subject in self._sweeps}
        yield Row(FormField("vary", "Vary", "Gain in bb: above 0, go all in", options=options))
        yield Static(id="method")
        yield GainPlot()
        yield Static(id="words")

    def on_mount(self) -> None:
        self.title = f"{self.TITLE}: {self._sweep.heading}"
        self.action_solve()

    def on_row_changed(self) -> None:
        self._sweep = self._sweeps[self.query_one(Row).value]
        self.action_solve()

    def steps(self) -> Steps[Curve]:
        return partial(trace, self._sweep)

    def show(self) -> None:
        curve, lines = self.result, []
        self.write("method", plain(self._sweep.method, MUTED))
        self.query_one(GainPlot).show(curve)
        if curve:
            lines.append(Content.assemble((f"{NOW} ", KEY), curve.now_text))
        # Half a curve would say that the answer never flips.
        if curve and self.state == "done":
            mark = f"{FLIP} " if curve.flips else "  "
            lines.append(Content.assemble((mark, "bold $text-error"), (curve.flips_text, "bold")))
        self.write("words", Content("\n").join(lines))
