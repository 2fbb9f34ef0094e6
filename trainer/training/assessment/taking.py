"""Taking an assessment. Runs and their reports are derived from the answer log.

Each answer's `ref` is `blueprint/seed/run/number`.
"""

import re
import secrets
from collections.abc import Sequence
from typing import Any

from trainer.errors import PushfoldError
from trainer.store.database import Database
from trainer.training.answer import LoggedAnswer
from trainer.training.assessment.blueprint import BLUEPRINTS, LENGTH, VERSION, skill_of
from trainer.training.assessment.scoring import Result, beyond_noise, change
from trainer.training.progress.log import read_answers

SOURCE = "assessment"
_REF = re.compile(r"(\d{1,9})/(-?\d{1,4000})/(\w+)/(\d{1,9})")


class Run:
    """One sitting of an assessment, finished or not."""

    def __init__(self, seed: int | None, name: str = "", version: int = VERSION) -> None:
        self.seed = secrets.randbelow(10**9) if seed is None else seed
        self.name, self.version = name or secrets.token_hex(6), version
        self.answers: dict[int, LoggedAnswer] = {}
        """By the question's number, from 1."""

    @property
    def unanswered(self) -> list[int]:
        return [number for number in range(1, LENGTH + 1) if number not in self.answers]

    @property
    def last(self) -> LoggedAnswer:
        return max(self.answers.values(), key=lambda logged: logged.answered_at)

    def ref(self, number: int) -> str:
        return f"{self.version}/{self.seed}/{self.name}/{number}"


class Report:
    """Of a finished run."""

    def __init__(self, run: Run, earlier: Sequence["Report"]) -> None:
        comparable = [each for each in earlier if each.run.version == run.version]
        self.run: Run = run
        self.date = run.last.local_date
        self.answers = [run.answers[number].answer for number in sorted(run.answers)]
        self.result = Result(self.answers)
        self.previous: Report | None = comparable[-1] if comparable else None
        self.seen_before = any(each.run.seed == run.seed for each in comparable)
        """Whether an earlier run asked these very questions."""

    def to_json(self) -> dict[str, Any]:
        step = None
        if self.previous:
            measure = change(self.previous.result.score, self.result.score)
            step = measure._asdict()
            step |= {"since": self.previous.date, "beyond_noise": beyond_noise(measure)}
        return {
            "blueprint": self.run.version,
            "seed": self.run.seed,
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
                for answer in self.answers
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


def next_run(database: Database, seed: int | None = None) -> Run:
    """The latest run, or the latest with that seed, if it was interrupted; or else a new one."""
    runs = [run for run in read_runs(database) if seed in (None, run.seed)]
    return runs[-1] if runs and runs[-1].unanswered else Run(seed)


def read_reports(database: Database) -> list[Report]:
    """Of every finished run, the latest last."""
    reports: list[Report] = []
    for run in read_runs(database):
        if not run.unanswered:
            reports.append(Report(run, reports))
    return reports


def finished_report(database: Database, seed: int | None = None) -> Report:
    """Of the latest finished run, or the latest with that seed. Having none is an error."""
    if reports := [each for each in read_reports(database) if seed in (None, each.run.seed)]:
        return reports[-1]
    which, flag = ("", "") if seed is None else (f" with seed {seed}", f" --seed {seed}")
    done = len(next_run(database, seed).answers)
    step = f"{done} of {LENGTH} questions are answered; resume" if done else "take one"
    raise PushfoldError(
        f"no assessment{which} has been finished yet: {step} with `pushfold assess{flag}`"
    )
