"""A hand that takes one action at a solved decision: what every claim is about."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from trainer.game.spot import Spot
from trainer.game.wording import action_word
from trainer.solver.breakdown import Breakdown, Outcomes
from trainer.solver.solution import Node, Solution
from trainer.training.explaining.causes import Variation
from trainer.training.explaining.claims import Claim, Topic


@dataclass(frozen=True)
class PlayedHand:
    solution: Solution
    node: Node
    hand: str
    action: int
    """Its place among the node's actions."""
    hero: int
    """The seat of the player who reads about it."""
    sign: str
    """Of the currency."""
    outcomes: Outcomes

    @classmethod
    def of(
        cls, solution: Solution, node: Node, hand: str, action: int, hero: int, sign: str
    ) -> Self:
        return cls(solution, node, hand, action, hero, sign, Outcomes(solution, node, hand))

    @property
    def spot(self) -> Spot:
        return self.solution.spot

    @property
    def word(self) -> str:
        node = self.node
        return action_word(node.decision.line, node.actions[self.action], node.actions)

    @cached_property
    def in_money(self) -> Breakdown:
        return self.outcomes.in_money()[self.action]

    @cached_property
    def in_chips(self) -> Breakdown:
        return self.outcomes.in_chips()[self.action]

    def claim(
        self, topic: Topic, text: str, variation: Variation | None = None, /, **figures: float
    ) -> Claim:
        factor, changed = (variation.factor, variation.spot) if variation else (None, None)
        about = self.node.decision, self.hand, self.action
        return Claim(topic, text, *about, figures, factor, changed)
