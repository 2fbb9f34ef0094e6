"""The drill: wait for a question, ask it, show the verdict, and again."""

import math
from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from trainer.errors import InputError, PushfoldError
from trainer.training.drill.buttons import response_keys
from trainer.training.drill.session import Drill
from trainer.training.explaining.situation import tournament_titles
from trainer.training.ways.task import Task
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.text import TextScreen
from trainer.tui.text import plain
from trainer.tui.training.prompt import ActionButtons, PaintPrompt, Prompt, prompt_for
from trainer.tui.training.question import TALL, QuestionScreen, Stage
from trainer.tui.training.summary import summary_text
from trainer.tui.widgets.table import PokerTable

ANSWER_KEYS = [
    # The buttons show these, each under the word that fits the spot.
    Binding("a", "answer('all-in')", "All in", False, tooltip="Go all in: shove, or call"),
    Binding("r", "answer('raise')", "Raise", False, tooltip="With raises: raise"),
    Binding("c", "answer('call')", "Call", False, tooltip="Call; with raises, limp too"),
    Binding("f", "answer('fold')", "Fold", False, tooltip="Fold, or check if that is free"),
]
_HURRY, _LONGEST_BAR = 5, 30
"""Seconds on the shot clock."""


class DrillScreen(QuestionScreen):
    """`then` makes the screen that follows the last question, in place of the summary."""

    TITLE = "Drill"
    HELP = (
        "You are at the bottom of the table. Of the moves on the buttons, pick the one that wins "
        "most prize money against perfect opponents; any that is nearly as good is right too. "
        "Stacks are shown as they were before the blinds and antes, and the pot is what you can "
        "win.\n\n"
        "To paint a range: arrows move, space paints or erases, Shift and an arrow carries that "
        "on, + and - take the top hands by 1% (Page Up and Page Down by 10%), / types notation, "
        "0 clears and Enter answers. To estimate, type a number and Enter. When something "
        "changes, y says that the answer flips and n that it stays."
    )
    DEFAULT_CSS = (
        "DrillScreen #clock { height: 1; dock: bottom; text-align: center; display: none; }"
    )
    BINDINGS = bindings(
        *ANSWER_KEYS,
        Binding("space,enter", "go_on", "Next", tooltip="Go on to the next question"),
        *QuestionScreen.VERDICT_KEYS,
        Binding("z", "take_back", "Undo", tooltip="Take back your last answer, if a key slipped"),
    )

    def __init__(self, drill: Drill, then: Callable[[Drill], BaseScreen] | None = None) -> None:
        super().__init__()
        self.drill, self._then = drill, then
        self._prompt: Prompt | None = None
        self._at_end = False

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield ActionButtons()
        yield Static(id="clock")

    def on_mount(self) -> None:
        # The summary on leaving the app would give away what a drill without feedback holds back.
        if self.drill.feedback:
            self.pushfold.drills.append(self.drill)
        self.title = self.drill.title or "Drill"
        self._poll = self.set_interval(1 / 30, self._ask, pause=True)
        self._ticker = self.set_interval(0.1, self._tick, pause=True)
        self.call_next(self._ask)

    def on_unmount(self) -> None:
        self.drill.close()

    def on_screen_suspend(self) -> None:
        self.drill.hidden()

    def on_screen_resume(self) -> None:
        self._enter(self.stage)

    def allowed(self) -> dict[str, object]:
        # With feedback, the verdict was the time to notice a slip.
        is_in_time = self.stage == "judged" or not self.drill.feedback
        return super().allowed() | {
            "go_on": self.stage == "judged" or self._at_end,
            "take_back": self.drill.can_take_back and is_in_time,
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action != "answer":
            return super().check_action(action, parameters)
        # With raises the keys are left to the buttons, which may say Check or Limp.
        two_way = self.drill.task is not None and not self.drill.task.question.raises
        return two_way and parameters[0] in self._offered.values() and not self.too_small

    @property
    def _offered(self) -> dict[str, str]:
        """The response for each key, while the action buttons are up."""
        task = self.drill.task
        if task is None or self.stage != "asking" or self._prompt:
            return {}
        return response_keys(task.question)

    def on_key(self, event: events.Key) -> None:
        # The bindings name each key's usual meaning. Here f may check, and c or a stand for both.
        if response := self._offered.get(event.key.lower()):
            event.stop()
            event.prevent_default()
            self.action_answer(response)

    def on_prompt_ready(self) -> None:
        self._enter(self.stage)

    def on_prompt_responded(self, event: Prompt.Responded) -> None:
        if prompt := self._prompt:
            try:
                self.action_answer(event.response)
            except InputError as error:
                prompt.show_error(str(error))

    def action_answer(self, response: str) -> None:
        verdict = self.drill.answer(response)
        if verdict is None:
            return
        self._drop_prompt()
        if self.drill.feedback:
            self._judge(verdict)
        else:
            self._ask()
        self._warn_if_unsaved()

    def action_take_back(self) -> None:
        if self.drill.take_back():
            self._drop_prompt()
            self._ask()
            self.app.clear_notifications()
            again = "" if self.drill.feedback else " Here is the question again."
            self.notify(f"That answer no longer counts.{again}", title="Taken back", timeout=2)
            self._warn_if_unsaved()

    def action_go_on(self) -> None:
        if self.drill.finished:
            self.action_leave()
        else:
            self._ask()

    def action_leave(self) -> None:
        then = self._then if self.drill.finished else None
        self._poll.stop()
        self._ticker.stop()
        self.drill.close()
        if then is None:
            summary = TextScreen("Summary", summary_text(self.drill), help="How your drill went.")
            worth_showing = self.drill.feedback and self.drill.score.answered
            self.pushfold.leave(self, summary if worth_showing else None)
        elif self.is_active:
            self.pushfold.replace(self, then(self.drill))

    def _warn_if_unsaved(self) -> None:
        if self.drill.save_error:
            message = f"{self.drill.save_error}\nIt will be tried again with your next answer."
            self.app.clear_notifications()
            self.notify(message, title="This answer is not saved", severity="error", markup=False)

    def _ask(self) -> None:
        self._poll.pause()
        try:
            self.drill.ask()
        except PushfoldError as error:
            self._wait(plain(str(error), "$text-error"))
            return
        self._at_end = self.drill.finished
        if self.drill.task:
            self._pose(self.drill.task)
        elif self._at_end:
            self._wait(Content("That was the last question. Press space to see how you did."))
        else:
            self._wait_for_solver("the next table", self.drill.supply.progress)
            self._poll.resume()

    def _pose(self, task: Task) -> None:
        question = task.question
        review = "Review" if task.asking.source == "review" else ""
        titles = filter(None, (self.drill.title, review, *tournament_titles(question)))
        self.title = glyphs.SEPARATOR.join(titles)
        self._prompt = prompt = prompt_for(task)
        self._seat(task)
        self.query_one(ActionButtons).question = question
        if prompt:
            self.query_one("#body").mount(prompt)
        if task.excuse:
            self.notify(f"{task.excuse}, so choose an action.", timeout=3)
        self._enter("asking")

    def _drop_prompt(self) -> None:
        if self._prompt:
            self.set_focus(None)
            self._prompt.display = False
            self._prompt.remove()
            self._prompt = None

    def _enter(self, stage: Stage) -> None:
        super()._enter(stage)
        asking = stage == "asking"
        self.query_one(ActionButtons).display = asking and self._prompt is None
        if isinstance(self._prompt, PaintPrompt) and self.app.size.height < TALL:
            self.query_one(PokerTable).display = False
        self.sub_title = self._status()
        self.query_one(ActionButtons).set_class(self._show_clock() is not None, "timed")
        if self.too_small:
            self.drill.hidden()
        elif asking:
            # Keys typed ahead arrive before the question is painted, and must not answer it.
            self.call_after_refresh(self._painted, self.drill.task)

    def _painted(self, task: Task) -> None:
        if task is not self.drill.task or not self.is_active or self.too_small:
            return
        if self._prompt and not self._prompt.is_mounted:
            return
        self.drill.shown()
        if self._prompt:
            self._prompt.activate()
        if self.drill.seconds_left is not None:
            self._ticker.resume()

    def _tick(self) -> None:
        left = self._show_clock()
        if left is None:
            self._ticker.pause()
        elif left == 0:
            self.action_answer(self._offered["f"])

    def _show_clock(self) -> int | None:
        """The seconds left, if there is a clock. They stand in a bar that shrinks with them."""
        clock, seconds = self.query_one("#clock", Static), self.drill.seconds_left
        left = math.ceil(seconds) if seconds is not None and self.stage == "asking" else None
        clock.display = left is not None
        if left is not None:
            bar = glyphs.BAR * min(left, _LONGEST_BAR)
            style = "bold $text-error" if left <= _HURRY else "bold $text-primary"
            clock.update(Content.styled(f"{bar} {left} s to act {bar}", style), layout=False)
        return left

    def _status(self) -> str:
        drill, score = self.drill, self.drill.score
        parts = ["NOT SAVED"] if drill.save_error else []
        if drill.length:
            parts.append(
                f"{min(drill.done + (self.stage == 'asking'), drill.length)}/{drill.length}"
            )
            parts += [f"{score.correct} correct"] if drill.feedback and score.answered else []
        elif drill.feedback and score.answered:
            parts += [f"{score.correct}/{score.answered} correct", f"streak {score.streak}"]
        return glyphs.SEPARATOR.join(parts)
