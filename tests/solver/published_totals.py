"""How often each action is taken in GTO Wizard's chip-EV tournament solutions.

Those play the flops out. The stacks are equal, and are counted after an ante of 0.125 bb each.
"""

from functools import cache
from typing import NamedTuple

from trainer.cards.combos import share_of_hands
from trainer.game.action import Decision
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.solver.menu import Menu
from trainer.spots.lines import read_line

KINDS = (("fold", "check"), ("call",), ("raise",), ("all-in",))


class Total(NamedTuple):
    seats: int
    depth: int
    position: str
    line: str
    percents: tuple[float, ...]
    """Of all hands, by `KINDS`. Raises of several sizes are added up."""

    def ours(self):
        solution = for_chips(self.seats, self.depth)
        spot = solution.spot
        line = read_line(self.line, spot) if self.line else ()
        node = solution.by_decision[Decision(spot.positions.index(self.position), line)]
        shares = {
            action.kind: 100 * share_of_hands(frequency)
            for action, frequency in zip(node.actions, node.frequencies, strict=True)
        }
        return [sum(shares.get(kind, 0) for kind in kinds) for kinds in KINDS]


@cache
def for_chips(seats, depth):
    return solve(Spot([depth + 0.125] * seats, (0.5, 1), (1,), ante=0.125), Menu(raises=True))


TOTALS = [
    Total(2, 10, "SB", "", (9.9, 61.0, 0.0, 29.0)),
    Total(2, 10, "BB", "SB call", (49.0, 0, 28.0, 23.0)),
    Total(2, 10, "BB", "SB raise 2bb", (24.5, 36.9, 0, 38.6)),
    Total(2, 14, "SB", "", (1.2, 83.1, 7.4, 8.3)),
    Total(2, 14, "BB", "SB call", (57.4, 0, 23.8, 18.8)),
    Total(2, 14, "BB", "SB raise 2bb", (18.8, 49.9, 7.1, 24.2)),
    Total(2, 20, "SB", "", (0.8, 71.5, 26.9, 0.8)),
    Total(2, 20, "BB", "SB call", (61.2, 0, 26.3, 12.5)),
    Total(2, 20, "BB", "SB raise 2bb", (17.5, 54.4, 12.3, 15.7)),
    Total(2, 25, "SB", "", (1.4, 61.9, 36.7, 0.0)),
    Total(2, 25, "BB", "SB call", (60.2, 0, 27.3, 12.4)),
    Total(2, 25, "BB", "SB raise 2bb", (15.3, 58.3, 13.7, 12.7)),
    Total(9, 10, "UTG", "", (84.4, 0, 4.2, 11.4)),
    Total(9, 10, "UTG+1", "", (82.8, 0, 3.8, 13.5)),
    Total(9, 10, "UTG+2", "", (80.3, 0, 3.1, 16.6)),
    Total(9, 10, "LJ", "", (77.3, 0, 2.2, 20.4)),
    Total(9, 10, "HJ", "", (72.4, 0, 0.3, 27.3)),
    Total(9, 10, "CO", "", (68.5, 0, 0.4, 31.1)),
    Total(9, 10, "BTN", "", (60.6, 0, 5.5, 33.9)),
    Total(9, 10, "SB", "", (20.2, 29.3, 1.5, 48.9)),
    Total(9, 10, "SB", "BTN raise 2bb", (71.5, 0.8, 0, 27.7)),
    Total(9, 10, "BB", "BTN raise 2bb", (49.4, 25.8, 0, 24.8)),
    Total(9, 14, "UTG+1", "", (84.4, 0, 12.9, 2.8)),
    Total(9, 14, "BTN", "", (62.0, 0, 14.8, 23.2)),
    Total(9, 14, "BTN", "UTG raise 2bb", (87.5, 5.1, 0.0, 7.4)),
    Total(9, 14, "SB", "UTG raise 2bb", (80.1, 11.1, 0.0, 8.8)),
    Total(9, 14, "BB", "UTG raise 2bb", (24.3, 68.5, 0.0, 7.2)),
    Total(9, 14, "SB", "BTN raise 2bb", (71.9, 0.7, 0.2, 27.2)),
    Total(9, 14, "BB", "BTN raise 2bb", (27.5, 53.0, 2.4, 17.2)),
    Total(9, 20, "UTG", "", (84.0, 0, 16.0, 0.0)),
    Total(9, 20, "UTG+1", "", (82.6, 0, 17.4, 0.0)),
    Total(9, 20, "UTG+2", "", (80.3, 0, 19.7, 0.0)),
    Total(9, 20, "LJ", "", (77.6, 0, 22.4, 0.0)),
    Total(9, 20, "HJ", "", (73.8, 0, 26.2, 0.0)),
    Total(9, 20, "CO", "", (67.7, 0, 32.2, 0.0)),
    Total(9, 20, "BTN", "", (58.1, 0, 37.5, 4.4)),
    Total(9, 20, "SB", "", (14.3, 55.2, 20.0, 10.5)),
    Total(9, 20, "BTN", "UTG raise 2bb", (83.0, 11.6, 0.9, 4.5)),
    Total(9, 20, "SB", "UTG raise 2bb", (78.2, 13.0, 2.5, 6.3)),
    Total(9, 20, "BB", "UTG raise 2bb", (25.1, 67.7, 3.3, 3.9)),
    Total(9, 20, "SB", "BTN raise 2bb", (71.7, 2.0, 1.3, 25.0)),
    Total(9, 20, "BB", "BTN raise 2bb", (12.2, 68.0, 5.1, 14.7)),
    Total(9, 20, "BB", "SB raise 3bb", (30.6, 55.9, 0, 13.5)),
]
