"""Turns a spot's locks into the ranges that the solver must leave alone."""

from collections.abc import Callable
from dataclasses import replace

from trainer.arrays import Floats
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.game.locks import Opponent
from trainer.game.spot import Spot
from trainer.solver.solution import Solution
from trainer.solver.tree import Tree
from trainer.solver.what_if import stretched


def locked_ranges(
    tree: Tree, respond: int | None, solve: Callable[[Spot], Solution]
) -> dict[int, Floats]:
    """By decision. With `respond`, all seats but that one keep the ranges they had unlocked."""
    spot, plain = tree.spot, replace(tree.spot, locks=())
    for lock in spot.locks:
        if not any(lock.covers(*decision) for decision in tree.decisions):
            raise InputError(f"{spot.positions[lock.seat]} has no such decision to lock", "lock")

    def plays(opponent: Opponent, seat: int, all_in: tuple[int, ...]) -> Floats:
        if opponent.hands:
            return Range.parse(opponent.hands, allow_empty=True).by_hand
        node = solve(plain if opponent.model == "icm" else plain.in_chips()).node(seat, all_in)
        width = opponent.call if all_in else opponent.shove
        return stretched(node, width * node.share)

    ranges = {}
    for index, (seat, all_in) in enumerate(tree.decisions):
        if read := spot.lock_on(seat, all_in):
            ranges[index] = plays(read.opponent, seat, all_in)
        elif respond not in (None, seat):
            ranges[index] = solve(plain).node(seat, all_in).frequency
    return ranges
