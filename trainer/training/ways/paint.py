"""Paint the range: say which of all the hands take an action at a decision."""

import math
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

import numpy as np

from trainer.arrays import Floats
from trainer.cards.combos import HAND_CHANCES, share_of_hands
from trainer.cards.hands import HANDS
from trainer.cards.ranges import Range
from trainer.rules.rule import rule_of
from trainer.text.figures import percent
from trainer.training.dealing.asking import Costs, DealtQuestion, own_range
from trainer.training.explaining.explanation import SeatRange
from trainer.training.explaining.situation import action_name
from trainer.training.ways.task import Mark, Task, explained
from trainer.watch import Watch

_LEAST_YARDSTICK = 0.02
"""Where any two cards are right, a hand or two left out is still only a small miss."""
PLAY = "play"
"""Any action but the fold or check."""
TOO_LOOSE, TOO_TIGHT = "Too loose", "Too tight"
_TELLING = 0.02
"""Among several actions, a range is asked if this share of hands is clearly in, and clearly out."""


class Miss(NamedTuple):
    """Hands on the wrong side of a painted range, dearest first, and what they cost together."""

    hands: tuple[str, ...]
    cost_bb: float


@dataclass(frozen=True, eq=False)
class Paint(Task):
    gains: Floats = field(repr=False)
    """By hand: what painting it gains over not, in big blinds' worth; 0 if it is not graded."""
    best: Floats = field(repr=False)
    """By hand: how often the solver does what is to be painted."""
    by_rule: Floats = field(repr=False)
    """By hand: 1 if the rule of thumb does."""
    verb: str
    """That, such as `shove`; or `play`, for anything but a fold or check."""
    ask: str

    @classmethod
    def of(cls, dealt: DealtQuestion, watch: Watch | None = None) -> Self | None:
        """Of several actions, the clearest range is asked; the question's answer counts double.

        None if the hands are so mixed that no range can be graded.
        """
        question, asking, node = dealt.question, dealt.asking, dealt.node
        costs, rule = Costs.of(question.spot, node), rule_of(question.spot, node)
        held = own_range(dealt.solution, question.decision)
        kinds = np.array([action.kind for action in node.actions])

        def graded(painted: str) -> tuple[Floats, Floats, Floats]:
            inside = kinds != kinds[0] if painted == PLAY else kinds == painted
            gains = costs.by_action[~inside].min(axis=0) - costs.by_action[inside].min(axis=0)
            # A hand with a right action on each side may be painted or not.
            right = costs.right
            clear = np.where(right[inside].any(axis=0) & right[~inside].any(axis=0), 0, gains)
            best, by_rule = node.frequencies[inside].sum(axis=0), 1.0 * inside[rule.choices]
            return clear * held, best * (held > 0), by_rule * (held > 0)

        def telling(painted: str) -> float:
            gains = graded(painted)[0]
            return min(float(HAND_CHANCES @ (sign * gains > 0)) for sign in (1, -1))

        painted = str(kinds[-1])
        if len(kinds) > 2:
            choices = [PLAY, *kinds[1:].tolist()]
            painted = asking.detail.get("action", "")
            if painted not in choices:
                painted = max(
                    choices, key=lambda each: telling(each) * (1 + (each == question.answer))
                )
                if telling(painted) < _TELLING:
                    return None
            asking = replace(asking, detail={**asking.detail, "action": painted})
        verb = next((action_name(question, k) for k, _ in node.actions if k == painted), PLAY)
        which = "every hand that" if held.all() else "which of your hands here"
        wanted = f"not {kinds[0]}" if painted == PLAY else verb
        ask = f"Paint {which} you would {wanted}."
        return cls(explained(question, dealt.solution, watch), asking, *graded(painted), verb, ask)

    @property
    def yardstick(self) -> float:
        """The loss that earns nothing: half that of folding or playing all, whichever is less."""
        lazy = (float(HAND_CHANCES @ np.maximum(sign * self.gains, 0)) for sign in (1, -1))
        return max(min(lazy) / 2, _LEAST_YARDSTICK)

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


def _miss(costs: Floats) -> Miss:
    dearest = np.argsort(-costs, kind="stable")[: np.count_nonzero(costs)]
    return Miss(tuple(HANDS[index] for index in dearest), float(costs.sum()))
