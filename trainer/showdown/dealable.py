"""Whether every range can be dealt a hand at once.

The cards are auctioned first: each player takes his cheapest hand, and cards in demand grow
dearer. Either the hands come apart, or the prices bound a complete search: players whose cheapest
hands cost more than all the cards left can't be dealt.
"""

from functools import cache

import numpy as np

from trainer.arrays import Bools, Floats, Ints
from trainer.cards.combos import COMBO_BITS, COMBO_OF_CARDS, COMBOS
from trainer.watch import Watch

_ROUNDS = 400
_MARGIN = 1 + 1e-9


def _kinds(holds: Bools) -> Ints:
    """For each card, the lowest card that could swap with it and leave every range the same."""
    beside = holds[:, COMBO_OF_CARDS]
    differs = (beside[:, :, None] != beside[:, None]).any(axis=0)
    itself = np.eye(52, dtype=bool)
    kinds: Ints = (differs & ~itself[:, None] & ~itself[None]).any(axis=2).argmin(axis=1)
    return kinds


def _search(holds: Bools, prices: Floats, watch: Watch) -> bool:
    costs, kinds = prices[COMBOS].sum(axis=1), _kinds(holds)
    alike = [np.flatnonzero(kinds == kind).tolist() for kind in kinds]

    def take(used: int, combo: int) -> int:
        # Always the lowest free card of a kind, so that deals that differ by a swap meet.
        for card in COMBOS[combo]:
            used |= next(1 << twin for twin in alike[card] if not used >> twin & 1)
        return used

    @cache
    def deal(players: tuple[int, ...], used: int) -> bool:
        if not players:
            return True
        watch(0)
        options = holds[list(players)] & (COMBO_BITS & used == 0)
        cards = np.unique(COMBOS[options.any(axis=0)])
        cheapest = np.where(options, costs, np.inf).min(axis=1).sum()
        if len(cards) < 2 * len(players) or cheapest > prices[cards].sum() * _MARGIN:
            return False
        tightest = int(options.sum(axis=1).argmin())
        rest = players[:tightest] + players[tightest + 1 :]
        combos = sorted(np.flatnonzero(options[tightest]).tolist(), key=costs.__getitem__)
        return any(deal(rest, take(used, combo)) for combo in combos)

    return deal(tuple(range(len(holds))), 0)


def can_be_dealt(holds: Bools, watch: Watch) -> bool:
    """`holds` is `[player, combination]`, and every player has at least one."""
    prices = np.zeros(52)
    prices[COMBOS[holds.any(axis=0)]] = 1
    best, tightest = prices, 0.0
    for _ in range(_ROUNDS):
        costs = np.where(holds, prices[COMBOS[:, 0]] + prices[COMBOS[:, 1]], np.inf)
        demand = np.bincount(COMBOS[costs.argmin(axis=1)].ravel(), minlength=52)
        if demand.max() == 1:
            return True
        spent = float(demand @ prices / prices.sum())
        if spent > _MARGIN:
            return False
        if spent > tightest:
            best, tightest = prices, spent
        prices = prices * 1.05**demand
    return _search(holds, best, watch)
