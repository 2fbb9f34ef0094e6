"""The ranges that a spot's reads on its players come to."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from trainer.arrays import Floats
from trainer.cards.combos import share_of_hands
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.game.action import Action, Decision
from trainer.game.locks import Lock, Opponent
from trainer.game.spot import Spot
from trainer.solver.solution import Solution
from trainer.solver.tree import Tree
from trainer.solver.what_if import stretched

_USUALLY_PLAYED = (80, 42, 32, 26, 22, 20, 18, 16)
"""The percent of hands played first in, with one player behind, then two, and so on."""
_LIMPERS_RANGE = "30%"
"""Real players who limp first in do so with many hands, where the solver would only set traps."""
_SELDOM = 0.01
"""How often that range limps: the replies see it, and nothing else is upset."""


def locked_ranges(
    tree: Tree, respond: int | None, solve: Callable[[Spot], Solution]
) -> dict[tuple[Decision, Action], Floats]:
    """With `respond`, all seats but that one keep the ranges that they had unlocked."""
    spot, plain = tree.spot, replace(tree.spot, locks=())

    def plays(opponent: Opponent, decision: Decision) -> Floats | None:
        if opponent.hands:
            return Range.parse(opponent.hands, allow_empty=True).by_hand
        usual = solve(plain if opponent.model == "icm" else plain.in_chips())
        if not (node := usual.by_decision.get(decision)):
            return None
        width = opponent.call if decision.line else opponent.shove
        return stretched(node, width * share_of_hands(1 - node.frequencies[0]))

    ranges: dict[tuple[Decision, Action], Floats] = {}
    used: set[Lock] = set()
    for decision, actions in zip(tree.decisions, tree.actions, strict=True):
        given: dict[Action, Floats] = {}
        for lock in spot.locks:
            action = next((each for each in actions if lock.action in (None, each.kind)), None)
            if action and lock.covers(decision):
                used.add(lock)
                if (hands := plays(lock.opponent, decision)) is not None:
                    given = _with(given, action, hands if lock.action else 1 - hands, len(actions))
        if decision.seat < tree.menu.skipped:
            played = _USUALLY_PLAYED[min(spot.seats - 1 - decision.seat, len(_USUALLY_PLAYED)) - 1]
            given = {actions[0]: 1 - Range.parse(f"{played}%").by_hand}
        elif not given and respond not in (None, decision.seat):
            node = solve(plain).by_decision.get(decision)
            given = dict(zip(actions[1:], node.frequencies[1:], strict=True)) if node else {}
        ranges |= {(decision, action): hands for action, hands in given.items()}
    if tree.open_limps:
        seat, limp = tree.menu.line[0]
        ranges[Decision(seat), limp] = _SELDOM * Range.parse(_LIMPERS_RANGE).by_hand
    for lock in spot.locks:
        if lock not in used:
            what = f"decision with a {lock.action}" if lock.action else "decision"
            raise InputError(f"{spot.positions[lock.seat]} has no such {what} to lock", "lock")
    return ranges


def _with(
    given: dict[Action, Floats], action: Action, hands: Floats, actions: int
) -> dict[Action, Floats]:
    """The later lock counts: earlier ones keep the hands that it leaves, and one action is free."""
    earlier = [(each, theirs) for each, theirs in given.items() if each != action]
    locked, left = {action: hands}, 1 - hands
    for each, theirs in earlier[::-1][: actions - 2]:
        locked[each] = np.minimum(theirs, left)
        left = left - locked[each]
    return dict(reversed(locked.items()))
