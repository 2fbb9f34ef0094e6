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
_BEST_PERCENT, _BEST_PERCENT_UNRAISED = 5, 30
"""The best hands are always likely. A blind puts in less with far more of them."""
_ANY_HAND = 1e-3
"""So that a seat that holds none of the likely hands still has a range."""


def likely_hands(tree: Tree, frequency: Floats, edges: Ints) -> Floats:
    """`[edge, hand]`: the hands that the seat plays at least as strongly, and its best."""
    paths, kinds = tree.paths, tree.kinds
    decisions = paths.decision_of[edges]
    first = paths.first_edge[decisions]
    played = 1 - frequency[first]
    skips_a_call = (kinds[first + 1] == "call") & (edges > first + 1)
    played -= frequency[first + 1] * skips_a_call[:, None]
    played[edges == first] = 1
    by_a_blind = (paths.seat_of[decisions] >= paths.seats - 2) & tree.is_small_bet[edges]
    # Beside the blinds' wide shoves, a small raise is a sign of strength.
    played[by_a_blind & (kinds[edges] == "raise")] = 0
    best = np.where(by_a_blind[:, None], _top(_BEST_PERCENT_UNRAISED), _top(_BEST_PERCENT))
    likely: Floats = np.maximum(played, best).astype(np.float32) + _ANY_HAND
    return likely


@cache
def _top(percent: int) -> Floats:
    return Range.parse(f"{percent}%").by_hand
