"""A drill: questions one after another, each answer stored before its verdict is given."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from trainer.errors import StoreError
from trainer.store.database import Database
from trainer.training.answer import Answer
from trainer.training.dealing.asking import DealtQuestion
from trainer.training.drill.clock import Clock
from trainer.training.drill.rules_kept import RuleKept, rules_kept
from trainer.training.drill.supply import Supply
from trainer.training.drill.verdict import Verdict
from trainer.training.progress.log import record_answer, take_back
from trainer.training.progress.scores import Score
from trainer.training.question import Question
from trainer.training.ways.prepare import prepare
from trainer.training.ways.task import Task
from trainer.watch import Watch

READY_AHEAD = 12
WORST_KEPT = 3


@dataclass(frozen=True)
class DrillSummary:
    score: Score
    worst: tuple[Verdict, ...]
    """The costliest wrong decisions, dearest first."""
    unsaved: int
    save_error: str
    rules: tuple[RuleKept, ...] = ()
    """After practice at one table."""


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
        self._database, self._done_before, self._shot_clock = database, done, shot_clock
        self._ends_with_rules = ends_with_rules
        self._supply = Supply(
            lambda watch: (prepare(dealt, watch) for dealt in source(watch)), READY_AHEAD
        )
        self.task: Task | None = None
        """What is being asked."""
        self._put_off: list[Task] = []
        self._clock = Clock()
        self._counted: list[_Entry] = []
        self._last: _Entry | None = None
        self._unsaved: deque[_Entry] = deque()
        self.save_error = ""
        """Why answers are waiting to be stored; empty when all of them are."""

    @property
    def progress(self) -> float:
        """How far along the question being solved is."""
        return self._supply.progress

    @property
    def done(self) -> int:
        return self._done_before + len(self._counted)

    @property
    def finished(self) -> bool:
        if self.length is not None and self.done >= self.length:
            return True
        return self.task is None and not self._put_off and self._supply.exhausted

    @property
    def answers(self) -> list[Answer]:
        """Those of this sitting that count, oldest first."""
        return [entry.answer for entry in self._counted]

    @property
    def score(self) -> Score:
        """Every way of asking counts as right or wrong; EV lost is that of decisions alone."""
        costs = (verdict.cost_bb for verdict in self._decisions())
        return Score.of(costs, (entry.verdict.correct for entry in self._counted))

    @property
    def summary(self) -> DrillSummary:
        wrong = [verdict for verdict in self._decisions() if not verdict.correct]
        worst = sorted(wrong, key=lambda verdict: -verdict.cost_bb)[:WORST_KEPT]
        rules = rules_kept(self._decisions()) if self._ends_with_rules else ()
        return DrillSummary(self.score, tuple(worst), len(self._unsaved), self.save_error, rules)

    @property
    def seconds_left(self) -> float | None:
        """On the shot clock, if this question has one."""
        if not self._shot_clock or self.task is None or self.task.asking.way != "decide":
            return None
        return max(0.0, self._shot_clock - self._clock.seconds)

    @property
    def can_take_back(self) -> bool:
        """Only the latest answer can be, and only if a key gave it."""
        return self._last is not None and not self._last.verdict.timed_out

    def ask(self) -> Question | None:
        """The question to answer, or None while it is being solved. It never waits."""
        if self.task is None and not self.finished:
            self.task = self._put_off.pop() if self._put_off else self._supply.take()
        return self.task.explanation.question if self.task else None

    def shown(self) -> None:
        """Say that the player can see the question: the clock runs, and answers count."""
        if self.task:
            self._clock.start()

    def hidden(self) -> None:
        """Say that the question is out of sight, until it is `shown` again."""
        self._clock.pause()

    def answer(self, response: str) -> Verdict | None:
        """Store and grade a response. With no question showing, nothing happens.

        One that can't be read is an `InputError`, and the question stays.
        """
        if self.task is None or not self._clock.running:
            return None
        late = self.seconds_left == 0
        if late:
            response = self.task.explanation.question.options[0].action.kind
        verdict = Verdict(self.task, response, timed_out=late)
        self._last = _Entry(verdict, verdict.to_answer(self._clock.seconds))
        self.task, self._clock = None, Clock()
        self._counted.append(self._last)
        self._unsaved.append(self._last)
        self._save()
        return verdict

    def take_back(self) -> bool:
        """Stop the latest answer counting. If its verdict was never shown, it is asked again."""
        entry = self._last
        if entry is None or not self.can_take_back:
            return False
        self._last, entry.taken_back = None, True
        self._counted.pop()
        if entry not in self._unsaved:
            self._unsaved.append(entry)
        self._save()
        if not self.feedback:
            self._put_off += [self.task] if self.task else []
            self.task, self._clock = entry.verdict.task, Clock()
        return True

    def close(self) -> None:
        self._supply.close()
        self._save()

    def _decisions(self) -> list[Verdict]:
        return [entry.verdict for entry in self._counted if entry.answer.asking.way == "decide"]

    def _save(self) -> None:
        """What could not be written earlier is tried again, in order."""
        try:
            while self._unsaved:
                entry = self._unsaved[0]
                entry.uid = entry.uid or record_answer(self._database, entry.answer)
                if entry.taken_back:
                    take_back(self._database, entry.uid)
                self._unsaved.popleft()
        except StoreError as error:
            self.save_error = str(error)
        else:
            self.save_error = ""
