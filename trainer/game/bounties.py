"""Knockout tournaments: who collects a bounty, and what those still in play are worth."""

import numpy as np

from trainer.arrays import Floats, normalised
from trainer.game.settlement import Results
from trainer.game.spot import Spot

PROGRESSIVE_PAID = 0.5
"""The part of a progressive bounty that is paid. The rest moves to the winner's head."""


def knockouts(results: Results, stacks: Floats) -> Floats:
    """`[hand, busted seat, seat]`: each seat's share of the pot that held the last chips."""
    put_in, ranks = results
    contending = ranks[:, None, :] * (put_in[:, None, :] >= put_in[:, :, None] * (1 - 1e-12))
    winners = contending == contending.max(axis=2, keepdims=True)
    shares: Floats = normalised(winners.astype(float)) * (stacks <= 0)[:, :, None]
    return shares


def bounty_worth(spot: Spot, stacks: Floats, shares: Floats | None = None) -> Floats:
    """`[hand, seat]`: bounties collected by those `shares`, plus the rest valued by chip share.

    The winner of the tournament collects his own, so nothing is left over.
    """
    collected = np.zeros_like(stacks)
    if shares is not None:
        paid = PROGRESSIVE_PAID if spot.progressive else 1
        collected = paid * np.array(spot.bounties[: spot.seats], float) @ shares
    in_play = sum(spot.bounties) - collected.sum(axis=1, keepdims=True)
    worth: Floats = collected + in_play * stacks / spot.chips
    return worth
