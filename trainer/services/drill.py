"""A drill: questions one after another, each answer stored before its verdict is given."""

import secrets
import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from trainer.errors import StoreError
from trainer.services.supply import Supply
from trainer.solver.equilibrium import Watch
from trainer.store.answers import record_answer
from trainer.store.database import Database
from trainer.training.dealer import deal
from trainer.training.dealt import Dealt
from trainer.training.explanation import Explanation, explain
from trainer.training.grading import Grade, grade
from trainer.training.question import Action, Question
from trainer.training.scores import Score

READY_AHEAD = 12
WORST_KEPT = 3


@dataclass(frozen=True)
class Verdict:
    """An answer, new or past, with all that is needed to show it."""

    explanation: Explanation
    choice: Action

    @property
    def question(self) -> Question:
        return self.explanation.question

    @property
    def correct(self) -> bool:
        return self.grade is Grade.RIGHT

    @property
    def cost_bb(self) -> float:
        return self.question.cost(self.choice) / self.question.spot.blind_worth

    @property
    def grade(self) -> Grade:
        return grade(self.cost_bb)

    @property
    def pool_share(self) -> float:
        """What lies between the two choices, as a fraction of the prizes still to be paid."""
        return abs(self.question.gain) / sum(self.question.spot.prizes)


@dataclass(frozen=True)
class Summary:
    score: Score
    worst: tuple[Verdict, ...]
    """The costliest mistakes, dearest first."""
    unsaved: int
    save_error: str


class Drill:
    """Asks whatever `source(watch)` yields. Solving and explaining start at once, on a thread."""

    def __init__(self, database: Database, source: Callable[[Watch], Iterable[Dealt]]) -> None:
        self._database = database
        self._supply = Supply(
            lambda watch: (explain(dealt.question, dealt.solution) for dealt in source(watch)),
            READY_AHEAD,
        )
        self._asked: Explanation | None = None
        self._shown_at: float | None = None
        self._costs: list[float] = []
        self._worst: list[Verdict] = []
        self._unsaved: deque[tuple[Question, Action, float]] = deque()
        self.save_error = ""
        """Why answers are waiting to be stored; empty when all of them are."""

    @property
    def progress(self) -> float:
        """How far along the question being solved is."""
        return self._supply.progress

    @property
    def finished(self) -> bool:
        return self._asked is None and self._supply.exhausted

    @property
    def score(self) -> Score:
        return Score.of(self._costs)

    @property
    def summary(self) -> Summary:
        return Summary(self.score, tuple(self._worst), len(self._unsaved), self.save_error)

    def ask(self) -> Question | None:
        """The question to answer, or None while it is being solved. It never waits."""
        self._asked = self._asked or self._supply.take()
        return self._asked.question if self._asked else None

    def shown(self) -> None:
        """Say that the player can see the question: the clock starts, and answers count."""
        if self._asked and self._shown_at is None:
            self._shown_at = time.monotonic()

    def answer(self, choice: Action) -> Verdict | None:
        """Store and grade a choice. With no question showing, nothing happens."""
        if self._asked is None or self._shown_at is None:
            return None
        verdict = Verdict(self._asked, choice)
        self._unsaved.append((verdict.question, choice, time.monotonic() - self._shown_at))
        self._asked = self._shown_at = None
        self._save()
        self._costs.append(verdict.cost_bb)
        if not verdict.correct:
            self._worst = sorted([*self._worst, verdict], key=lambda v: -v.cost_bb)[:WORST_KEPT]
        return verdict

    def close(self) -> None:
        self._supply.close()
        self._save()

    def _save(self) -> None:
        """Answers that could not be written earlier are tried again, in order."""
        try:
            while self._unsaved:
                record_answer(self._database, *self._unsaved[0])
                self._unsaved.popleft()
        except StoreError as error:
            self.save_error = str(error)
        else:
            self.save_error = ""


def start_drill(database: Database, kind: str | None = None, seed: int | None = None) -> Drill:
    """An endless drill of one kind of question, or of all. Without a seed it is new each time."""
    chosen = secrets.randbits(32) if seed is None else seed
    return Drill(database, lambda watch: deal(kind, chosen, watch))
