"""Who calls a shove, from calling ranges, with the cards that each player takes from the rest."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from trainer.arrays import Floats
from trainer.cards.combos import COMBO_BITS, apart
from trainer.errors import InputError

MOST_EXACT = 2
_DEALS = 1_000_000


def caller_chances(
    hero: Floats, holds: Sequence[Floats], calls: Sequence[Floats], board: Sequence[int]
) -> dict[tuple[bool, ...], float]:
    """The chance of each pattern of calls that can happen. Ranges are weights by combination.

    Each of `calls` is a part of its `holds`. Past `MOST_EXACT` opponents, deals are sampled.
    """
    live = COMBO_BITS & sum(1 << card for card in board) == 0
    parts = [
        np.stack([held - called, called]) * live for held, called in zip(holds, calls, strict=True)
    ]
    counts: Floats = np.zeros(1)
    if (hero * live).any() and all(part.any() for part in parts):
        counts = (_count if len(parts) <= MOST_EXACT else _sample)(hero * live, parts)
    if not counts.any():
        raise InputError("these hands, ranges and board can't be dealt together", "range")
    patterns = zip(product((False, True), repeat=len(parts)), counts / counts.sum(), strict=True)
    return {pattern: float(chance) for pattern, chance in patterns if chance}


def _count(hero: Floats, parts: list[Floats]) -> Floats:
    held, every = np.flatnonzero(hero), np.arange(1326)
    free = apart(held, every)
    first = parts[0][:, None] * free * hero[held, None]
    if len(parts) == 1:
        return np.asarray(first.sum(axis=(1, 2)))
    return np.ravel((first @ apart(every, every) * free).sum(axis=1) @ parts[1].T)


def _sample(hero: Floats, parts: list[Floats]) -> Floats:
    random = np.random.default_rng(0)
    used = COMBO_BITS[random.choice(1326, _DEALS, p=hero / hero.sum())]
    pattern = np.zeros(_DEALS, np.int64)
    for part in parts:
        calls, combos = np.divmod(
            random.choice(part.size, len(used), p=part.ravel() / part.sum()), 1326
        )
        fits = used & COMBO_BITS[combos] == 0
        used, pattern = (used | COMBO_BITS[combos])[fits], (2 * pattern + calls)[fits]
    return np.bincount(pattern, minlength=1 << len(parts)).astype(float)
