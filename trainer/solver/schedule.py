"""How long a solve goes on. Exploitability is in big blinds' worth a hand."""

import math
from typing import NamedTuple

from trainer.solver.menu import Menu
from trainer.solver.tree import Tree

NEVER = 10**6


class Schedule(NamedTuple):
    least_rounds: int
    """Gains settle later than exploitability does, so these are always played."""
    most_rounds: int
    exploitability: float
    """Between those two, learning stops once it is this low and the common decisions are steady."""
    between: tuple[int, int]
    """The rounds between two evaluations: as a rule, and where multiway pots are common."""
    exact_after: int
    """The rounds after which rough odds are corrected by exact ones."""
    other_starts: tuple[float, ...] = ()
    """For each further run, how often every hand folds at first. They may end elsewhere."""
    makes_room: bool = True
    """Whether to let more seats into the pot, and start again, if too many are crowded out."""


_ALL_IN_OR_FOLD = Schedule(48, 600, 0.0005, between=(12, 4), exact_after=24)
_WITH_RAISES = Schedule(128, 480, 0.002, between=(16, 8), exact_after=96)
_SATELLITE = _ALL_IN_OR_FOLD._replace(least_rounds=180, other_starts=(0.1, 0.3, 0.97))
"""There so many shoves gain next to nothing that ranges creep, and can end in several ways."""
_SMALL_TREE = 150
"""With so few decisions rounds are cheap, and twice as many are played."""

_ROUGH_WITH_RAISES = Schedule(48, 48, math.inf, between=(16, 8), exact_after=32)
FUTURE_HAND = Schedule(20, 20, math.inf, between=(10, 5), exact_after=NEVER, makes_room=False)
"""What a hand is worth settles long before its ranges do."""


def comparison_schedule(menu: Menu) -> Schedule:
    """For figures that are shown beside a verdict, and grade nothing."""
    return (_ROUGH_WITH_RAISES if menu.raises else _ALL_IN_OR_FOLD)._replace(makes_room=False)


def usual_schedule(tree: Tree) -> Schedule:
    spot = tree.spot
    if not tree.menu.raises and spot.prizes[0] == spot.prizes[1] and not spot.fgs:
        return _SATELLITE
    usual = _WITH_RAISES if tree.menu.raises else _ALL_IN_OR_FOLD
    if tree.menu.raises and len(tree.decisions) <= _SMALL_TREE:
        return usual._replace(least_rounds=2 * usual.least_rounds)
    return usual
