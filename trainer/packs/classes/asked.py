"""A question as a result file records it: all that the student was shown, and no answer."""

import hashlib
import json
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta, Struct

from trainer.errors import InputError
from trainer.game.action import Action, Decision, Kind, Move
from trainer.game.spot import Spot
from trainer.training.answer import Way, WayOfAsking
from trainer.training.question import Question

_Name = Annotated[str, Meta(max_length=200)]


class ShownQuestion(Struct, omit_defaults=True, dict=True):
    way: Way
    spot: dict[str, Any]
    seat: int
    hand: _Name
    cards: _Name
    kind: _Name
    structure: _Name = ""
    line: Annotated[tuple[tuple[int, Kind, float], ...], Meta(max_length=100)] = ()
    """Each move so far: the seat, its action, and its whole bet after it."""
    actions: tuple[tuple[Kind, float], ...] = ()
    """Those offered, unless they were just fold and all in."""
    detail: dict[str, Any] = msgspec.field(default_factory=dict)
    """What the way of asking chose: the figure to estimate, or the change and its spot."""

    def __hash__(self) -> int:
        return hash((self.way, self.seat, self.cards, self.line, self.table))

    @classmethod
    def of(cls, question: Question, asking: WayOfAsking) -> Self:
        offered = () if question.is_all_in_or_fold else question.options
        return cls(
            asking.way,
            question.spot.to_json(),
            question.seat,
            question.hand,
            question.cards,
            question.kind,
            question.structure,
            tuple((seat, *action) for seat, action in question.decision.line),
            tuple((option.action.kind, option.action.to) for option in offered),
            json.loads(json.dumps(dict(asking.detail))),
        )

    @cached_property
    def table(self) -> Spot:
        """`spot`, checked."""
        return recorded_spot(self.spot)

    @property
    def decision(self) -> Decision:
        line = tuple(Move(seat, Action(kind, to)) for seat, kind, to in self.line)
        return Decision(self.seat, line)

    @property
    def fingerprint(self) -> str:
        return fingerprints(self.table.stacks, self.decision, self.way, [self.hand])[0]


def recorded_spot(data: Any) -> Spot:
    try:
        spot = Spot.from_json(data)
        hash(spot)
    except (TypeError, KeyError, ValueError, AttributeError, OverflowError, InputError):
        raise InputError("a question's table is damaged") from None
    return spot


def fingerprint(question: Question, way: Way) -> str:
    """All that a result file of format 1 says of a question."""
    return fingerprints(question.spot.stacks, question.decision, way, [question.hand])[0]


def fingerprints(
    stacks: Sequence[float], decision: Decision, way: Way, hands: Sequence[str]
) -> list[str]:
    table = " ".join(f"{stack:.6g}" for stack in stacks)
    start = f"{way} {table} {decision.seat} {decision.all_in}"
    return [hashlib.sha256(f"{start} {hand}".encode()).hexdigest()[:8] for hand in hands]
