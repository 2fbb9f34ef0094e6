"""A reason is one or two claims, each of which keeps the figures that it states, to be checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from trainer.game.spot import Spot

Factor: TypeAlias = Literal["pay jump", "short stack", "covered", "covering", "bounty"]


@dataclass(frozen=True)
class Claim:
    """One sentence, about the question's hand taking one action."""

    topic: str
    """Such as `price`, `trap` or `cause`."""
    text: str
    action: int
    """Its place among the decision's actions."""
    figures: Mapping[str, float]
    """By their names in `PlayedHand`. They may be of another action, as `best.folds` is."""
    best: int = 0
    """The action that the reason treats as the best."""
    factor: Factor | None = None
    changed: Spot | None = None
    """The spot with one thing changed, if the sentence says what would happen there."""
