"""Writing a student's result file, from the answer log."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from trainer.errors import InputError, PushfoldError
from trainer.packs.attempts import SOURCE, read_attempts
from trainer.packs.classes import result
from trainer.packs.classes.asked import ShownQuestion, fingerprint
from trainer.packs.classes.result import DrillDay, Reply, ResultFile, Sitting
from trainer.packs.pack import Pack
from trainer.store.database import Database
from trainer.store.files import check_target, unused, write_text
from trainer.store.settings import read_settings
from trainer.training.answer import Answer, LoggedAnswer
from trainer.training.assessment.taking import SOURCE as ASSESSMENT
from trainer.training.assessment.taking import read_runs
from trainer.training.grading import PASS
from trainer.training.progress.log import each_answer


def export_result(
    database: Database,
    pack: Pack,
    path: Path | None = None,
    *,
    name: str | None = None,
    assessments: bool = False,
    drills: bool = False,
    overwrite: bool = False,
) -> Path:
    """Write the file and say where: in `path` if that is a folder, by default the current one."""
    questions: list[ShownQuestion] = []
    attempts = _attempts(database, pack, questions)
    if not attempts:
        raise PushfoldError(f"there is nothing to hand in: you haven't played {pack.title!r} yet")
    name = read_settings(database).name if name is None else name
    if not name.strip():
        raise InputError("a result needs your name: give one with --name, or in Settings", "name")
    file = ResultFile(
        name,
        datetime.now(UTC).isoformat(timespec="microseconds"),
        pack.id,
        pack.title,
        attempts,
        _assessments(database, questions) if assessments else (),
        _days(database) if drills else (),
        tuple(questions),
    )
    if path is None or path.is_dir():
        words = re.findall(r"\w+", f"result {pack.id[:40]} {file.name[:30]}".lower())
        path = unused((path or Path()) / f"{'-'.join(words)}.json")
    check_target(path, overwrite)
    write_text(path, file.text)
    return path.absolute()


def _attempts(
    database: Database, pack: Pack, questions: list[ShownQuestion]
) -> tuple[Sitting, ...]:
    """At every version of the pack, since the questions that two versions share count in both."""
    attempts = [each for each in read_attempts(database) if each.pack_id == pack.id]
    return tuple(
        _sitting(
            each.name,
            each.version,
            {index + 1: answer for index, answer in each.answers.items()},
            questions,
            out_of=pack.size if each.version == pack.version else 0,
        )
        for each in attempts[: result.MOST_ATTEMPTS]
    )


def _assessments(database: Database, questions: list[ShownQuestion]) -> tuple[Sitting, ...]:
    finished = [run for run in read_runs(database) if not run.unanswered]
    return tuple(
        _sitting(run.name, str(run.version), run.answers, questions, run.seed)
        for run in finished[-result.MOST_ASSESSMENTS :]
    )


def _sitting(
    name: str,
    version: str,
    answers: Mapping[int, LoggedAnswer],
    questions: list[ShownQuestion],
    seed: int | None = None,
    out_of: int = 0,
) -> Sitting:
    """Its questions are added to `questions`, unless they are there already."""
    replies, shown = [], []
    for number in sorted(answers):
        answer = answers[number].answer
        asked = ShownQuestion.of(answer.question, answer.asking)
        if asked not in questions:
            questions.append(asked)
        shown.append(questions.index(asked))
        replies.append(Reply(number, fingerprint(answer.question, asked.way), answer.response))
    started = min(logged.answered_at for logged in answers.values())
    return Sitting(name, version, started, tuple(replies), seed, out_of, tuple(shown))


def _days(database: Database) -> tuple[DrillDay, ...]:
    since = (date.today() - timedelta(result.MOST_DAYS - 1)).isoformat()
    days: defaultdict[str, list[Answer]] = defaultdict(list)
    for logged in each_answer(database):
        if logged.local_date >= since and logged.answer.asking.source not in (SOURCE, ASSESSMENT):
            days[logged.local_date].append(logged.answer)
    return tuple(_day(day, days[day]) for day in sorted(days)[-result.MOST_DAYS :])


def _day(day: str, answers: Iterable[Answer]) -> DrillDay:
    marks = [(answer.credit >= PASS, answer.cost_bb) for answer in answers]
    return DrillDay(
        day, len(marks), sum(right for right, _ in marks), sum(cost for _, cost in marks)
    )
