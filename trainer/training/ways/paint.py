"""Paint the range: say which of all the hands take an action at a decision."""

import math
from typing import NamedTuple, Self

import numpy as np

from trainer.arrays import Bools, Floats
from trainer.cards.combos import HAND_CHANCES, share_of_hands
from trainer.cards.hands import HANDS
from trainer.cards.ranges import Range
from trainer.solver.solution import Node
from trainer.text.figures import percent
from trainer.training.dealing.asking import Costs, DealtQuestion, own_range
from trainer.training.explaining.explanation import SeatRange
from trainer.training.explaining.situation import action_name
from trainer.training.ways.task import Mark, Task
from trainer.watch import Watch

_LEAST_YARDSTICK = 0.02
"""Where any two cards are right, a hand or two left out is still only a small miss."""
PLAY = "play"
"""Any action but the fold or check."""
TOO_LOOSE, TOO_TIGHT = "Too loose", "Too tight"
_LEAST_CLARITY = 0.02
"""Among several actions, a range is asked if this share of hands is clearly in, and clearly out."""


class Miss(NamedTuple):
    """Hands on the wrong side of a painted range, dearest first, and what they cost together."""

    hands: tuple[str, ...]
    cost_bb: float


class Paint(Task):
    def __init__(self, dealt: DealtQuestion, watch: Watch | None, painted: str) -> None:
        """`painted` is a kind of action, or `PLAY`."""
        super().__init__(dealt, watch)
        question, node = dealt.question, dealt.node
        inside, held = _inside(node, painted), own_range(dealt.solution, node.decision)
        self.gains = gains = _gains(dealt, painted)
        self.is_graded = bool(gains.any())
        self.best: Floats = node.frequencies[inside].sum(axis=0) * (held > 0)
        """By hand: how often the solver does what is to be painted."""
        self.by_rule: Floats = 1.0 * inside[self.explanation.rule.choices] * (held > 0)
        """By hand: 1 if the rule of thumb does."""
        lazy = (float(HAND_CHANCES @ np.maximum(sign * gains, 0)) for sign in (1, -1))
        self.yardstick = max(min(lazy) / 2, _LEAST_YARDSTICK)
        """The loss that earns nothing: half that of folding or playing all, whichever is less."""
        self.verb = next((action_name(question, k) for k, _ in node.actions if k == painted), PLAY)
        which = "every hand that" if held.all() else "which of your hands here"
        wanted = f"not {node.actions[0].kind}" if painted == PLAY else self.verb
        self.ask = f"Paint {which} you would {wanted}."

    @classmethod
    def of(cls, dealt: DealtQuestion, watch: Watch | None = None) -> Self | None:
        """Of several actions, the clearest range is asked; the question's answer counts double.

        None if the hands are so mixed that no range can be graded.
        """
        kinds = [action.kind for action in dealt.node.actions[1:]]
        if len(kinds) == 1:
            return cls(dealt, watch, kinds[0])
        choices, painted = [PLAY, *kinds], dealt.asking.detail.get("action", "")
        if painted not in choices:
            clarity = {each: _clarity(_gains(dealt, each)) for each in choices}
            answer = dealt.question.answer
            painted = max(choices, key=lambda each: clarity[each] * (1 + (each == answer)))
            if clarity[painted] < _LEAST_CLARITY:
                return None
        return cls(dealt.with_detail(action=painted), watch, painted)

    def best_range(self, *, is_exact: bool) -> SeatRange:
        if is_exact:
            return SeatRange(self.question.seat, "The solver's mix", self.best)
        return SeatRange(self.question.seat, "By the rule of thumb", self.by_rule)

    @staticmethod
    def headline(loss: str, score: str) -> str:
        return f"Your range loses {loss} bb per 100 hands · score {score}"

    def reason(self, share: str) -> str:
        """`share` is the percent of hands that were painted."""
        return (
            f"The best range {self.verb}s {percent(share_of_hands(self.best), 1)} of hands, and "
            f"yours {share}. Hands too close to grade cost nothing."
        )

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


def _inside(node: Node, painted: str) -> Bools:
    """By action: whether a hand that takes it is to be painted."""
    kinds = np.array([action.kind for action in node.actions])
    return np.asarray(kinds != kinds[0] if painted == PLAY else kinds == painted)


def _gains(dealt: DealtQuestion, painted: str) -> Floats:
    """By hand: what painting it gains over not, in big blinds' worth; 0 if it is not graded."""
    costs, inside = Costs(dealt.question.spot, dealt.node), _inside(dealt.node, painted)
    gains = costs.by_action[~inside].min(axis=0) - costs.by_action[inside].min(axis=0)
    # A hand with a right action on each side may be painted or not.
    is_clear = costs.wrong[inside].all(axis=0) | costs.wrong[~inside].all(axis=0)
    return np.where(is_clear, gains, 0) * own_range(dealt.solution, dealt.node.decision)


def _clarity(gains: Floats) -> float:
    """The share of hands that are clearly in the range or, if it is less, clearly out."""
    return min(float(HAND_CHANCES @ (sign * gains > 0)) for sign in (1, -1))


def _miss(costs: Floats) -> Miss:
    dearest = np.argsort(-costs, kind="stable")[: np.count_nonzero(costs)]
    return Miss(tuple(HANDS[index] for index in dearest), float(costs.sum()))
