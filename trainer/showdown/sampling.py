"""Equity by dealing at random, until the standard error is small enough.

Every player draws from his whole range, and a collision throws away the whole deal: drawing again
for that player alone would favour those before him. So that colliding ranges don't run out of
deals, all the survivors are copied equally often, each copy at a share of the weight. Copies are
alike, so the error is measured between batches, which are independent.
"""

import numpy as np

from trainer.arrays import Floats, Ints, normalised
from trainer.cards.combos import COMBO_BITS, COMBOS
from trainer.showdown.finishes import Tally
from trainer.showdown.showdown import Showdown
from trainer.showdown.strength import strengths

STANDARD_ERROR = 0.0003
# A little under, since the error is itself an estimate.
_AIM = 0.95 * STANDARD_ERROR
_SEED = 1326
_BATCH = 16_384
_FEWEST_BATCHES = 50
_TICKETS = 32


def _urn(weights: Floats) -> tuple[Ints, Floats]:
    """Tickets for the combinations, at least one each, and the weight that each one carries."""
    tickets = np.ceil(_TICKETS * weights / weights.max()).astype(np.int64)
    combos = np.repeat(np.arange(1326), tickets)
    return combos, normalised(weights[combos] / tickets[combos]) * len(combos)


def _runouts(rng: np.random.Generator, showdown: Showdown, used: Ints) -> Ints:
    # Every deal leaves as many cards, so here drawing again is fair.
    deck = np.array(showdown.deck)
    cards = np.empty((len(used), showdown.to_come), np.int8)
    for column in cards.T:
        drawn, again = np.empty(len(used), np.int64), np.arange(len(used))
        while len(again):
            drawn[again] = deck[rng.integers(len(deck), size=len(again))]
            again = again[used[again] >> drawn[again] & 1 == 1]
        column[:] = drawn
        used = used | 1 << drawn
    return cards


def _twins(showdown: Showdown) -> list[list[int]]:
    seats: dict[bytes, list[int]] = {}
    for player, weights in enumerate(showdown.weights):
        seats.setdefault(weights.tobytes(), []).append(player)
    return [alike for alike in seats.values() if len(alike) > 1]


def _batch(
    rng: np.random.Generator, showdown: Showdown, urns: dict[int, tuple[Ints, Floats]]
) -> Tally | None:
    deals = np.zeros((_BATCH, showdown.players), np.int16)
    used, weights = np.zeros(_BATCH, np.int64), np.ones(_BATCH)
    for player, (combos, carried) in urns.items():
        tickets = rng.integers(len(combos), size=len(used))
        bits = COMBO_BITS[combos[tickets]]
        kept = np.flatnonzero(used & bits == 0)
        if not len(kept):
            return None
        copies = _BATCH // len(kept)
        kept = kept.repeat(copies)
        deals, tickets = deals.take(kept, axis=0), tickets[kept]
        deals[:, player] = combos[tickets]
        used, weights = (used | bits)[kept], weights[kept] * carried[tickets] / copies
    for seats in _twins(showdown):
        # Players with one range may swap hands, which makes the copies less alike.
        deals[:, seats] = rng.permuted(deals[:, seats], axis=1)
    boards = showdown.finish(_runouts(rng, showdown, used))
    strength = strengths(boards, COMBOS.take(deals, axis=0))
    return Tally.of(np.ascontiguousarray(strength.T), weights)


def _error(shares: Floats) -> float:
    """From `[batch, player]`: the largest standard error of a player's part of the total."""
    totals = shares.sum(axis=1)
    misses = shares - np.outer(totals, normalised(shares.sum(axis=0)))
    return float(np.sqrt(len(shares) * misses.var(axis=0, ddof=1).max()) / totals.sum())


def sample(showdown: Showdown) -> tuple[Tally, float]:
    """With the standard error. The same showdown always gives the same result."""
    rng = np.random.default_rng(_SEED)
    narrowest_first = np.argsort(np.count_nonzero(showdown.weights, axis=1), kind="stable")
    urns = {player: _urn(showdown.weights[player]) for player in narrowest_first.tolist()}
    tallies, shares, done = [], [], 0.0
    while True:
        showdown.watch(done)
        if tally := _batch(rng, showdown, urns):
            tallies.append(tally)
            shares.append(tally.results(showdown.players)[0])
        if len(shares) >= 10:
            error = _error(np.array(shares))
            part = min(len(shares) / _FEWEST_BATCHES, (_AIM / max(error, _AIM)) ** 2)
            if part >= 1:
                return Tally.total(tallies), error
            done = max(done, part)
