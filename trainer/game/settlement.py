"""Who gets which chips when a hand ends."""

from typing import NamedTuple

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.game.spot import Spot


def award_pots(bets: Floats, ranks: Ints, dead_money: float = 0) -> Floats:
    """What each seat takes from the main pot and the side pots, for rows of `[hand, seat]`.

    The highest rank wins, and 0 has folded. What nobody matched comes back.

    >>> award_pots(np.array([[10.0, 4, 10]]), np.array([[1, 3, 2]]))
    array([[ 0., 12., 12.]])
    """
    bets, ranks = bets.T, ranks.T
    best = ranks == ranks.max(axis=0)
    won = best * (dead_money / best.sum(axis=0))
    floor = np.zeros(bets.shape[1])
    for level in np.sort(bets, axis=0):
        payers = bets >= level
        winners = payers & (ranks == (ranks * payers).max(axis=0))
        won += winners * ((level - floor) * payers.sum(axis=0) / winners.sum(axis=0))
        floor = level
    awarded: Floats = won.T
    return awarded


class Results(NamedTuple):
    """Ways that a hand can end, by `[result, seat]`."""

    put_in: Floats
    """Antes and bets, but not the big-blind ante."""
    ranks: Ints
    """At the showdown: the highest wins, and 0 has folded."""


def settle(spot: Spot, results: Results) -> Floats:
    """The stacks after each result."""
    stakes = np.array(spot.stakes, float)
    stacks: Floats = stakes - results.put_in + award_pots(*results, spot.dead_money)
    # Fractional amounts can leave a rounding crumb, which must not keep a player alive.
    stacks[stacks < 1e-12 * stakes] = 0
    return stacks
