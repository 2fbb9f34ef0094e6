"""A hand's gain as an opponent's range widens or a stack changes."""

from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from trainer.study.sensitivity import Curve, Sweep, trace
from trainer.text.form_field import FormField
from trainer.tui.screens.solving import SolvingScreen, Steps
from trainer.tui.study.gain_plot import FLIP, NOW, GainPlot
from trainer.tui.text import KEY, MUTED, plain
from trainer.tui.widgets.form import Row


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
