"""Writing a student's result file, from the answer log."""

import re
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from trainer.errors import InputError, PushfoldError
from trainer.packs.attempts import SOURCE, read_attempts
from trainer.packs.classes import result
from trainer.packs.classes.result import Asked, DrillDay, Reply, ResultFile, Sitting, fingerprint
from trainer.packs.pack import Pack
from trainer.store.database import Database
from trainer.store.files import check_target, unused, write_text
from trainer.store.settings import read_settings
from trainer.training.answer import LoggedAnswer, WayOfAsking
from trainer.training.assessment import taking
from trainer.training.grading import PASS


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
    # At every version of the pack, since the questions that two versions share count in both.
    attempts = [each for each in read_attempts(database) if each.pack_id == pack.id]
    if not attempts:
        raise PushfoldError(f"there is nothing to hand in: you haven't played {pack.title!r} yet")
    name = read_settings(database).name if name is None else name
    if not name.strip():
        raise InputError("a result needs your name: give one with --name, or in Settings", "name")
    file = ResultFile(name, datetime.now(UTC).isoformat(), pack.id, pack.title, attempts=())
    questions: dict[Asked, int] = {}
    for attempt in attempts[: result.MOST_ATTEMPTS]:
        answers = {index + 1: logged for index, logged in attempt.answers.items()}
        sitting = _sitting(attempt.name, attempt.version, answers, questions)
        sitting.out_of = pack.size if attempt.version == pack.version else 0
        file.attempts += (sitting,)
    if assessments:
        finished = [run for run in taking.read_runs(database) if not run.unanswered]
        file.assessments = tuple(
            _sitting(run.name, str(run.version), run.answers, questions, run.seed)
            for run in finished[-result.MOST_ASSESSMENTS :]
        )
    file.drills, file.questions = _days(database) if drills else (), tuple(questions)
    if path is None or path.is_dir():
        words = re.findall(r"\w+", f"result {pack.id[:40]} {file.name[:30]}".lower())
        path = unused((path or Path()) / f"{'-'.join(words)}.json")
    check_target(path, overwrite)
    write_text(path, file.text)
    return path.absolute()


def _sitting(
    name: str,
    version: str,
    answers: Mapping[int, LoggedAnswer],
    questions: dict[Asked, int],
    seed: int | None = None,
) -> Sitting:
    """`questions` has the place of each in the file, and new ones are added to it."""
    replies, shown = [], []
    for number in sorted(answers):
        answer = answers[number].answer
        asking = WayOfAsking(answer.asking.way, answer.asking.detail)
        shown.append(questions.setdefault((answer.question, asking), len(questions)))
        replies.append(Reply(number, fingerprint(answer.question, asking.way), answer.response))
    started = min(logged.answered_at for logged in answers.values())
    return Sitting(name, version, started, tuple(replies), seed, shown=tuple(shown))


def _days(database: Database) -> tuple[DrillDay, ...]:
    since = (date.today() - timedelta(result.MOST_DAYS - 1)).isoformat()
    query = (
        "SELECT local_date, count(*), sum(credit >= ?), sum(cost_bb) FROM counted "
        "WHERE local_date >= ? AND source NOT IN (?, ?) GROUP BY local_date ORDER BY local_date"
    )
    days = database.rows(query, PASS, since, SOURCE, taking.SOURCE)
    return tuple(DrillDay(*day) for day in days[-result.MOST_DAYS :])
