"""Taking an assessment. Runs and their reports are derived from the answer log.

Each answer's `ref` is `blueprint/seed/run/number`.
"""

import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from trainer.errors import PushfoldError
from trainer.store.database import Database
from trainer.training.answer import LoggedAnswer
from trainer.training.assessment.blueprint import BLUEPRINTS, LENGTH, VERSION
from trainer.training.assessment.scoring import Measure, Result, assess, beyond_noise, change
from trainer.training.assessment.skills import Skill, skill_of
from trainer.training.progress.log import read_answers

if TYPE_CHECKING:
    from trainer.training.dealing.asking import DealtQuestion
    from trainer.training.drill.session import Drill
    from trainer.watch import Watch

SOURCE = "assessment"
_REF = re.compile(r"(\d{1,9})/(-?\d{1,4000})/(\w+)/(\d{1,9})")


@dataclass(frozen=True)
class Run:
    """One sitting of an assessment, finished or not."""

    seed: int
    name: str = field(default_factory=lambda: secrets.token_hex(6))
    version: int = VERSION
    answers: dict[int, LoggedAnswer] = field(default_factory=dict)
    """By the question's number, from 1."""

    @property
    def unanswered(self) -> list[int]:
        return [number for number in range(1, LENGTH + 1) if number not in self.answers]

    @property
    def last(self) -> LoggedAnswer:
        return max(self.answers.values(), key=lambda logged: logged.answered_at)

    def ref(self, number: int) -> str:
        return f"{self.version}/{self.seed}/{self.name}/{number}"


@dataclass(frozen=True)
class Report:
    """Of a finished run."""

    seed: int
    date: str
    answers: tuple[LoggedAnswer, ...]
    result: Result
    previous: "Report | None"
    """The one before it to the same blueprint."""
    version: int = VERSION

    @property
    def change(self) -> Measure | None:
        return change(self.previous.result.score, self.result.score) if self.previous else None

    @property
    def seen_before(self) -> bool:
        """Whether an earlier run asked these very questions."""
        earlier = self.previous
        while earlier and earlier.seed != self.seed:
            earlier = earlier.previous
        return earlier is not None

    def to_json(self) -> dict[str, Any]:
        step = None
        if self.previous and (measure := self.change):
            step = measure.to_json()
            step |= {"since": self.previous.date, "beyond_noise": beyond_noise(measure)}
        return {
            "blueprint": self.version,
            "seed": self.seed,
            "date": self.date,
            **self.result.to_json(),
            "change": step,
            "seen_before": self.seen_before,
            "questions": [
                {
                    **answer.question.to_json(),
                    "skill": skill_of(answer.question, answer.asking.way).key,
                    "way": answer.asking.way,
                    "response": answer.response,
                    "credit": answer.credit,
                    "cost_bb": answer.cost_bb,
                }
                for answer in (logged.answer for logged in self.answers)
            ],
        }


def read_runs(database: Database) -> list[Run]:
    """In the order that they were last worked on."""
    runs: dict[tuple[int, str, int], Run] = {}
    for logged in read_answers(database, source=SOURCE):
        parts = _REF.fullmatch(logged.answer.asking.ref)
        if parts and int(parts[1]) in BLUEPRINTS and 1 <= int(parts[4]) <= LENGTH:
            key = int(parts[2]), parts[3], int(parts[1])
            # Two windows may have resumed the same run: the first answer stands.
            runs.setdefault(key, Run(*key)).answers.setdefault(int(parts[4]), logged)
    return sorted(runs.values(), key=lambda run: run.last.answered_at)


def new_run(seed: int | None = None) -> Run:
    return Run(secrets.randbelow(10**9) if seed is None else seed)


def next_run(database: Database, seed: int | None = None) -> Run:
    """The latest run, or the latest with that seed, if it was interrupted; or else a new one."""
    runs = [run for run in read_runs(database) if seed in (None, run.seed)]
    return runs[-1] if runs and runs[-1].unanswered else new_run(seed)


def read_report(database: Database, seed: int | None = None) -> Report | None:
    """Of the latest finished run, or the latest with that seed."""
    wanted = [report for run, report in _reports(database) if seed in (None, run.seed)]
    return wanted[-1] if wanted else None


def report_of(database: Database, run: Run) -> Report | None:
    """None until the log holds all of the run's answers."""
    return next((report for other, report in _reports(database) if other.name == run.name), None)


def finished_report(database: Database, seed: int | None = None) -> Report:
    """Like `read_report`, where having none is an error."""
    if report := read_report(database, seed):
        return report
    which, flag = ("", "") if seed is None else (f" with seed {seed}", f" --seed {seed}")
    done = len(next_run(database, seed).answers)
    step = f"{done} of {LENGTH} questions are answered; resume" if done else "take one"
    raise PushfoldError(
        f"no assessment{which} has been finished yet: {step} with `pushfold assess{flag}`"
    )


def start_assessment(database: Database, run: Run) -> "Drill":
    """Ask what the run has left."""
    from trainer.training.assessment.paper import draw
    from trainer.training.drill.session import Drill

    def source(watch: "Watch") -> Iterator["DealtQuestion"]:
        for number in run.unanswered:
            dealt = draw(run.seed, number, watch, run.version)
            yield replace(dealt, asking=replace(dealt.asking, source=SOURCE, ref=run.ref(number)))

    done = len(run.answers)
    return Drill(database, source, title="Assessment", length=LENGTH, done=done, feedback=False)


def start_practice(database: Database, skill: Skill) -> "Drill":
    from trainer.training.dealing.dealer import deal
    from trainer.training.drill.session import Drill

    def source(watch: "Watch") -> Iterator["DealtQuestion"]:
        for dealt in deal(skill.filters, secrets.randbits(32), watch):
            yield replace(dealt, asking=skill.asking)

    return Drill(database, source, title=skill.title)


def _reports(database: Database) -> Iterator[tuple[Run, Report]]:
    latest: dict[int, Report] = {}
    for run in read_runs(database):
        if not run.unanswered:
            answers = tuple(run.answers[number] for number in sorted(run.answers))
            result = assess([logged.answer for logged in answers])
            date, before = run.last.local_date, latest.get(run.version)
            latest[run.version] = Report(run.seed, date, answers, result, before, run.version)
            yield run, latest[run.version]
