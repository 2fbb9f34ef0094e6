"""A screen whose result grows as it is solved, off the UI thread."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from typing import ClassVar, Generic, TypeVar

from textual import on
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.worker import get_current_worker

from trainer.errors import PushfoldError
from trainer.tui import glyphs
from trainer.tui.screens.base import BaseScreen
from trainer.tui.widgets.bars import TitleBar
from trainer.watch import Watch

Result = TypeVar("Result")
_BAR_WIDTH = 10


class _News(Message):
    def __init__(self, run: int, apply: Callable[[], None]) -> None:
        super().__init__()
        self.run, self.apply = run, apply


class SolvingScreen(BaseScreen, Generic[Result]):
    """Fill in `steps`, which yields the result so far, and `show`. Call `action_solve`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("x,X", "stop", "Stop", tooltip="Stop solving, and keep what is there"),
        Binding("r,R", "solve", "Solve again", tooltip="Start again after stopping"),
    ]

    DOING: ClassVar[str] = "Solving"
    result: Result | None = None
    state = "solving"
    """Or `stopped`, or `done`."""
    _run = 0

    def steps(self) -> Callable[[Watch], Iterator[Result]]:
        raise NotImplementedError

    def show(self) -> None:
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        needs = {"stop": "solving", "solve": "stopped"}.get(action, self.state)
        return super().check_action(action, parameters) and needs == self.state

    def action_solve(self) -> None:
        self._run += 1
        self.result = None
        self._enter("solving")
        self._progress(0)
        work = partial(self._work, self.steps(), self._run)
        self.run_worker(work, thread=True, exclusive=True)

    def action_stop(self) -> None:
        self._run += 1
        self.workers.cancel_node(self)
        self._enter("stopped")

    @on(_News)
    def _hear(self, news: _News) -> None:
        if news.run == self._run:
            news.apply()

    def _work(self, steps: Callable[[Watch], Iterator[Result]], run: int) -> None:
        worker, shown = get_current_worker(), 0

        def watch(done: float) -> None:
            nonlocal shown
            if worker.is_cancelled:
                raise CancelledError
            if int(100 * done) > shown:
                shown = int(100 * done)
                self.post_message(_News(run, partial(self._progress, shown)))

        with suppress(CancelledError):
            try:
                for result in steps(watch):
                    self.post_message(_News(run, partial(self._grow, result)))
            except PushfoldError as error:
                self.post_message(_News(run, partial(self._fail, str(error))))
            else:
                self.post_message(_News(run, partial(self._enter, "done")))

    def _progress(self, percent: int) -> None:
        bar = (glyphs.BAR * (percent * _BAR_WIDTH // 100)).ljust(_BAR_WIDTH, glyphs.DOT)
        self.query_one(TitleBar).status = f"{self.DOING} {bar} {percent:2}%"

    def _grow(self, result: Result) -> None:
        self.result = result
        self.show()

    def _fail(self, message: str) -> None:
        self._enter("stopped")
        self.notify(message, title="Not solved", severity="error", markup=False)

    def _enter(self, state: str) -> None:
        self.state = state
        self.query_one(TitleBar).status = "Stopped" if state == "stopped" else ""
        self.refresh_bindings()
        self.show()
