"""A solved decision's actions as ranges, and what to bear in mind about them."""

from typing import NamedTuple

from trainer.arrays import Floats
from trainer.cards.notation import hands_text
from trainer.game.action import Action, Decision
from trainer.game.spot import MOST_FUTURE_HANDS, Spot
from trainer.solver.solution import Node, Solution
from trainer.spots.action_grid import ActionGrid, range_held
from trainer.study.walk import moves_before
from trainer.text.figures import big_blinds

DEEPEST_SHOVE = 15
"""In big blinds. Deeper than this, a game without raises misleads."""
_BLINDED_OUT = 5
UNRELIABLE = "The answers here can't be relied on, and a drill would not ask them."
_SELDOM_HELD, _SELDOM_TAKEN = 0.05, 0.005


class ActionRange(NamedTuple):
    action: Action
    word: str
    name: str
    """Such as `Raise to 2.2 bb`."""
    share: float
    """Of the hands that get to the decision."""
    frequency: Floats
    """By hand, and 0 for those that the seat has played another way before."""

    @property
    def text(self) -> str:
        return hands_text(self.frequency, digits=1) or "no hands"


def action_ranges(solution: Solution, node: Node) -> list[ActionRange]:
    """From the all-in down."""
    held = range_held(solution, node.decision) >= _SELDOM_HELD
    legend, ranges = ActionGrid.of(node).actions, []
    for each, action, often in zip(legend, node.actions[::-1], node.frequencies[::-1], strict=True):
        size = big_blinds(action.to / solution.spot.big_blind)
        name = f"Raise to {size}" if action.kind == "raise" else each.word.capitalize()
        ranges.append(ActionRange(action, each.word, name, each.share, often * held))
    return ranges


def action_key(*, is_exact: bool) -> str:
    mixes = "A capital is what the hand does most, and a small letter what it does too. "
    return (
        "S shoves, R raises, C calls, L limps, X checks and a dot folds. Suited hands are above "
        f"the pairs. {mixes if is_exact else ''}A blank hand never gets to that decision. Rare "
        "decisions are left out."
    )


def is_off_the_path(solution: Solution, decision: Decision) -> bool:
    """Whether it follows a move that hardly any hand makes, and so faces no real range."""
    return any(
        each.share < _SELDOM_TAKEN
        for before, action in moves_before(decision)
        if before in solution.by_decision and (before, action) not in solution.assumed
        for each in action_ranges(solution, solution.by_decision[before])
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
