"""Three-way showdowns of the 169 hands against pairs of ranges.

The 169³ tables are stored in a basis of fewer dimensions (a Tucker decomposition), ordered so
that its first few give a rough answer for a fraction of the work. The full answer adds what
the basis misses of each pair of hands.
"""

import math
from functools import cache
from itertools import permutations

import numpy as np

from trainer.arrays import Floats
from trainer.bundled import DATA

SHAPES = ((2, 1, 0), (1, 1, 0), (1, 0, 0), (0, 0, 0))
"""The ways that three players can finish, best first: equal numbers tie. Each has a table."""
FINISHES = sorted({finish for shape in SHAPES for finish in permutations(shape)})
_TIE_LEAN_SIZE = 28
"""Ties are rare, so less of the basis will do for how the board moves them."""
_ORDERS = ((1, 2, 0), (0, 2, 1), (0, 1, 2))
"""For each player: the first range, the second, and his own."""


@cache
def _load(name: str) -> Floats:
    return np.asarray(np.load(DATA / "equity" / f"three_way_{name}.npy", mmap_mode="r"))


@cache
def _matrices(name: str, size: int, tie_size: int) -> list[tuple[tuple[int, ...], Floats]]:
    """For each place that the first range can take in each shape: the finish, and its matrix.

    A table is `[shape, lean, a, b, c]`; a matrix is `[lean × first, second × third]`.
    """
    matrices = []
    for shape, table in zip(SHAPES, _load(name), strict=True):
        cut = size if len(set(shape)) == 3 else tie_size
        for place in {shape[place]: place for place in (1, 2, 0)}.values():
            finish = (shape[place], *shape[:place], *shape[place + 1 :])
            turned = np.moveaxis(table[:, :cut, :cut, :cut], place + 1, 1)
            matrices.append((finish, turned.reshape(-1, cut * cut)))
    return matrices


def _contract(name: str, first: Floats, seconds: Floats, tie_size: int | None = None) -> Floats:
    """`[case, second, finish, third]` in the basis. Nearly all the work is in `first`.

    That is `[case, lean, basis]`, and `seconds` is `[case, second, basis]`.
    """
    count, each, size = seconds.shape
    results = np.zeros((count, each, len(FINISHES), size), np.float32)
    scratch = np.empty(count * size * size, np.float32)
    for (a, b, c), matrix in _matrices(name, size, tie_size or size):
        cut = math.isqrt(matrix.shape[1])
        pair = scratch[: count * cut * cut].reshape(count, cut, cut)
        np.matmul(first[..., :cut].reshape(count, -1), matrix, out=pair.reshape(count, -1))
        results[:, :, FINISHES.index((a, b, c)), :cut] = seconds[..., :cut] @ pair
        if b != c:
            results[:, :, FINISHES.index((a, c, b)), :cut] = seconds[..., :cut] @ pair.mT
    return results


@cache
def _outcomes(players: tuple[int, ...]) -> Floats:
    """`[outcome, finish]`: 1 where they match, for finishes that list the players in this order.

    An outcome is numbered as in `solver.pots.outcome_ranks`.
    """
    matches = np.zeros((9, len(FINISHES)), np.float32)
    for index, finish in enumerate(FINISHES):
        a, b, c = (finish[players.index(player)] for player in range(3))
        matches[3 * np.sign(b - a) + np.sign(c - max(a, b)) + 4, index] = 1
    return matches


def _pair_terms(ranges: Floats) -> Floats:
    """What the basis misses and two hands explain, such as their sharing both ranks."""
    terms = ranges.reshape(-1, 169) @ _load("pairs").reshape(169, -1)
    terms = terms.reshape(len(ranges), 3, len(FINISHES), 169)
    total = np.empty((len(ranges), 3, 9, 169), np.float32)
    for first, second, hero in _ORDERS:
        total[:, hero] = (
            _outcomes((first, hero, second)) @ terms[:, first]
            + _outcomes((second, hero, first)) @ terms[:, second]
            + _outcomes((first, second, hero)) @ (terms[:, first] @ ranges[:, second, :, None])
        )
    return total


def among_three(ranges: Floats, lean: Floats | None = None, size: int | None = None) -> Floats:
    """`[case, player, outcome, hand]`: the weight of the others' combinations with that outcome.

    `ranges` is `[case, player, 169]`, each summing to 1. `lean` is as in `against_one`, and `size`
    cuts the basis short.
    """
    basis = _load("basis")[:, :size]
    within = (ranges.reshape(-1, 169) @ basis).reshape(len(ranges), 3, -1)
    width = basis.shape[1]
    first, seconds = within[:, :2].reshape(-1, width), within[:, [1, 2, 2, 0]].reshape(-1, 2, width)
    finishes = _contract("chances", first[:, None], seconds)
    if lean is not None:
        few = _load("leans").shape[-1]
        leaning = np.repeat(lean @ _load("ranks"), 2, axis=0)[:, :, None] * first[:, None, :few]
        finishes[..., :few] += _contract("leans", leaning, seconds[..., :few], _TIE_LEAN_SIZE)
    by_player = finishes.reshape(len(ranges), 4, len(FINISHES), width)[:, 2::-1]
    outcomes = np.stack([_outcomes(order) for order in _ORDERS]) @ by_player
    weights: Floats = (outcomes.reshape(-1, width) @ basis.T).reshape(len(ranges), 3, 9, 169)
    if size is None:
        weights += _pair_terms(ranges)
    return weights


def tabled_part(lean: Floats) -> Floats:
    """The tables have only the usual directions of a lean."""
    part: Floats = lean @ _load("ranks") @ _load("ranks").T
    return part


def beside_two(ranges: Floats, size: int) -> Floats:
    """`[case, outcome, hand]`: the same for two ranges alone, with the hand out of the deck."""
    basis = _load("basis")[:, :size]
    within = ranges @ basis
    finishes = _contract("chances", within[:, :1], within[:, 1:])[:, 0]
    weights: Floats = _outcomes((0, 1, 2)).reshape(3, 3, -1).sum(axis=1) @ finishes @ basis.T
    return weights
