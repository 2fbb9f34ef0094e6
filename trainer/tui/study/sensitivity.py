"""A hand's gain as an opponent's range widens or a stack changes."""

from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from trainer.study.sensitivity import Curve, Sweep, trace
from trainer.text.form_field import FormField
from trainer.tui import glyphs
from trainer.tui.screens.solving import SolvingScreen, Steps
from trainer.tui.text import KEY, MUTED, plain
from trainer.tui.widgets.form import Row
from trainer.tui.widgets.plot import Plot, round_ticks

NOW, FLIP = glyphs.CHIP, "X"


def _draw(plot: Plot, curve: Curve) -> None:
    x, y = [each.at for each in curve.points], [each.gain_bb for each in curve.points]
    ranged = curve.sweep.range_at is not None
    across = [fifth / 5 for fifth in range(6)] if ranged else round_ticks(0, max(25, x[-1]))
    up = [tick / 100 for tick in round_ticks(100 * min(0, *y), 100 * max(0, *y))]
    plot.begin(across, up, "{:.0%}" if ranged else "{:g} bb")
    plot.line([0, across[-1]], [0, 0], "secondary")
    plot.line(x, y, "success")
    for flip in curve.flips:
        plot.mark(flip.at, 0, FLIP, "error")
    plot.mark(curve.now.at, curve.now.gain_bb, NOW, "accent")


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
        #words { height: auto; min-height: 3; padding: 0 1; }
    }
    """

    def __init__(self, options: list[Sweep]) -> None:
        super().__init__()
        self._sweeps = {sweep.subject: sweep for sweep in options}
        self._sweep = options[0]
        self.title = f"{self.TITLE}: {self._sweep.heading}"

    def compose_body(self) -> ComposeResult:
        options = {subject: subject for subject in self._sweeps}
        yield Row(FormField("vary", "Vary", "Gain in bb: above 0, go all in", options=options))
        yield Static(id="method")
        yield Plot()
        yield Static(id="words")

    def on_row_changed(self) -> None:
        self._sweep = self._sweeps[self.query_one(Row).value]
        self.action_solve()

    def steps(self) -> Steps[Curve]:
        return partial(trace, self._sweep)

    def show(self) -> None:
        curve, lines = self.result, []
        self.write("method", plain(self._sweep.method, MUTED))
        self.query_one(Plot).visible = curve is not None
        if curve:
            _draw(self.query_one(Plot), curve)
            lines.append(Content.assemble((f"{NOW} ", KEY), curve.now_text))
        # Half a curve would say that the answer never flips.
        if curve and self.state == "done":
            mark = f"{FLIP} " if curve.flips else "  "
            lines.append(Content.assemble((mark, "bold $text-error"), (curve.flips_text, "bold")))
        self.write("words", Content("\n").join(lines))
