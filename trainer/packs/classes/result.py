"""A student's result file. It holds choices and no grades: the coach's copy works those out."""

import hashlib
import json
import math
import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import UTC, date, datetime
from typing import Any

from trainer.errors import InputError
from trainer.training.answer import Way
from trainer.training.question import Question

FORMAT = 1
MARK = "pushfold-result"
MOST_BYTES = 5_000_000
MOST_NAME = 80
MOST_ATTEMPTS = 1_000
MOST_ASSESSMENTS = 10
MOST_DAYS = 90
_MOST_TEXT = 20_000
"""Room for a range painted combo by combo."""
_SORTS: dict[type, str] = {
    str: "text",
    int: "a whole number",
    float: "a number",
    list: "a list",
    dict: "an object",
}


@dataclass(frozen=True)
class Reply:
    question: int
    """Its number in the pack's own order, from 1."""
    asked: str
    """The `fingerprint` of what the student saw."""
    response: str


@dataclass(frozen=True)
class Sitting:
    """An attempt at a pack, or an assessment."""

    id: str
    version: str
    """The pack's version, or the assessment's blueprint."""
    started: str
    answers: tuple[Reply, ...]
    seed: int | None = None
    """Of an assessment."""


@dataclass(frozen=True)
class DrillDay:
    date: str
    answered: int
    right: int
    lost_bb: float


@dataclass(frozen=True)
class ResultFile:
    name: str
    exported: str
    pack_id: str
    pack_title: str
    attempts: tuple[Sitting, ...]
    assessments: tuple[Sitting, ...] = ()
    drills: tuple[DrillDay, ...] = ()

    @property
    def text(self) -> str:
        data = asdict(self, dict_factory=lambda pairs: {k: v for k, v in pairs if v is not None})
        return json.dumps({"file": MARK, "format": FORMAT, **data}, ensure_ascii=False) + "\n"


def fingerprint(question: Question, way: Way) -> str:
    """Shows when two machines dealt different questions under one number."""
    stacks = " ".join(f"{stack:.6g}" for stack in question.spot.stacks)
    asked = f"{way} {stacks} {question.seat} {question.all_in} {question.hand}"
    return hashlib.sha256(asked.encode()).hexdigest()[:8]


def one_line(text: str) -> str:
    """Without the control characters that would steer a terminal or turn a line round."""
    # The joiners belong to the spelling of Persian and Indic names.
    kept = (
        c if c.isprintable() or c in "\u200c\u200d" else " " if c.isspace() else "" for c in text
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def read_name(text: str) -> str:
    if len(text) > 10 * MOST_NAME or not 0 < len(name := one_line(text)) <= MOST_NAME:
        raise InputError(f"a student's name is 1 to {MOST_NAME} characters", "name")
    return name


def parse_result(text: str) -> ResultFile:
    try:
        data = json.loads(text)
    except RecursionError:
        raise InputError("not a result file: it is nested too deeply") from None
    except ValueError as error:
        cause = error if text.strip() else "it is empty"
        raise InputError(f"not a result file, or a damaged one: {cause}") from None
    if not isinstance(data, dict) or data.get("file") != MARK:
        raise InputError("not a result file from `pushfold pack export`")
    if (version := _field(data, "format", int)) > FORMAT:
        raise InputError(
            f"written by a newer pushfold (format {version!s:.20}); upgrade to read it"
        )
    if version < 1:
        raise InputError("format must be 1 or more")
    optional: dict[str, Any] = {"assessments": [], "drills": []} | data
    return ResultFile(
        read_name(_field(data, "name", str)),
        _time(data, "exported"),
        _label(data, "pack_id"),
        _label(data, "pack_title"),
        tuple(_sitting(each, None) for each in _records(data, "attempts", MOST_ATTEMPTS)),
        tuple(
            _sitting(each, _field(each, "seed", int))
            for each in _records(optional, "assessments", MOST_ASSESSMENTS)
        ),
        tuple(map(_day, _records(optional, "drills", MOST_DAYS))),
    )


def _sitting(data: Mapping[str, Any], seed: int | None) -> Sitting:
    answers = tuple(
        Reply(_count(each, "question"), _label(each, "asked"), _field(each, "response", str))
        for each in _records(data, "answers", MOST_BYTES)
    )
    if len({reply.question for reply in answers}) < len(answers):
        raise InputError("an attempt answers one question twice")
    return Sitting(
        _label(data, "id"), _label(data, "version"), _time(data, "started"), answers, seed
    )


def _day(data: Mapping[str, Any]) -> DrillDay:
    try:
        day = date.fromisoformat(_field(data, "date", str)).isoformat()
        lost = float(_field(data, "lost_bb", float))
    except (ValueError, OverflowError):
        raise InputError("a day of drills needs a date and lost_bb, a number") from None
    answered, right = _count(data, "answered"), _count(data, "right")
    if right > answered or not (math.isfinite(lost) and 0 <= lost < 1e12):
        raise InputError(f"the drills of {day} don't add up")
    return DrillDay(day, answered, right, lost)


def _field(data: Mapping[str, Any], key: str, sort: type) -> Any:
    value = data.get(key)
    if type(value) is not sort and (type(value), sort) != (int, float):
        raise InputError(f"{key} must be {_SORTS[sort]}" if key in data else f"{key} is missing")
    if isinstance(value, str) and len(value) > _MOST_TEXT:
        raise InputError(f"{key} is longer than {_MOST_TEXT:,} characters")
    return value


def _label(data: Mapping[str, Any], key: str) -> str:
    return one_line(_field(data, key, str))


def _count(data: Mapping[str, Any], key: str) -> int:
    value: int = _field(data, key, int)
    if not 0 <= value <= 1_000_000:
        raise InputError(f"{key} must be from 0 to 1,000,000")
    return value


def _time(data: Mapping[str, Any], key: str) -> str:
    """In one form, so that times sort as text."""
    text = _field(data, key, str)
    try:
        when = datetime.fromisoformat(text)
        when = when.astimezone(UTC) if when.tzinfo else when.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise InputError(f"{key} is not a time") from None
    return when.isoformat(timespec="microseconds")


def _records(data: Mapping[str, Any], key: str, most: int) -> list[dict[str, Any]]:
    records: list[Any] = _field(data, key, list)
    if len(records) > most:
        raise InputError(f"{key} has more than the limit of {most:,} entries")
    if not all(isinstance(record, dict) for record in records):
        raise InputError(f"each of the {key} must be an object")
    return records
