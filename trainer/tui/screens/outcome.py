"""A screen for work whose outcome, or what went wrong, is a text that scrolls."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from trainer.errors import PushfoldError
from trainer.tui.keys import bindings, both_ways
from trainer.tui.screens.form import FormScreen
from trainer.tui.screens.solving import SolvingScreen, Steps
from trainer.tui.text import MUTED, error_text, plain
from trainer.watch import Watch


class OutcomeScreen(FormScreen, SolvingScreen[Content]):
    """A form above the outcome of its `work`. Fill in that and `make_form`, and bind `submit`."""

    DEFAULT_CSS = """
    OutcomeScreen {
        #body { padding: 0 1; }
        Form { margin: 0; max-height: 55%; overflow-y: auto; }
        #panel { height: 1fr; padding: 0 1; border-top: solid $panel-lighten-2; }
        #panel > #news { margin: 0; padding: 0; }
        #news.stale { text-opacity: 50%; }
    }
    """
    BINDINGS = bindings(
        Binding("ctrl+x", "stop", "Stop", tooltip="Stop long work", priority=True),
        *both_ways("pagedown", "pageup", "page", "More", "PgDn", "Scroll on (PgUp goes back)"),
    )
    typed: Mapping[str, str] | None = None
    """The form's values when the work last began."""

    def work(self, typed: Mapping[str, str], watch: Watch) -> Content:
        """Runs in a thread, so it touches no widget. `watch` raises once it is cancelled."""
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield self.make_form()
        advice = Static(Content.styled(self.advice, MUTED), id="news")
        yield VerticalScroll(advice, id="panel", can_focus=False)

    def submit(self, typed: dict[str, str]) -> None:
        self.action_solve()

    def steps(self) -> Steps[Content]:
        self.after_typing(None)
        typed = self.typed = self.form.values
        return lambda watch: [self.work(typed, watch)]

    def show(self) -> None:
        self.query_one("#news").set_class(self.state == "solving", "stale")
        if self.state != "solving":
            self.form.show_error(None)
            self.say(self.result or plain("Stopped. Enter starts again.", MUTED))

    def _fail(self, error: PushfoldError) -> None:
        self._enter("done")
        # The focus stays where it is: the player may be typing.
        row = self.form.show_error(error, focus=False)
        # A long form scrolls, so the row that is marked may be out of sight.
        self.say(error_text(f"{row.field.label}: {error}" if row else error))

    def action_page(self, step: int) -> None:
        panel = self.query_one("#panel")
        panel.scroll_relative(y=step * max(1, panel.size.height - 1), animate=False)
