"""The ranges that a spot's reads on its players come to."""

from collections.abc import Callable
from dataclasses import replace

from trainer.arrays import Floats
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.locks import Opponent
from trainer.game.spot import Spot
from trainer.solver.locking import Locks
from trainer.solver.solution import Solution
from trainer.solver.tree import Tree
from trainer.solver.what_if import stretched


def locks_of(tree: Tree, respond: int | None, solve: Callable[[Spot], Solution]) -> Locks:
    """With `respond`, all seats but that one keep the ranges that they had unlocked."""
    spot, plain = tree.spot, replace(tree.spot, locks=())
    for lock in spot.locks:
        if not any(lock.covers(each) for each in tree.decisions):
            raise InputError(f"{spot.positions[lock.seat]} has no such decision to lock", "lock")

    def plays(opponent: Opponent, decision: Decision) -> Floats:
        if opponent.hands:
            return Range.parse(opponent.hands, allow_empty=True).by_hand
        node = solve(plain if opponent.model == "icm" else plain.in_chips()).by_decision[decision]
        width = opponent.call if decision.line else opponent.shove
        return stretched(node, width * node.share)

    ranges = {}
    for decision, edges in tree.edges.items():
        if read := spot.lock_on(decision):
            ranges[edges.stop - 1] = plays(read.opponent, decision)
        elif respond not in (None, decision.seat):
            unlocked = solve(plain).by_decision[decision].frequencies
            ranges.update(enumerate(unlocked[1:], edges.start + 1))
    return Locks(tree.paths, ranges)
