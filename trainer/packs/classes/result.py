"""A student's result file. It holds replies and no grades: the coach's copy works those out.

Format 2 records all that the student was shown of each question. Format 1 has only a fingerprint.
"""

import hashlib
import json
import math
from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from trainer.errors import InputError, blaming
from trainer.game.action import Action, Decision, Kind
from trainer.game.spot import Spot
from trainer.packs.pack import MOST_QUESTIONS
from trainer.store.records import read_record
from trainer.text.cleaning import one_line
from trainer.training.answer import Way, WayOfAsking
from trainer.training.question import Option, Question

FORMAT = 2
MARK = "pushfold-result"
MOST_BYTES = 5_000_000
MOST_NAME = 80
MOST_ATTEMPTS = 1_000
MOST_ASSESSMENTS = 10
MOST_DAYS = 90

_Text = Annotated[str, Meta(max_length=20_000)]
"""Long enough for a range painted combo by combo."""
_Count = Annotated[int, Meta(ge=0, le=1_000_000)]

Asked = tuple[Question, WayOfAsking]


class Reply(Struct, frozen=True):
    question: _Count
    """Its number in the pack's own order, from 1."""
    asked: _Text
    """The `fingerprint` of what the student saw."""
    response: _Text


class Sitting(Struct, omit_defaults=True):
    """An attempt at a pack, or an assessment."""

    id: _Text
    version: _Text
    """The pack's version, or the assessment's blueprint."""
    started: _Text
    answers: tuple[Reply, ...]
    seed: int | None = None
    """Of an assessment."""
    out_of: Annotated[int, Meta(ge=0, le=MOST_QUESTIONS)] = 0
    """How many questions that version has, if that is known."""
    shown: tuple[_Count, ...] = ()
    """For each answer, where its question is in the file's `questions`. Format 1 has none."""

    def __post_init__(self) -> None:
        self.id, self.version = one_line(self.id), one_line(self.version)
        self.started = _in_utc(self.started, "started")
        if len({reply.question for reply in self.answers}) < len(self.answers):
            raise InputError("an attempt answers one question twice")


class DrillDay(Struct):
    date: _Text
    answered: _Count
    right: _Count
    lost_bb: Annotated[float, Meta(ge=0, lt=1e12)]

    def __post_init__(self) -> None:
        try:
            self.date = date.fromisoformat(self.date).isoformat()
        except ValueError:
            raise InputError("a day of drills needs a date, such as 2026-03-01") from None
        if self.right > self.answered:
            raise InputError(f"the drills of {self.date} don't add up")


class ResultFile(Struct):
    name: _Text
    exported: _Text
    pack_id: _Text
    pack_title: _Text
    attempts: Annotated[tuple[Sitting, ...], Meta(max_length=MOST_ATTEMPTS)]
    assessments: Annotated[tuple[Sitting, ...], Meta(max_length=MOST_ASSESSMENTS)] = ()
    drills: Annotated[tuple[DrillDay, ...], Meta(max_length=MOST_DAYS)] = ()
    questions: tuple[Asked, ...] = ()
    """Each once, however many attempts asked it."""

    def __post_init__(self) -> None:
        self.name = one_line(self.name)
        self.pack_id, self.pack_title = one_line(self.pack_id), one_line(self.pack_title)
        self.exported = _in_utc(self.exported, "exported")
        if not 0 < len(self.name) <= MOST_NAME:
            raise InputError(f"a student's name is 1 to {MOST_NAME} characters", "name")
        if any(each.seed is None for each in self.assessments):
            raise InputError("an assessment lacks its seed")
        for attempt in self.attempts:
            attempt.seed = None  # With one, it would be graded as an assessment.
        for each in (*self.attempts, *self.assessments):
            held = sum(index < len(self.questions) for index in each.shown)
            if each.shown and not held == len(each.shown) == len(each.answers):
                raise InputError("an attempt doesn't hold each of its questions")

    @property
    def text(self) -> str:
        data = {"file": MARK, "format": FORMAT, **msgspec.structs.asdict(self)}
        data["questions"] = [question_record(*each) for each in self.questions]
        return json.dumps(msgspec.to_builtins(data), ensure_ascii=False) + "\n"


class _Format(Struct):
    format: Annotated[int, Meta(ge=1)]


def parse_result(text: str) -> ResultFile:
    if not text.lstrip().startswith("{"):
        raise InputError("it holds no result" if text.strip() else "it is empty")
    try:
        data = json.loads(text)
    except RecursionError:
        raise InputError("not a result file: it is nested too deeply") from None
    except ValueError as error:
        raise InputError(f"not a result file, or a damaged one: {error}") from None
    if not isinstance(data, dict) or data.get("file") != MARK:
        raise InputError("not a result file from `pushfold pack export`")
    if (version := read_record(data, _Format).format) > FORMAT:
        raise InputError(
            f"written by a newer pushfold (format {version!s:.20}); upgrade to read it"
        )
    questions = []
    for number, record in enumerate(read_record(data.get("questions", ()), list[Any]), 1):
        with blaming(place=f"question {number} of the file"):
            questions.append(_read_question(record))
    return read_record(data | {"questions": questions}, ResultFile)


def question_record(question: Question, asking: WayOfAsking) -> dict[str, Any]:
    """A question without its gains. A browser keeps its answers under a digest of this."""
    unless_empty = {
        "structure": question.structure,
        "line": [(seat, *action) for seat, action in question.decision.line],
        "actions": question.raises and [option.action for option in question.options],
        "detail": asking.detail,
    }
    return {
        "way": asking.way,
        "spot": question.spot.to_json(),
        **{key: getattr(question, key) for key in ("seat", "hand", "cards", "kind")},
        **{key: value for key, value in unless_empty.items() if value},
    }


def _read_question(data: object) -> Asked:
    record = read_record(data, dict[str, Any])
    spot = recorded_spot(record.get("spot"))
    moves = read_record(record.get("line", ()), list[tuple[int, Kind, float]])
    line = [(seat, action) for seat, *action in moves]
    options = unsolved(read_record(record.get("actions", ()), list[Action]))
    fields = {"spot": spot, "decision": (record.get("seat"), line), "options": options}
    fields["menu"] = {"raises": bool(record.get("actions"))}
    question = read_record({"structure": "", **record, **fields}, Question)
    return question, read_record(record, WayOfAsking)


def recorded_spot(data: Any) -> Spot:
    try:
        hash(spot := Spot.from_json(data))
    except (TypeError, KeyError, ValueError, AttributeError, OverflowError):
        raise InputError("a question's table is damaged") from None
    return spot


def unsolved(actions: Sequence[Action] = ()) -> tuple[Option, ...]:
    """The options of a question that has yet to be solved here. By default, fold and all in."""
    actions = actions or (Action("fold"), Action("all-in"))
    return tuple(Option(action, 0, 0, 0, margin=math.inf) for action in actions)


def fingerprint(question: Question, way: Way) -> str:
    """All that a result file of format 1 says of a question."""
    return fingerprints(question.spot.stacks, question.decision, way, [question.hand])[0]


def fingerprints(
    stacks: Sequence[float], decision: Decision, way: Way, hands: Sequence[str]
) -> list[str]:
    table = " ".join(f"{stack:.6g}" for stack in stacks)
    start = f"{way} {table} {decision.seat} {decision.all_in}"
    return [hashlib.sha256(f"{start} {hand}".encode()).hexdigest()[:8] for hand in hands]


def _in_utc(time: str, key: str) -> str:
    """In one form, so that times sort as text."""
    try:
        when = datetime.fromisoformat(time)
        when = when.astimezone(UTC) if when.tzinfo else when.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise InputError(f"{key} is not a time") from None
    return when.isoformat(timespec="microseconds")
