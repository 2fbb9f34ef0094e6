"""Exact equity of two weighted ranges, suits included.

Before the flop it is read from a table. Otherwise each board's combinations are sorted by strength
and swept once, and the pairs that share a card are taken back out by a sweep for each card.
"""

from functools import cache
from math import comb

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.bundled import DATA
from trainer.cards.combos import (
    COMBO_BITS,
    COMBOS,
    FIRST_COMBO,
    HAND_OF_COMBO,
    RENAMED_CARDS,
    RENAMED_COMBOS,
)
from trainer.showdown.finishes import Tally
from trainer.showdown.showdown import Showdown, card_bits, choices
from trainer.showdown.strength import strengths

_HOLDS = np.eye(52, dtype=bool)[COMBOS[:, 0]] | np.eye(52, dtype=bool)[COMBOS[:, 1]]
_STRENGTHS_AT_ONCE = 30_000
_PLACE_BITS = 11


@cache
def _table() -> Floats:
    """`[hand, combination]`: the boards on which the hand's first combination beats that one."""
    wins: Floats = np.load(DATA / "equity" / "two_way_suited.npy").astype(float)
    return wins


def _preflop_wins(mine: Floats, theirs: Floats) -> float:
    wins = theirs[RENAMED_COMBOS] @ _table().T
    renaming = (RENAMED_COMBOS[:, FIRST_COMBO[HAND_OF_COMBO]] == np.arange(1326)).argmax(axis=0)
    return float(mine @ wins[renaming, HAND_OF_COMBO])


def _distinct(boards: Ints, showdown: Showdown) -> tuple[Ints, Ints]:
    """One of each set of boards that the ranges and known cards can't tell apart, and its size."""
    codes = np.full(len(boards), np.iinfo(np.int64).max)
    for cards, combos in zip(RENAMED_CARDS, RENAMED_COMBOS, strict=True):
        if np.array_equal(showdown.weights[:, combos], showdown.weights) and all(
            set(cards[list(known)]) == set(known) for known in (showdown.board, showdown.dead)
        ):
            showdown.watch(0)
            codes = np.minimum(codes, sum((1 << cards)[column] for column in boards.T))
    _, first, counts = np.unique(codes, return_index=True, return_counts=True)
    return boards[first], counts


def _sweep(keys: Ints, weights: Floats) -> Floats:
    """`[player, board]`: the weight of the pairs within each group that the player wins.

    `keys` is `[board, group, member]`: a strength above a place in `weights[player]`.
    """
    keys = np.sort(keys, axis=-1)
    strength, places = keys >> _PLACE_BITS, keys & (1 << _PLACE_BITS) - 1
    held = weights.take(places, axis=1)
    rises = strength[..., 1:] != strength[..., :-1]
    weaker = np.maximum.accumulate(held[..., :-1].cumsum(axis=-1) * rises, axis=-1)
    wins: Floats = np.einsum("pbgm,pbgm->pb", held[..., 1:], weaker[::-1])
    return wins


def _wins(boards: Ints, weights: Floats, showdown: Showdown) -> Floats:
    boards, counts = _distinct(boards, showdown)
    combos = np.flatnonzero(weights.any(axis=0))
    # One place past the combinations weighs nothing: it pads groups, and stands for blocked ones.
    nobody = len(combos)
    held = np.pad(weights[:, combos], ((0, 0), (0, 1)))
    shared = (weights @ _HOLDS > 0).all(axis=0)
    holders = [np.flatnonzero(holds) for holds in _HOLDS[combos].T[shared]]
    groups = np.full((len(holders), max(map(len, holders), default=1)), nobody)
    for group, members in zip(groups, holders, strict=True):
        group[: len(members)] = members

    wins, step = np.zeros(2), _STRENGTHS_AT_ONCE // nobody
    for start in range(0, len(boards), step):
        showdown.watch(start / len(boards))
        some = boards[start : start + step]
        free = (1 << some.astype(np.int64)).sum(axis=1)[:, None] & COMBO_BITS[combos] == 0
        ranked = strengths(some, COMBOS[combos]).astype(np.int32) << _PLACE_BITS
        keys = np.full((len(some), nobody + 1), nobody, np.int32)
        np.copyto(keys[:, :-1], ranked | np.arange(nobody, dtype=np.int32), where=free)
        won = _sweep(keys[:, None], held) - _sweep(keys.take(groups, axis=1), held)
        wins += won @ counts[start : start + step]
    return wins


def count_heads_up(showdown: Showdown) -> Tally:
    weights, deck = showdown.weights, showdown.deck
    first, second = weights
    pairs = first.sum() * second.sum() - (first @ _HOLDS) @ (second @ _HOLDS) + first @ second
    total = pairs * comb(len(deck) - 4, showdown.to_come)
    if showdown.board or 2 * comb(len(deck), 5) < comb(52, 5):
        wins = _wins(showdown.boards(), weights, showdown)
    else:
        wins = np.array([_preflop_wins(first, second), _preflop_wins(second, first)])
        if showdown.dead:
            # Fewer boards hold a dead card than don't, so those are taken off the table's count.
            boards = choices(range(52), 5)
            dead = (card_bits(showdown.dead) >> np.arange(52) & 1).astype(bool)
            wins -= _wins(boards[dead[boards].any(axis=1)], weights, showdown)
    results = np.append(wins, total - wins.sum())
    # Subtraction leaves dust where a result can't happen.
    results[results < 1e-12 * total] = 0
    return Tally.of(np.array([[1, 0, 0], [0, 1, 0]]), results)
