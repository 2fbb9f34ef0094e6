"""Paint the range: say which of all the hands go all in at a decision."""

import math
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from trainer.arrays import Floats
from trainer.cards.combos import HAND_CHANCES
from trainer.cards.hands import HANDS
from trainer.cards.ranges import Range
from trainer.training.answer import Asking
from trainer.training.dealing.dealt import Dealt
from trainer.training.explaining.explanation import Explanation, explain
from trainer.training.question import MARGIN
from trainer.training.ways.task import Mark

_LEAST_YARDSTICK = 0.02
"""Where any two cards are right, a hand or two left out is still only a small miss."""


@dataclass(frozen=True)
class Miss:
    """Hands on the wrong side of a painted range, dearest first, and what they cost together."""

    hands: tuple[str, ...]
    cost_bb: float


@dataclass(frozen=True, eq=False)
class Paint:
    explanation: Explanation
    asking: Asking
    gains: Floats = field(repr=False)
    """By hand, in big blinds' worth; 0 for those too close to grade."""

    @classmethod
    def of(cls, dealt: Dealt) -> Self:
        question = dealt.question
        node = dealt.solution.by_decision[question.decision]
        gains = node.gain / question.spot.blind_worth
        clear = np.where(np.abs(gains) < MARGIN, 0, gains)
        return cls(explain(question, dealt.solution), dealt.asking, clear)

    @property
    def yardstick(self) -> float:
        """The loss that earns nothing: half that of folding or playing all, whichever is less."""
        lazy = (float(HAND_CHANCES @ np.maximum(sign * self.gains, 0)) for sign in (1, -1))
        return max(min(lazy) / 2, _LEAST_YARDSTICK)

    def read(self, response: str) -> Range:
        return Range.parse(response, allow_empty=True)

    def misses(self, painted: Range) -> tuple[Miss, Miss]:
        """Too loose, and too tight. Costs are per hand dealt."""
        played = painted.by_hand
        loose = played * np.maximum(-self.gains, 0)
        tight = (1 - played) * np.maximum(self.gains, 0)
        return _miss(loose * HAND_CHANCES), _miss(tight * HAND_CHANCES)

    def mark(self, response: str) -> Mark:
        cost_bb = sum(miss.cost_bb for miss in self.misses(self.read(response)))
        # The loss grows with the square of the distance from the true edge of the range.
        return Mark(cost_bb, max(0.0, 1 - math.sqrt(cost_bb / self.yardstick)))


def _miss(costs: Floats) -> Miss:
    dearest = np.argsort(-costs, kind="stable")[: np.count_nonzero(costs)]
    return Miss(tuple(HANDS[index] for index in dearest), float(costs.sum()))
