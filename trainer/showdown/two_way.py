"""Exact two-way showdowns of the 169 hands against ranges."""

from functools import cache

import numpy as np

from trainer.arrays import Floats
from trainer.bundled import DATA
from trainer.cards.combos import unblocked

TWO_WAY = DATA / "equity" / "two_way.npy"


@cache
def _tables() -> tuple[Floats, Floats]:
    """Chances by `[opponent, result × hand]`, and how a rank on the board moves a win or a tie.

    Stored as `[chance then 13 leans, win or tie, hand, opponent]`, each scaled by the fraction
    of the two hands' combinations that can be dealt together.
    """
    stored = np.load(TWO_WAY)
    chances = np.vstack([*stored[0], unblocked() - stored[0].sum(axis=0)])
    return np.ascontiguousarray(chances.T), stored[1:].reshape(-1, 169).T


def against_one(ranges: Floats, lean: Floats | None = None) -> Floats:
    """`[range, (win, tie, lose), hand]`: the weight of the range's combinations with that result.

    `ranges` is `[range, 169]`, weighted by combinations. `lean[range, rank]` is how much likelier
    than usual a card of that rank is to come on the board. It may have a last axis, by hand.
    """
    chances, leans = _tables()
    results: Floats = (ranges @ chances).reshape(len(ranges), 3, 169)
    if lean is not None:
        by_rank = (ranges @ leans).reshape(len(ranges), 13, 2, 169)
        moved = np.einsum("nrh,nroh->noh", np.atleast_3d(lean), by_rank)
        results[:, :2] += moved
        results[:, 2] -= moved.sum(axis=1)
    return results


@cache
def _shares() -> Floats:
    win, tie, lose = np.split(_tables()[0], 3, axis=1)
    return np.hstack([win + tie / 2, win + tie + lose])


def equities(ranges: Floats) -> Floats:
    """`[range, hand]`: the hand's share of the pot, with a tie as half. Ranges are as above."""
    weights = ranges @ _shares()
    shares: Floats = weights[:, :169] / weights[:, 169:]
    return shares


def advantages() -> Floats:
    """`[opponent, hand]`: the hand's share of the pot beyond a half, with a tie as half."""
    win, _, lose = np.split(_tables()[0], 3, axis=1)
    beyond: Floats = (win - lose) / 2 * np.float32(1326 / 1225)
    return beyond
