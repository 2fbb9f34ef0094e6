"""Shrinks the three-way tables to a shared basis, in which they are small and quick to use."""

from itertools import permutations

import numpy as np

from tools.tables.three_way import spread
from trainer.arrays import Floats, Ints
from trainer.cards.combos import HAND_CHANCES, RANK_COUNTS
from trainer.showdown.three_way import FINISHES, SHAPES
from trainer.showdown.two_way import against_one

SIZE = 72
LEAN_SIZE = 40
LEAN_DIRECTIONS = 8


def top_ranges() -> Floats:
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


def _pairs(missed: Floats, usual: Floats) -> Floats:
    """`[first, finish, second]`: what two hands explain of `missed`, the third being usual."""
    pairs = np.empty((169, len(FINISHES), 169))
    for shape, table in zip(SHAPES, missed, strict=True):
        for order in permutations(range(3)):
            both = table.transpose(order) @ usual
            # Three pairs are added up, so what one hand explains, or none, is shared out.
            alone = (both @ usual)[:, None] + usual @ both
            finish = FINISHES.index(tuple(shape[place] for place in order))
            pairs[:, finish] = both - alone / 2 + usual @ both @ usual / 3
    return pairs


def _lean_directions(ranges: Floats) -> Floats:
    """The main ways in which folding all but such ranges leans the board."""
    folded = (ranges == 0) * HAND_CHANCES
    leans = folded @ (2 / 13 - RANK_COUNTS)
    return _principal(leans.T @ leans, LEAN_DIRECTIONS).astype(np.float32)


def compress(trios: Ints, figures: Floats) -> dict[str, Floats]:
    """The tables that `trainer.showdown.three_way` reads."""
    ranges = top_ranges()
    # The basis serves best the hands that make up much of a range, as aces do of an overcall.
    weight = (ranges**2).mean(axis=0) ** 0.4
    weight /= weight.mean()
    usual = ranges[np.count_nonzero(ranges, axis=1) < 45].mean(axis=0)

    chances = spread(trios, figures[..., 0])
    weighted = _project(chances, np.diag(weight))
    flat = (np.moveaxis(weighted, axis, 0).reshape(169, -1).astype(float) for axis in (1, 2, 3))
    basis = _principal(np.sum([rows @ rows.T for rows in flat], axis=0), SIZE)
    inward, outward = basis * weight[:, None], basis / weight[:, None]
    core = _project(chances, inward)

    directions = _lean_directions(ranges)
    leans = [
        _project(spread(trios, figures[..., 1:] @ direction), inward[:, :LEAN_SIZE])
        for direction in directions.T
    ]
    tables = {
        "basis": outward,
        "chances": core[:, None],
        "pairs": _pairs(chances - _project(core, outward.T), usual),
        "ranks": directions,
        "leans": np.stack(leans, axis=1),
    }
    return {name: np.ascontiguousarray(table, np.float32) for name, table in tables.items()}
