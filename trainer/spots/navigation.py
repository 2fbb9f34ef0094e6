"""Finding the way round the decisions of a solved spot."""

from collections.abc import Sequence

from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.spot import MAX_SEATS, Spot
from trainer.game.wording import line_text
from trainer.solver.menu import Menu
from trainer.solver.solution import Node, Solution


def action_text(spot: Spot, all_in: Sequence[int]) -> str:
    """What has happened before a decision: `first in`, or `CO and SB all in`."""
    names = " and ".join(spot.positions[seat] for seat in all_in)
    return f"{names} all in" if all_in else "first in"


def before_text(spot: Spot, decision: Decision, menu: Menu) -> str:
    """The same in either game: `first in, with raises`, or `CO raises to 2.2 bb`."""
    if not menu.raises:
        return action_text(spot, decision.all_in)
    return line_text(spot, decision.line, raises=True) or "first in, with raises"


def decisions(
    solution: Solution, seat: int | None = None, all_in: tuple[int, ...] | None = None
) -> list[Node]:
    """First in, then calls, then overcalls; only a seat's, or only after an action, if given."""
    nodes = [
        node
        for node in solution.nodes
        if seat in (None, node.seat) and all_in in (None, node.all_in)
    ]
    if not nodes and (seat, all_in) != (None, None):
        spot = solution.spot
        who = "nobody has a" if seat is None else f"{spot.positions[seat]} has no"
        when = "in this spot" if all_in is None else action_text(spot, all_in)
        raise InputError(
            f"{who} decision {'with ' if all_in else ''}{when}",
            "seat" if all_in is None else "all_in",
        )
    return sorted(nodes, key=lambda node: (len(node.decision.line), *_order(node)))


def _order(node: Node) -> tuple[list[tuple[int, float]], int]:
    """By line, and then in the order in which the seats face it."""
    line = node.decision.line
    behind_the_last = (node.seat - line[-1].seat) % MAX_SEATS if line else node.seat
    return [(seat, action.to) for seat, action in line], behind_the_last
