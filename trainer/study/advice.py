"""What to bear in mind about a solution: how to read its grids, and where it may mislead."""

from trainer.game.action import Decision, turns
from trainer.game.spot import MOST_FUTURE_HANDS, Spot
from trainer.solver.solution import Solution
from trainer.spots.action_grid import action_ranges
from trainer.text.figures import big_blinds

DEEPEST_SHOVE = 15
"""In big blinds. Deeper than this, a game without raises misleads."""
_BLINDED_OUT = 5
UNRELIABLE = "The answers here can't be relied on, and a drill would not ask them."
LETTERS_KEY = "A capital is what a hand does most, and a small letter what it does too."
_SELDOM_TAKEN = 0.005


def is_off_the_path(solution: Solution, decision: Decision) -> bool:
    """Whether it follows a move that hardly any hand makes, and so faces no real range."""
    return any(
        each.share < _SELDOM_TAKEN
        for before, action in turns(decision.line)
        if before in solution.by_decision and (before, action) not in solution.assumed
        for each in action_ranges(solution.by_decision[before])
        if each.action == action
    )


def table_warnings(solution: Solution) -> list[str]:
    """Without those about one decision, which start with its position."""
    return [each for each in solution.warnings if not each.startswith(solution.spot.positions)]


def table_depth(spot: Spot) -> float:
    """The most big blinds that two players can play for."""
    return sorted(spot.stacks)[-2] / spot.big_blind


def raises_advice(depth: float, how: str) -> str:
    """For the all-in-or-fold game. Nothing where stacks are short enough for it."""
    if round(depth) <= DEEPEST_SHOVE:
        return ""
    return (
        f"At {depth:.0f} bb a small raise is often better than a shove, and this game has only "
        f"all in or fold. {how}"
    )


def blinds_advice(spot: Spot, how: str) -> str:
    """Nothing unless the next big blind is nearly out of chips, and a future hand can be played."""
    depth = spot.stacks[0] / spot.big_blind
    is_plain = not (spot.fgs or spot.field or any(spot.bounties))
    if not (is_plain and depth <= _BLINDED_OUT and 2 < spot.seats <= max(MOST_FUTURE_HANDS)):
        return ""
    return (
        f"{spot.positions[0]} is the next big blind with {big_blinds(depth)}. Plain ICM ignores "
        f"that, and it can change his answers a lot. {how}"
    )
