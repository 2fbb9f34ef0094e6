"""Shrinks the three-way tables to a shared basis, in which they are small and quick to use."""

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.cards.combos import HAND_CHANCES, RANK_COUNTS
from trainer.equity.build.three_way import spread
from trainer.equity.two_way import against_one

SIZE = 96
LEAN_SIZE = 40
LEAN_DIRECTIONS = 5


def _top_ranges() -> Floats:
    """The best few, more and most hands, as ranked against all hands and against good ones."""
    ranges = []
    opponent = HAND_CHANCES
    for _ in range(2):
        win, tie, lose = against_one(opponent[None].astype(np.float32))[0]
        place = ((lose + tie / 2) / (win + tie + lose)).argsort().argsort()
        ranges += [HAND_CHANCES * (place < hands) for hands in range(2, 169, 3)]
        opponent = HAND_CHANCES * (place < 35)
    return np.array([weights / weights.sum() for weights in ranges])


def _principal(gram: Floats, count: int) -> Floats:
    vectors = np.linalg.eigh(gram.astype(float))[1][:, ::-1][:, :count]
    # An eigenvector's sign is arbitrary; fixing it makes the build repeatable.
    signs = np.sign(vectors[np.abs(vectors).argmax(axis=0), np.arange(count)])
    principal: Floats = vectors * signs
    return principal


def _project(tables: Floats, matrix: Floats) -> Floats:
    for _ in range(3):
        tables = np.tensordot(tables, matrix.astype(np.float32), ([-3], [0]))
    return tables


def compress(trios: Ints, figures: Floats) -> dict[str, Floats]:
    """The tables that `trainer.equity.three_way` reads."""
    ranges = _top_ranges()
    # The basis serves best the hands that make up much of a range, as aces do of an overcall.
    weight = (ranges**2).mean(axis=0) ** 0.25
    weight /= weight.mean()

    folds = HAND_CHANCES - ranges * (HAND_CHANCES / np.maximum(ranges, 1e-12)).min(axis=1)[:, None]
    leans = 2 / 13 - folds @ RANK_COUNTS / folds.sum(axis=1, keepdims=True)
    leans *= folds.sum(axis=1, keepdims=True)  # as often as such a range folds
    directions = _principal(leans.T @ leans, LEAN_DIRECTIONS)

    chances = spread(trios, figures[..., 0])
    weighted = _project(chances, np.diag(weight))
    flat = (np.moveaxis(weighted, axis, 0).reshape(169, -1).astype(float) for axis in (1, 2, 3))
    basis = _principal(np.sum([rows @ rows.T for rows in flat], axis=0), SIZE)
    inward = basis * weight[:, None]
    leaning = [
        _project(spread(trios, figures[..., 1:] @ direction), inward[:, :LEAN_SIZE])
        for direction in directions.T.astype(np.float32)
    ]
    tables = {
        "basis": basis / weight[:, None],
        "chances": _project(chances, inward)[:, None],
        "ranks": directions,
        "leans": np.stack(leaning, axis=1),
    }
    return {name: np.ascontiguousarray(table, np.float32) for name, table in tables.items()}
