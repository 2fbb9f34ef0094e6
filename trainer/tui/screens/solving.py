"""A screen for long work, which shows its progress and can be stopped."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import ClassVar, Generic, Literal, TypeAlias, TypeVar

from textual.binding import Binding

from trainer.errors import PushfoldError
from trainer.tui import glyphs
from trainer.tui.jobs import Job
from trainer.tui.keys import bindings
from trainer.tui.screens.base import BaseScreen
from trainer.watch import Watch

Result = TypeVar("Result")
Steps: TypeAlias = Callable[[Watch], Iterable[Result]]
State: TypeAlias = Literal["solving", "stopped", "done"]
_BAR_WIDTH = 10


class SolvingScreen(BaseScreen, Generic[Result]):
    """Fill in `steps` and `show`. It starts as the screen opens, unless `state` is changed."""

    BINDINGS = bindings(
        Binding("x", "stop", "Stop", tooltip="Stop solving, and keep what is there"),
        Binding("x", "solve", "Go on", tooltip="Solve again after stopping"),
    )
    DOING: ClassVar[str] = "Solving"

    result: Result | None = None
    state: State = "solving"

    @cached_property
    def _solver(self) -> Job:
        return Job(self, self._fail)

    def on_mount(self) -> None:
        if self.state == "solving":
            self.action_solve()

    def steps(self) -> Steps[Result]:
        """The work, which yields the result so far. It runs in a thread, so it uses no widget."""
        raise NotImplementedError

    def show(self) -> None:
        """Called whenever `result` or `state` changes."""
        raise NotImplementedError

    def allowed(self) -> dict[str, object]:
        return {"stop": self.state == "solving", "solve": self.state == "stopped"}

    def action_solve(self) -> None:
        self.result = None
        self._enter("solving")
        self._progress(0)
        self._solver.stream(
            self.steps(), self._grow, progress=self._progress, finished=lambda: self._enter("done")
        )

    def action_stop(self) -> None:
        self._solver.cancel()
        self._enter("stopped")

    def _progress(self, percent: int) -> None:
        bar = (glyphs.BAR * (percent * _BAR_WIDTH // 100)).ljust(_BAR_WIDTH, glyphs.DOT)
        self.sub_title = f"{self.DOING} {bar} {percent:2}%"

    def _grow(self, result: Result) -> None:
        self.result = result
        self.show()

    def _fail(self, error: PushfoldError) -> None:
        self._enter("stopped")
        self.notify(str(error), title="Not solved", severity="error", markup=False)

    def _enter(self, state: State) -> None:
        self.state = state
        self.sub_title = "Stopped" if state == "stopped" else ""
        self.refresh_bindings()
        self.show()
