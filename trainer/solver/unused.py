"""What the others believe when a seat takes an action that it hardly ever takes.

Such an action has no range of its own, yet the replies need one to answer. So its hands are topped
up with those that a player would be likely to hold. That changes what the replies see, and not how
often the action is taken. It fades out as the action comes into use.
"""

from functools import cache

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.cards.ranges import Range
from trainer.solver.tree import Tree

LEAST_USE = 0.004
"""The share of a seat's hands that an action is topped up to. Aces alone are just over it."""
_BEST_HANDS, _ALL_BUT_THE_WORST = "5%", "80%"
_ANY_HAND = 1e-3
"""So that a seat that holds none of the likely hands still has a range."""


def likely_hands(tree: Tree, frequency: Floats, edges: Ints) -> Floats:
    """`[edge, hand]`: the seat's best hands, and those that it plays at least as strongly.

    But a small raise, where the seat only ever calls or shoves, is taken for the best hands alone.
    If the replies then fold too much, bluffs make it a play that is in use. A fold is of the worst.
    """
    paths, kinds = tree.paths, tree.kinds
    first = paths.first_edge[paths.decision_of[edges]]
    played = 1 - frequency[first]
    is_shove_over_a_call = (kinds[edges] == "all-in") & (kinds[first + 1] == "call")
    played -= frequency[first + 1] * is_shove_over_a_call[:, None]
    played[kinds[edges] == "raise"] = 0
    likely: Floats = np.maximum(played, _hands(_BEST_HANDS)).astype(np.float32)
    likely[edges == first] = 1 - _hands(_ALL_BUT_THE_WORST)
    return likely + _ANY_HAND


@cache
def _hands(text: str) -> Floats:
    return Range.parse(text).by_hand
