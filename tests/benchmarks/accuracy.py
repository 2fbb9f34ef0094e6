"""`python -m tests.benchmarks.accuracy [DEALS]`: the solver's gains against dealt cards.

For each spot it picks decisions that come up at least once in 200 hands, and for each one of the
20 closest hands. A miss is the distance between the two gains beyond three standard errors.
"""

import random
import sys

from tests.solver.dealing import dealt_gain
from trainer.cards.hands import HANDS
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve

DECISIONS = 6
BLINDS = (0.5, 1)
LADDER = (30, 20, 11.4, 7.4, 5.8, 4.3, 3, 2.2, 1.5)
SPOTS = {
    "3 seats, winner takes all": Spot((10, 10, 10), BLINDS, (1,)),
    "4 seats, bubble": Spot((17, 5, 13, 10), BLINDS, (50, 30, 20), ante=0.1),
    "5 seats, big blind all in": Spot((12, 8, 15, 9, 0.7), BLINDS, (40, 30, 20, 10), ante=0.125),
    "6 seats, satellite": Spot((20, 14, 6, 18, 9, 16), BLINDS, [1] * 5, bb_ante=1),
    "9 seats, final table": Spot((12, 8, 20, 5, 15, 9, 18, 11, 14), BLINDS, LADDER, ante=0.125),
    "9 seats, 20 bb": Spot((20, 19, 20, 18, 20, 17, 20, 19, 20), BLINDS, LADDER[:3], bb_ante=1),
    "6 seats, 40 others, 45 paid": Spot(
        (12, 8, 20, 5, 15, 9), BLINDS, [*LADDER, *[1] * 36], bb_ante=1, field=range(3, 43)
    ),
}


def main(deals=1_000_000):
    rng = random.Random(1)
    for name, spot in SPOTS.items():
        solution, misses = solve(spot), []
        for node in rng.choices([n for n in solution.nodes if n.reach > 0.005], k=DECISIONS):
            hand = rng.choice(abs(node.gain).argsort()[:20].tolist())
            dealt, error = dealt_gain(solution, node, HANDS[hand], deals, rng.getrandbits(32))
            misses.append(max(0, abs(node.gain[hand] / spot.blind_worth - dealt) - 3 * error))
        print(
            f"{name:30} largest miss {max(misses):.3f} bb, "
            f"exploitability {solution.exploitability:.5f} bb",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
