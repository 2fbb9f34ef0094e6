"""`python -m tests.benchmarks.fit_flop_ranges`: fits the flop tables' ranges to the solver's own.

It solves tables for chips and for prizes, and moves the ranges in `data/flops/`, from which the
flop tables are built, towards those that the solver brings to each table. Build them again after.
"""

import random

import numpy as np

from trainer.arrays import normalised
from trainer.cards.combos import HAND_CHANCES
from trainer.game.spot import Spot
from trainer.showdown.flop_tables import FOLDER, KINDS
from trainer.solver.equilibrium import solve
from trainer.solver.menu import Menu

LADDERS = {3: (65, 35), 4: (50, 30, 20), 5: (40, 30, 20, 10), 6: (30, 22, 18, 15, 15)}
STEP = 0.7
"""How far the ranges move. All the way would overshoot, since the solver follows the tables."""
FEW_POTS = 0.002
"""A table that gets fewer pots than this, in hands' worth, keeps more of its old ranges."""


def spots(rng):
    for seats, depths in (
        (2, (8, 10, 12, 14, 17, 20, 25, 30)),
        (4, (12, 17, 25, 30)),
        (9, (10, 14, 20, 27)),
    ):
        for depth in depths:
            yield Spot([depth + 0.125] * seats, (0.5, 1), (1,), ante=0.125)
    for seats, ladder in [*LADDERS.items()] * 5:
        depth = rng.uniform(10, 30)
        stacks = [round(depth * rng.uniform(0.6, 1.4), 1) for _ in range(seats)]
        yield Spot(stacks, (0.5, 1), ladder, ante=rng.choice((0, 0.125, 0.125)))


def main():
    paths = {players: FOLDER / f"{players}_way_ranges.npy" for players in KINDS}
    old = {players: normalised(np.load(path) * HAND_CHANCES) for players, path in paths.items()}
    seen = {players: FEW_POTS * ranges for players, ranges in old.items()}
    for spot in spots(random.Random(0)):
        play = solve(spot, Menu(raises=True)).working.play
        for pots in play.tree.pots:
            if pots.flops and pots.flops.size == pots.size:
                # Squared, so that a table hears most from the pots that are most like it.
                weights = pots.flops.mix**2 * play.terminal_chances[pots.terminals, None, None]
                seen[pots.size] += np.einsum("ekt,eph->ktph", weights, play.ranges(pots))
    for players, path in paths.items():
        played = (STEP * normalised(seen[players]) + (1 - STEP) * old[players]) / HAND_CHANCES
        np.save(path, (255 * played / played.max(axis=-1, keepdims=True)).round().astype(np.uint8))


if __name__ == "__main__":
    main()
