"""A drill: questions one after another, each answer stored before its verdict is given."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from time import monotonic

from trainer.errors import StoreError
from trainer.store.database import Database
from trainer.training.answer import Answer
from trainer.training.dealing.asking import DealtQuestion
from trainer.training.drill.supply import Supply
from trainer.training.drill.verdict import Verdict
from trainer.training.progress.log import record_answer, take_back
from trainer.training.progress.scores import Score
from trainer.training.question import Question
from trainer.training.ways.prepare import prepare
from trainer.training.ways.task import Task
from trainer.watch import Watch

READY_AHEAD = 12


@dataclass(eq=False)
class _Entry:
    verdict: Verdict
    answer: Answer
    uid: str | None = None
    """None until it is stored."""
    taken_back: bool = False


class Drill:
    """Asks whatever `source(watch)` yields. Solving and explaining start at once, on a thread.

    It ends with its source, or when `length` answers count, of which `done` were given earlier.
    Without `feedback` no verdict is shown. `shot_clock` is the seconds allowed for each
    decision, after which the hand is folded or checked.
    """

    def __init__(
        self,
        database: Database,
        source: Callable[[Watch], Iterable[DealtQuestion]],
        *,
        title: str = "",
        length: int | None = None,
        done: int = 0,
        feedback: bool = True,
        shot_clock: float | None = None,
        ends_with_rules: bool = False,
    ) -> None:
        self.title, self.length, self.feedback = title, length, feedback
        self._database, self._shot_clock = database, shot_clock
        self.done = done
        self.ends_with_rules = ends_with_rules
        self.supply = Supply(
            lambda watch: (prepare(dealt, watch) for dealt in source(watch)), READY_AHEAD
        )
        self.task: Task | None = None
        """What is being asked."""
        self._shown_at: float | None = None
        self._seconds_before = 0.0
        self._put_off: list[Task] = []
        self._counted: list[_Entry] = []
        self.can_take_back = False
        """Only the latest answer can be, and only if a key gave it."""
        self.unsaved: deque[_Entry] = deque()
        self.save_error = ""
        """Why answers are waiting to be stored; empty when all of them are."""

    @property
    def finished(self) -> bool:
        if self.length is not None and self.done >= self.length:
            return True
        return self.task is None and not self._put_off and self.supply.exhausted

    @property
    def decisions(self) -> list[Verdict]:
        """The choices of action in this sitting that count, oldest first."""
        return [entry.verdict for entry in self._counted if entry.answer.asking.way == "decide"]

    @property
    def score(self) -> Score:
        """Every way of asking counts as right or wrong; EV lost is that of decisions alone."""
        costs = (verdict.cost_bb for verdict in self.decisions)
        return Score(costs, (entry.verdict.correct for entry in self._counted))

    @property
    def seconds_left(self) -> float | None:
        """On the shot clock, if this question has one."""
        if not self._shot_clock or self.task is None or self.task.asking.way != "decide":
            return None
        return max(0.0, self._shot_clock - self._seconds)

    def ask(self) -> Question | None:
        """The question to answer, or None while it is being solved. It never waits."""
        if self.task is None and not self.finished:
            self._set_task(self._put_off.pop() if self._put_off else self.supply.take())
        return self.task.question if self.task else None

    def shown(self) -> None:
        """Say that the player can see the question: the clock runs, and answers count."""
        if self.task and self._shown_at is None:
            self._shown_at = monotonic()

    def hidden(self) -> None:
        """Say that the question is out of sight, until it is `shown` again."""
        self._seconds_before, self._shown_at = self._seconds, None

    def answer(self, response: str) -> Verdict | None:
        """Store and grade a response. With no question showing, nothing happens.

        One that can't be read is an `InputError`, and the question stays.
        """
        if self.task is None or self._shown_at is None:
            return None
        late = self.seconds_left == 0
        if late:
            response = self.task.question.options[0].action.kind
        verdict = Verdict(self.task, response, timed_out=late)
        entry = _Entry(verdict, verdict.to_answer(self._seconds))
        self._set_task(None)
        self._counted.append(entry)
        self.done += 1
        self.can_take_back = not late
        self.unsaved.append(entry)
        self._save()
        return verdict

    def take_back(self) -> bool:
        """Stop the latest answer counting. If its verdict was never shown, it is asked again."""
        if not self.can_take_back:
            return False
        entry = self._counted.pop()
        self.done -= 1
        self.can_take_back, entry.taken_back = False, True
        if entry not in self.unsaved:
            self.unsaved.append(entry)
        self._save()
        if not self.feedback:
            self._put_off += [self.task] if self.task else []
            self._set_task(entry.verdict.task)
        return True

    def close(self) -> None:
        self.supply.close()
        self._save()

    def _set_task(self, task: Task | None) -> None:
        self.task, self._shown_at, self._seconds_before = task, None, 0.0

    @property
    def _seconds(self) -> float:
        """The thinking time, which runs only while the question can be seen."""
        since_shown = 0 if self._shown_at is None else monotonic() - self._shown_at
        return self._seconds_before + since_shown

    def _save(self) -> None:
        """What could not be written earlier is tried again, in order."""
        self.save_error = ""
        try:
            while self.unsaved:
                entry = self.unsaved[0]
                entry.uid = entry.uid or record_answer(self._database, entry.answer)
                if entry.taken_back:
                    take_back(self._database, entry.uid)
                self.unsaved.popleft()
        except StoreError as error:
            self.save_error = str(error)
