"""A reason is a few claims, each of which keeps the figures that it states so it can be checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from textwrap import wrap
from typing import Literal, TypeAlias

from trainer.game.action import Decision
from trainer.game.spot import Spot

Factor: TypeAlias = Literal["pay jump", "short stack", "covered", "covering", "bounty"]
Topic: TypeAlias = Literal[
    "price",
    "folds",
    "caller",
    "course",
    "in all",
    "seat",
    "no bounty",
    "cause",
    "other model",
]

# What the verdict has room for in an 80 × 24 terminal.
_WIDTH, _LINES = 78, 4


@dataclass(frozen=True)
class Claim:
    """One sentence, about a hand that takes an action at a decision: the hero's, or a caller's."""

    topic: Topic
    text: str
    decision: Decision
    hand: str
    action: int
    """Its place among the decision's actions."""
    figures: Mapping[str, float]
    factor: Factor | None = None
    changed: Spot | None = None
    """The spot with one thing changed, if the sentence says what would happen there."""


@dataclass(frozen=True)
class Reason:
    claims: tuple[Claim, ...]
    """The most important first. Each may refer to those before it."""
    others: Mapping[str, Claim] = field(default_factory=dict)
    """How the other calls and raises do, by response, the best of them first."""
    caveat: Claim | None = None
    """What the hands to come change."""

    def told(self, response: str = "") -> list[Claim]:
        """As much as fits, for a player who gave that response."""
        other = self.others.get(response)
        ending = [claim for claim in (other, self.caveat) if claim]
        claims = [each for each in self.claims if not (other and each in self.others.values())]
        while len(claims) > 1 and not _fits(claims + ending):
            claims.pop()
        return claims + (ending if _fits(claims + ending) else ending[-1:])

    def text(self, response: str = "") -> str:
        return _paragraph(self.told(response))


def _paragraph(claims: list[Claim]) -> str:
    return " ".join(claim.text for claim in claims)


def _fits(claims: list[Claim]) -> bool:
    return len(wrap(_paragraph(claims), _WIDTH, break_on_hyphens=False)) <= _LINES
