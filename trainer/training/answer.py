"""An answer to a question, however it was asked: one line of the log."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from trainer.training.question import Question

Way = Literal["decide", "paint", "estimate", "change"]
"""Choose an action; paint the range; estimate a figure; say whether a change flips the answer."""
NEEDS_ICM = "needs_icm"
"""A key of an answer's `detail`: the choice loses chips, but unknown prizes may justify it."""

WAYS: tuple[Way, ...] = get_args(Way)


@dataclass(frozen=True)
class WayOfAsking:
    """How a question is put, and on whose behalf."""

    way: Way = "decide"
    detail: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """What else the way needs to put the same question again, as JSON."""
    source: str = "drill"
    """What asked it: `drill`, `plan`, `review` or `assessment`."""
    ref: str = ""
    """The source's own mark, such as the mistake that a review returns to."""


@dataclass(frozen=True)
class Answer:
    question: Question
    asking: WayOfAsking
    response: str
    """One of `Question.responses`; a range as text; a number; `flips` or `stays`."""
    cost_bb: float
    """What it gave up in big blinds' worth. An estimate has no such cost, and gives 0."""
    credit: float
    """From 0 for wrong to 1 for right. Only ranges and estimates fall between."""
    seconds: float


@dataclass(frozen=True)
class LoggedAnswer:
    uid: str
    answered_at: str
    """ISO 8601, in UTC."""
    local_date: str
    answer: Answer
