"""A second opinion on the solver: deal whole tables from one deck and play the hands out.

It shares no table of equities and no account of card removal with the solver. A pot that sees a
flop is checked down.
"""

import numpy as np

from trainer.cards.combos import COMBO_OF_CARDS, COMBOS, HAND_OF_COMBO
from trainer.cards.hands import HAND_INDEX
from trainer.game.betting import Betting
from trainer.game.settlement import Results
from trainer.game.valuation import Icm
from trainer.showdown.strength import strengths

AT_ONCE = 50_000


def ranges_at(solution, node):
    """The betting at a decision, and `[seat, hand]`: how often each acts as the seat did."""
    betting, ranges = Betting.of(solution.spot), np.ones((solution.spot.seats, 169))
    while betting.decision != node.decision:
        to_come = node.decision.line[len(betting.line) :]
        moves = to_come and to_come[0].seat == betting.seat
        action = to_come[0].action if moves else betting.check_or_fold
        if earlier := solution.by_decision.get(betting.decision):
            ranges[betting.seat] *= earlier.frequencies[earlier.actions.index(action)]
        betting = betting.after(action)
    return betting, ranges


def deal(ranges, rng, count=AT_ONCE):
    """A holding from each range, and boards."""
    weights = ranges[:, HAND_OF_COMBO]
    acted = np.flatnonzero(ranges.min(axis=1) < 1)
    chosen = [COMBOS[rng.choice(1326, count, p=weights[s] / weights[s].sum())] for s in acted]
    held = np.concatenate(chosen, axis=1)
    held = held[np.diff(np.sort(held), axis=1).all(axis=1)]
    order = rng.random((len(held), 52))
    np.put_along_axis(order, held, 2, axis=1)
    deck = order.argsort()
    holdings = deck[:, 5 : 5 + 2 * len(ranges)].reshape(len(deck), -1, 2).copy()
    holdings[:, acted] = held.reshape(len(deck), -1, 2)
    return holdings, deck[:, :5]


def endings(solution, betting, rows, hands, luck):
    """Each way that the betting ends, with the deals in which it does."""
    if betting.is_over:
        yield betting, rows
    elif node := solution.by_decision.get(betting.decision):
        # A seat's luck is the same down every branch, but differs from one turn to its next.
        turn = sum(move.seat == betting.seat for move in betting.line)
        ladder = node.frequencies.cumsum(axis=0)[:-1, hands[rows, betting.seat]]
        chosen = (luck[turn, rows, betting.seat] >= ladder).sum(axis=0)
        for number in np.unique(chosen):
            after = betting.after(node.actions[number])
            yield from endings(solution, after, rows[chosen == number], hands, luck)
    else:
        yield from endings(solution, betting.after(betting.check_or_fold), rows, hands, luck)


def dealt_gain(solution, node, hand, deals, seed=1, action=-1):
    """What a hand gains by an action in big blinds' worth, and its standard error."""
    rng, spot, gains = np.random.default_rng(seed), solution.spot, []
    betting, ranges = ranges_at(solution, node)
    ranges[node.seat] = np.arange(169) == HAND_INDEX[hand]
    while sum(map(len, gains)) < deals:
        holdings, boards = deal(ranges, rng)
        hands = HAND_OF_COMBO[COMBO_OF_CARDS[holdings[..., 0], holdings[..., 1]]]
        strength, luck = strengths(boards, holdings), rng.random((4, *hands.shape))
        worth = np.empty((2, len(hands)))
        for mine, taken in zip(worth, (node.actions[0], node.actions[action]), strict=True):
            after = betting.after(taken)
            for end, rows in endings(solution, after, np.arange(len(hands)), hands, luck):
                shown = strength[rows] * np.isin(range(spot.seats), list(end.live))
                ranks = (shown > 0) * (1 + (shown[:, :, None] > shown[:, None]).sum(axis=2))
                _, first, which = np.unique(
                    ranks @ 11 ** np.arange(spot.seats), return_index=True, return_inverse=True
                )
                results = Results(
                    np.tile(np.array(end.put_in, float), (len(first), 1)), ranks[first]
                )
                mine[rows] = Icm(spot).after(results)[which, node.seat]
        gains.append((worth[1] - worth[0]) / spot.blind_worth)
    gains = np.concatenate(gains)
    return gains.mean(), gains.std() / len(gains) ** 0.5
