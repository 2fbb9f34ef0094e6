"""A question as a result file records it: all that the student was shown, and no answer."""

import hashlib
from typing import Annotated, Any, Self

from msgspec import Meta, Struct

from trainer.game.action import Action, Decision, Kind, Move
from trainer.training.answer import Asking, Way
from trainer.training.question import Question

_Name = Annotated[str, Meta(max_length=200)]


class Asked(Struct, omit_defaults=True):
    way: Way
    spot: dict[str, Any]
    seat: int
    hand: _Name
    cards: _Name
    kind: _Name
    structure: _Name = ""
    line: Annotated[tuple[tuple[int, Kind, float], ...], Meta(max_length=100)] = ()
    """Each move so far: the seat, its action, and its whole bet after it."""
    raises: bool = False
    detail: dict[str, Any] = {}
    """What the way of asking chose: the figure to estimate, or the change and its spot."""

    @classmethod
    def of(cls, question: Question, asking: Asking) -> Self:
        return cls(
            asking.way,
            question.spot.to_json(),
            question.seat,
            question.hand,
            question.cards,
            question.kind,
            question.structure,
            tuple((seat, *action) for seat, action in question.decision.line),
            not question.is_all_in_or_fold,
            dict(asking.detail),
        )

    @property
    def decision(self) -> Decision:
        line = tuple(Move(seat, Action(kind, to)) for seat, kind, to in self.line)
        return Decision(self.seat, line)


def fingerprint(question: Question, way: Way) -> str:
    """All that a result file of format 1 says of a question."""
    stacks = " ".join(f"{stack:.6g}" for stack in question.spot.stacks)
    asked = f"{way} {stacks} {question.seat} {question.all_in} {question.hand}"
    return hashlib.sha256(asked.encode()).hexdigest()[:8]
