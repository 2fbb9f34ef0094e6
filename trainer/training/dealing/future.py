"""One hand of future play, as a check on plain ICM, which ignores the blinds that are coming."""

from dataclasses import replace

import numpy as np

from trainer.arrays import Floats
from trainer.cards.hands import HANDS
from trainer.game.spot import Spot
from trainer.solver.cache import cached_solve
from trainer.solver.menu import Menu
from trainer.solver.solution import Node, Solution
from trainer.training.dealing.asking import Costs
from trainer.watch import Watch

MOST_SEATS = 4
"""The work triples with each seat: four take about a second."""
_SWAY = 3
"""A future hand mostly moves the pots that the next big blind is in: by up to about this over
his stack, both in big blinds."""
_IN_DOUBT = 1e-4
"""The weight of an answer that is closer than that. It is asked if the filters leave no other."""
_FEELS_THE_BLINDS = 8
"""In big blinds. If nobody is this short, a verdict needn't speak of the coming blinds."""


def looks_ahead(spot: Spot, menu: Menu) -> bool:
    """Whether a future hand can be played at this table, and soon enough."""
    is_plain = not (spot.fgs or spot.field or any(spot.bounties) or menu.raises)
    return is_plain and spot.seats <= MOST_SEATS


def one_hand_ahead(spot: Spot, menu: Menu, watch: Watch | None = None) -> Solution | None:
    if not looks_ahead(spot, menu):
        return None
    return cached_solve(replace(spot, fgs=1), menu, watch=watch)


def other_model(solution: Solution, watch: Watch | None = None) -> Solution | None:
    """The table without its future hands or, if it has none, with one; None if not worth it."""
    spot, menu = solution.spot, solution.menu
    if spot.fgs:
        return cached_solve(replace(spot, fgs=0), menu, watch=watch)
    is_short = min(spot.stacks) <= _FEELS_THE_BLINDS * spot.big_blind
    return one_hand_ahead(spot, menu, watch) if is_short else None


def holds_ahead(spot: Spot, node: Node, ahead: Solution | None) -> Floats:
    """By hand: 1 if the action that is best with a future hand counts as right without it, else 0.

    Where no future hand can be played, an answer that one might flip gets next to nothing.
    """
    costs = Costs(spot, node)
    if later := ahead.by_decision.get(node.decision) if ahead else None:
        return np.where(np.choose(later.gains.argmax(axis=0), costs.wrong), 0.0, 1.0)
    in_the_pot = {node.seat, *(move.seat for move in node.decision.line)}
    if spot.fgs or spot.seats == 2 or 0 not in in_the_pot:
        return np.ones(len(HANDS))
    nearest_mistake = np.where(costs.wrong, costs.by_action, np.inf).min(axis=0)
    sway = _SWAY / (spot.stacks[0] / spot.big_blind)
    return np.where(nearest_mistake >= sway, 1, _IN_DOUBT)
