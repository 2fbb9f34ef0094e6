"""A second opinion on the solver: deal whole tables from one deck and play the hands out.

It shares no table of equities and no account of card removal with the solver.
"""

import numpy as np

from trainer.cards.combos import COMBO_OF_CARDS, COMBOS, HAND_OF_COMBO
from trainer.cards.hands import HAND_INDEX
from trainer.game.settlement import stays_free
from trainer.game.valuation import Icm
from trainer.showdown.strength import strengths

AT_ONCE = 50_000


def deal(solution, node, hand, rng):
    """Holdings and boards, with each earlier seat holding a hand that acts as it did."""
    spot = solution.spot
    chosen = []
    for seat in range(node.seat + 1):
        earlier = solution.find(seat, [other for other in node.all_in if other < seat])
        weights = np.ones(169)
        if seat == node.seat:
            weights = np.arange(169) == HAND_INDEX[hand]
        elif earlier:
            weights = earlier.frequency if seat in node.all_in else 1 - earlier.frequency
        weights = weights[HAND_OF_COMBO] / weights[HAND_OF_COMBO].sum()
        chosen.append(COMBOS[rng.choice(1326, AT_ONCE, p=weights)])
    held = np.concatenate(chosen, axis=1)
    held = held[np.diff(np.sort(held), axis=1).all(axis=1)]
    order = rng.random((len(held), 52))
    np.put_along_axis(order, held, 2, axis=1)
    cards = np.concatenate([held, order.argsort()], axis=1)[:, : 2 * spot.seats + 5]
    return cards[:, :-5].reshape(len(cards), -1, 2), cards[:, -5:]


def play(solution, chose, first, hands, luck):
    """Who is in the pot, by `[deal, seat]`, when the seats from `first` on play their ranges."""
    spot = solution.spot
    lines = np.full(len(hands), sum(1 << seat for seat in chose))
    in_pot = np.zeros(hands.shape, bool)
    for seat in range(spot.seats):
        before = lines & (1 << seat) - 1
        for line in np.unique(before):
            all_in, rows = [s for s in range(seat) if line >> s & 1], before == line
            in_pot[rows, seat] = stays_free(spot, seat, all_in)
            if seat >= first and (node := solution.find(seat, all_in)):
                lines[rows] |= (luck[rows, seat] < node.frequency[hands[rows, seat]]) << seat
    return in_pot | (lines[:, None] >> np.arange(spot.seats) & 1).astype(bool)


def dealt_gain(solution, node, hand, deals, seed=1):
    """A hand's gain in big blinds' worth, and its standard error."""
    rng, spot, gains = np.random.default_rng(seed), solution.spot, []
    while sum(map(len, gains)) < deals:
        holdings, boards = deal(solution, node, hand, rng)
        hands = HAND_OF_COMBO[COMBO_OF_CARDS[holdings[..., 0], holdings[..., 1]]]
        strength, luck, worth = strengths(boards, holdings), rng.random(hands.shape), []
        for chose in (node.all_in, (*node.all_in, node.seat)):
            shown = strength * play(solution, chose, node.seat + 1, hands, luck)
            ranks = (shown > 0) * (1 + (shown[:, :, None] > shown[:, None]).sum(axis=2))
            _, first, which = np.unique(
                ranks @ 11 ** np.arange(spot.seats), return_index=True, return_inverse=True
            )
            worth.append(Icm(spot).after(ranks[first])[which, node.seat])
        gains.append((worth[1] - worth[0]) / spot.blind_worth)
    gains = np.concatenate(gains)
    return gains.mean(), gains.std() / len(gains) ** 0.5
