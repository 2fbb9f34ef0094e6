"""Three-way showdowns of the 169 hands against pairs of ranges.

The 169³ tables are stored in a basis of fewer dimensions (a Tucker decomposition), ordered so
that its first few give a rough answer for a fraction of the work. The full answer adds what
the basis misses of each pair of hands.
"""

from collections.abc import Iterator
from functools import cache
from itertools import permutations

import numpy as np

from trainer.arrays import Floats
from trainer.bundled import DATA

SHAPES = ((2, 1, 0), (1, 1, 0), (1, 0, 0), (0, 0, 0))
"""The ways that three players can finish, best first: equal numbers tie. Each has a table."""
FINISHES = sorted({finish for shape in SHAPES for finish in permutations(shape)})


@cache
def _load(name: str) -> Floats:
    return np.asarray(np.load(DATA / "equity" / f"three_way_{name}.npy", mmap_mode="r"))


def _slabs(core: Floats) -> Iterator[tuple[tuple[int, ...], Floats]]:
    """For each place that the first range can take in each shape: the finish, and its matrix.

    `core` is `[shape, lean, a, b, c]`; a matrix is `[lean × first, second × third]`.
    """
    for shape, table in zip(SHAPES, core, strict=True):
        for place in {shape[place]: place for place in (1, 2, 0)}.values():
            finish = (shape[place], *shape[:place], *shape[place + 1 :])
            yield finish, np.moveaxis(table, place + 1, 1).reshape(-1, core.shape[-1] ** 2)


@cache
def _matrices(name: str, size: int | None) -> list[tuple[tuple[int, ...], Floats]]:
    return list(_slabs(_load(name)[..., :size, :size, :size]))


def _contract(name: str, size: int | None, first: Floats, seconds: Floats) -> Floats:
    """`against_two` within the basis."""
    count, each, width = seconds.shape
    results = np.empty((count, each, len(FINISHES), width), np.float32)
    pair = np.empty((count, width, width), np.float32)
    for (a, b, c), matrix in _matrices(name, size):
        np.matmul(first, matrix, out=pair.reshape(count, -1))
        results[:, :, FINISHES.index((a, b, c))] = seconds @ pair
        if b != c:
            results[:, :, FINISHES.index((a, c, b))] = seconds @ pair.transpose(0, 2, 1)
    return results


def _pair_terms(first: Floats, seconds: Floats) -> Floats:
    """What the basis misses and two hands explain, such as their sharing both ranks."""
    ranges = np.concatenate([first[:, None], seconds], axis=1)
    terms = ranges.reshape(-1, 169) @ _load("pairs").reshape(169, -1)
    terms = terms.reshape(*ranges.shape[:2], len(FINISHES), 169)
    total: Floats = terms[:, 1:, [FINISHES.index((b, c, a)) for a, b, c in FINISHES]]
    total += terms[:, :1, [FINISHES.index((a, c, b)) for a, b, c in FINISHES]]
    total += terms[:, :1] @ seconds[..., None]
    return total


def against_two(
    first: Floats, seconds: Floats, lean: Floats | None = None, size: int | None = None
) -> Floats:
    """`[case, second range, finish, hand]`: the weight of the combinations that finish so.

    `first` is `[case, 169]` and `seconds` is `[case, range, 169]`, each summing to 1: the
    work is nearly all in the first, so it meets several second ranges at once. A finish ranks
    the first range, the second and the hand. `lean` is as in `against_one`, and `size` cuts the
    basis short.
    """
    basis = _load("basis")[:, :size]
    ranges = first, seconds
    first, seconds = first @ basis, seconds @ basis
    results = _contract("chances", size, first, seconds)
    if lean is not None:
        width = _load("leans").shape[-1]
        leaning = (lean @ _load("ranks"))[:, :, None] * first[:, None, :width]
        results[..., :width] += _contract(
            "leans", None, leaning.reshape(len(first), -1), seconds[..., :width]
        )
    by_hand: Floats = results.reshape(-1, basis.shape[1]) @ basis.T
    by_hand = by_hand.reshape(*results.shape[:3], 169)
    if size is None:
        by_hand += _pair_terms(*ranges)
    return by_hand
