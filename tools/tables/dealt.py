"""Showdowns of four or more players, by dealing them: there are too many for tables."""

from itertools import product

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.cards.combos import COMBO_BITS, COMBO_COUNTS, COMBOS, FIRST_COMBO, HAND_OF_COMBO
from trainer.showdown.strength import strengths

_DEALS_AT_ONCE = 2000


def _deal(ranges: Floats, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """Boards, and a holding from each range. Deals in which ranges collide are thrown away."""
    weights = (ranges / COMBO_COUNTS)[:, HAND_OF_COMBO].astype(float)
    # Any two cards come from what the others leave, or a full table would rarely be dealt.
    any_two = np.ptp(weights, axis=1) < 1e-3 * weights.max(axis=1)
    holdings = np.empty((_DEALS_AT_ONCE, len(ranges), 2), np.int64)
    for player in np.flatnonzero(~any_two):
        ladder = weights[player].cumsum()
        holdings[:, player] = COMBOS[ladder.searchsorted(rng.random(_DEALS_AT_ONCE) * ladder[-1])]
    order = rng.random((_DEALS_AT_ONCE, 52), np.float32)
    taken = holdings[:, ~any_two].reshape(_DEALS_AT_ONCE, -1)
    np.put_along_axis(order, taken, 2, axis=1)
    deck = order.argsort(axis=1)
    holdings[:, any_two] = deck[:, 5 : 5 + 2 * any_two.sum()].reshape(_DEALS_AT_ONCE, -1, 2)
    possible = (order == 2).sum(axis=1) == taken.shape[1]
    return deck[possible, :5], holdings[possible]


def count_outcomes(ranges: Floats, hero: int, deals: int) -> Ints:
    """`[outcome, hand]`: how often each comes when player `hero` holds the hand.

    An outcome has a base-3 digit for each player after the first: whether he is below, level
    with or above the best of those before him. The same ranges always give the same counts.
    """
    rng = np.random.default_rng(hero)
    counts = np.zeros(3 ** (len(ranges) - 1) * 169, np.int64)
    for _ in range(-(-deals // _DEALS_AT_ONCE)):
        boards, holdings = _deal(np.delete(ranges, hero, axis=0), rng)
        shown = list(strengths(boards, holdings).T[:, :, None])
        shown.insert(hero, strengths(boards, COMBOS[FIRST_COMBO]))
        outcome, best = np.zeros((len(boards), 169), np.int16), shown[0]
        for strength in shown[1:]:
            outcome = 3 * outcome + (strength > best) + (strength >= best)
            best = np.maximum(best, strength)
        dealt = (1 << boards).sum(axis=1) + (1 << holdings).sum(axis=(1, 2))
        possible = dealt[:, None] & COMBO_BITS[FIRST_COMBO] == 0
        cells = outcome * np.int32(169) + np.arange(169, dtype=np.int32)
        counts += np.bincount(cells[possible], minlength=len(counts))
    return counts.reshape(-1, 169)


def dealt_leads(ranges: Floats, deals: int) -> tuple[Floats, Floats]:
    """By the first player's hand: how often it leads (alone, or perhaps tied), and in how many."""
    counts = count_outcomes(ranges, 0, deals).astype(float)
    unbeaten = [2 not in rivals for rivals in product(range(3), repeat=len(ranges) - 1)]
    return np.stack([counts[0], unbeaten @ counts]), counts.sum(axis=0)
