"""One hand of future play, as a check on plain ICM, which ignores the blinds that are coming."""

from dataclasses import replace

import numpy as np

from trainer.arrays import Bools
from trainer.cards.hands import HANDS
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.solver.menu import Menu
from trainer.solver.solution import Node, Solution
from trainer.watch import Watch

MOST_SEATS = 4
"""The work triples with each seat: four take about a second."""
_KEPT = 6
_recent: dict[tuple[Spot, Menu], Solution] = {}


def looks_ahead(spot: Spot, menu: Menu) -> bool:
    """Whether a future hand can be played at this table, and soon enough."""
    is_plain = not (spot.fgs or spot.field or any(spot.bounties) or menu.raises)
    return is_plain and spot.seats <= MOST_SEATS


def one_hand_ahead(spot: Spot, menu: Menu, watch: Watch | None = None) -> Solution | None:
    """The spot solved with one future hand. The last few are kept, for their verdicts."""
    global _recent
    if not looks_ahead(spot, menu):
        return None
    solution = _recent.get((spot, menu)) or solve(replace(spot, fgs=1), menu, watch=watch)
    # Replaced rather than changed, since two threads may be dealing.
    _recent = dict([*_recent.items(), ((spot, menu), solution)][-_KEPT:])
    return solution


def holds_ahead(spot: Spot, node: Node, ahead: Solution | None) -> Bools:
    """By hand: whether the action that is best with a future hand counts as right without it."""
    later = ahead.by_decision.get(node.decision) if ahead else None
    if later is None:
        return np.ones(len(HANDS), bool)
    chosen = np.take_along_axis(node.gains, later.gains.argmax(axis=0)[None], axis=0)[0]
    holds: Bools = (node.gains.max(axis=0) - chosen) / spot.blind_worth < node.margins
    return holds
