"""Keeping a stream of questions from rewarding a player who never looks at his cards.

With raises, several actions are often right, so balancing the best answers is not enough.
"""

from collections import defaultdict
from itertools import permutations

import numpy as np

from trainer.arrays import Bools, Floats
from trainer.solver.solution import Node
from trainer.training.dealing.asking import Costs

_ORDERS = tuple(permutations(("fold", "call", "raise", "all-in")))
_PAR = 0.5
"""The score that a blind player is allowed."""
_SLACK = 1.2
"""Roughly how many right answers he may get ahead of that."""


class BlindPlayers:
    """Each has a fixed order of actions, and takes the first that is on offer."""

    def __init__(self) -> None:
        # First in is scored apart, or losses elsewhere would pay for easy wins there.
        self._leads: defaultdict[bool, Floats] = defaultdict(lambda: np.zeros(len(_ORDERS)))

    def weights(self, node: Node, costs: Costs) -> Floats:
        """By hand: less, the further ahead a player is who would get it right."""
        leads = self._leads[not node.decision.line][:, None] * _is_right(node, costs)
        weights: Floats = np.exp(-((leads.max(axis=0) / _SLACK) ** 3))
        return weights

    def record(self, node: Node, costs: Costs, hand: int) -> None:
        leads = self._leads[not node.decision.line]
        np.clip(leads + _is_right(node, costs)[:, hand] - _PAR, 0, 3 * _SLACK, out=leads)


def _is_right(node: Node, costs: Costs) -> Bools:
    """`[order, hand]`. A check stands for a fold."""
    kinds = ["fold", *(action.kind for action in node.actions[1:])]
    taken = [kinds.index(min(kinds, key=order.index)) for order in _ORDERS]
    right: Bools = (costs.by_action < costs.margins)[taken]
    return right
