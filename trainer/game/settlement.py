"""Who is in a hand, and who gets which chips when it ends."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.game.spot import Spot


def _most_against(spot: Spot, seat: int, all_in: Collection[int]) -> float:
    """The most that anyone who is all in, or still to act, can bet."""
    rivals = (*(other for other in all_in if other < seat), *range(seat + 1, spot.seats))
    return max((spot.stakes[other] for other in rivals), default=0)


def at_risk(spot: Spot, seat: int, all_in: Collection[int]) -> float:
    """The effective stack: what the seat can lose by going all in, its posts included."""
    return min(spot.stakes[seat], _most_against(spot, seat, all_in))


def stays_free(spot: Spot, seat: int, all_in: Collection[int]) -> bool:
    """Whether the seat has no decision: it is all in, or nobody can bet more than it posted."""
    return spot.posted[seat] >= at_risk(spot, seat, all_in)


def to_call(spot: Spot, seat: int, all_in: Collection[int]) -> float:
    """What the seat must add to match the largest bet so far, as far as it can."""
    largest = max(spot.ante + spot.big_blind, *(spot.stakes[other] for other in all_in), 0)
    return max(0, min(largest, at_risk(spot, seat, all_in)) - spot.posted[seat])


def pot_to_win(spot: Spot, seat: int, all_in: Collection[int]) -> float:
    """What is in the middle now, less the parts of bets that the seat can't match."""
    bets = (
        spot.stakes[other] if other in all_in else spot.posted[other] for other in range(spot.seats)
    )
    return spot.dead_money + sum(min(bet, spot.stakes[seat]) for bet in bets)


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
