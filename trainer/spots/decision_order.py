"""The decisions of a solved spot, in the order in which they are shown."""

from trainer.errors import InputError
from trainer.game.spot import MAX_SEATS
from trainer.solver.solution import Node, Solution
from trainer.spots.wording import action_text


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
