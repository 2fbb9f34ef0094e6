"""`python -m tests.benchmarks.pot_limit`: what the limit of three to a pot costs.

It solves tables that have up to three stacks of 1 to 3 bb with the limit at three and at four. A
verdict is wrong by as much as the second solution prefers the other action.
"""

import random

import numpy as np

from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.solver.menu import Menu
from trainer.training.dealing.asking import CLOSEST, askable

LADDERS = ((50, 30, 20), (65, 35), (30, 20, 12, 8, 6, 5))


def tables(rng):
    for short in (0, 1, 2, 3, 1, 2):
        for seats in (4, 5, 5, 6):
            depths = [(1, 3)] * short + [(4, 15)] * (seats - short)
            stacks = [round(rng.uniform(*depth), 1) for depth in depths]
            rng.shuffle(stacks)
            yield Spot(stacks, (0.5, 1), rng.choice(LADDERS), ante=0.125)


def main():
    wrong = {True: [], False: []}
    for spot in tables(random.Random(3)):
        three, four = solve(spot), solve(spot, Menu(pot_limit=4))
        for node in (node for node in three.nodes if node.reach > 0.005):
            ours = node.gain / spot.blind_worth
            fuller = four.node(node.seat, node.all_in).gain / spot.blind_worth
            opposed = (ours * fuller < 0) & (abs(ours) >= CLOSEST)
            wrong[askable(three, node)].append(np.abs(fuller * opposed).max())
    for asked, misses in wrong.items():
        name = "decisions that drills ask" if asked else "other decisions"
        print(f"{len(misses)} {name}: a verdict is wrong by at most {max(misses):.3f} bb")


if __name__ == "__main__":
    main()
