"""Solving one real decision, and the little that is kept of the solution."""

import math
from dataclasses import dataclass, replace

import numpy as np

from trainer.cards.hands import HAND_INDEX
from trainer.cards.notation import hands_text
from trainer.cards.ranges import Range
from trainer.game.action import Decision
from trainer.game.betting import Betting
from trainer.game.margins import ESTIMATE_MARGIN
from trainer.game.spot import Spot
from trainer.history.review.doubt import rival_spots
from trainer.history.review.faced import OUTSIDE_THE_MODEL, Faced
from trainer.solver.crowding import MOST_CROWDED_OUT
from trainer.solver.equilibrium import solve
from trainer.solver.game import Appraisal
from trainer.solver.solution import Node, Solution
from trainer.solver.targets import will_do
from trainer.text.figures import percent
from trainer.training.question import Option, Question

RARE_SHOVE = 0.004
"""A share of hands just under that of aces alone. Any less is no range to be graded against."""

_LARGE = 5
"""Seats from the first in the pot on. Fewer are solved in full, which is quick."""
_FEWEST_ROUNDS, _LATE_ROUNDS, _MOST_ROUNDS = 72, 160, 320
"""At a large table. What still drifts at the end widens the margin, or bars the grade."""
# How far the hand's gains may have moved lately, in big blinds' worth. The clearer the best action
# is, the more they may, and so may that of an action that is far behind and was not played.
_STILL, _OF_THE_LEAD, _MOST_DRIFT, _OF_ITS_COST = 0.05, 0.2, 0.15, 0.15
_UNSTEADY_FROM = 0.9
"""Just under the drift at which hands that could flip make the solver distrust a decision."""
_OVERSIZED = 1.5
"""A raise of more than this many times the usual one is compared with it."""

CROWDED = f"{OUTSIDE_THE_MODEL}: too many pots here would have four players or more"
UNSTEADY = "the solver's answer here is not steady enough to trust"
NO_RANGE = (
    "the equilibrium almost never makes the all-in that you faced, so there is no "
    "range to grade against"
)


@dataclass(frozen=True)
class AssumedRange:
    """The hands taken for a real action that the equilibrium never makes."""

    turn: int
    """The action's place in the menu's line."""
    hands: str

    @property
    def text(self) -> str:
        """The share comes first, as a narrow screen cuts the list short."""
        return f"{percent(Range.parse(self.hands).percent / 100)} of hands ({self.hands})"


@dataclass(frozen=True)
class Solved:
    options: tuple[Option, ...] = ()
    is_estimate: bool = False
    assumed: tuple[AssumedRange, ...] = ()
    refusal: str = ""
    """Why the decision can't be graded, if it can't."""
    usual_raise: Option | None = None
    """Where the hero raised far more, and so the options have only his size."""
    is_defensible: bool = False
    """Whether what was played is wrong here, but right under other likely payouts or fields."""


def solve_decision(_: None, faced: Faced) -> Solved:
    solution = _solve(faced, faced.spot)
    node = solution.by_decision[faced.decision]
    if not faced.menu.raises and _faces_no_range(solution, faced.decision):
        return Solved(refusal=NO_RANGE)
    if np.isinf(node.margins[:, HAND_INDEX[faced.hand]]).all():
        crowded = solution.crowded_out > MOST_CROWDED_OUT[faced.menu.raises]
        return Solved(refusal=CROWDED if crowded else UNSTEADY)
    asked = Question.of(faced.spot, node, _in_chips(faced, node), faced.hand, "", "", "")
    assumed = (
        AssumedRange(len(decision.line), hands_text(hands))
        for (decision, _), hands in solution.assumed.items()
    )
    usual = _usual_raise(faced) if faced.played == "raise" else None
    rivals = rival_spots(faced) if faced.also_likely and not asked.is_right(faced.played) else ()
    is_defensible = any(_is_right_at(spot, faced) for spot in rivals)
    return Solved(asked.options, node.is_estimate, tuple(assumed), "", usual, is_defensible)


def _is_right_at(spot: Spot, faced: Faced) -> bool:
    """It needs no comparison with chips, so the node stands in for that."""
    node = _solve(faced, spot).by_decision[faced.decision]
    return Question.of(spot, node, node, faced.hand, "", "", "").is_right(faced.played)


def _usual_raise(faced: Faced) -> Option | None:
    """If the hero's was oversized. A tree has one size of raise, so it takes a solve of its own."""
    seat, line = faced.decision
    menu = replace(faced.menu, line=line)
    betting = Betting.of(faced.spot).after_line(line).folded_to(seat)
    his, usual = (
        next((action for action in each.actions(betting) if action.kind == "raise"), None)
        for each in (faced.menu, menu)
    )
    if not his or not usual or his.to <= _OVERSIZED * usual.to:
        return None
    node = _solve(faced._replace(menu=menu), faced.spot).by_decision[faced.decision]
    place = node.actions.index(usual), HAND_INDEX[faced.hand]
    margin = float(node.margins[place])
    if not math.isfinite(margin):
        return None
    return Option(usual, float(node.frequencies[place]), float(node.gains[place]), 0, margin)


def _solve(faced: Faced, spot: Spot) -> Solution:
    """Until the hero's decision is steady, and at a large table no longer than that takes."""
    is_large = spot.seats - faced.menu.first >= _LARGE

    def enough(appraisal: Appraisal) -> bool:
        if is_large and appraisal.rounds >= _MOST_ROUNDS:
            return True
        index = appraisal.play.tree.decisions.index(faced.decision)
        if (appraisal.hand_drift[index] > appraisal.lead[index].clip(_UNSTEADY_FROM)).any():
            return False
        if is_large and appraisal.rounds >= _FEWEST_ROUNDS and _is_still(appraisal, index, faced):
            return True
        return will_do(appraisal, appraisal.rounds)

    return solve(spot, faced.menu, enough=enough if faced.menu.raises else None)


def _is_still(appraisal: Appraisal, index: int, faced: Faced) -> bool:
    """Whether the hero's own hand has settled at the decision with that index."""
    tree, hand = appraisal.play.tree, HAND_INDEX[faced.hand]
    edges = tree.edges[faced.decision]
    gains = appraisal.gains[edges, hand]
    allowed = min(max(_STILL, _OF_THE_LEAD * appraisal.lead[index, hand]), _MOST_DRIFT)
    if appraisal.rounds >= _LATE_ROUNDS:
        allowed = ESTIMATE_MARGIN
    others = [action.kind != faced.played for action in tree.actions[index]]
    behind = _OF_ITS_COST * (gains.max() - gains) * others
    drift = np.broadcast_to(appraisal.drift, appraisal.gains.shape)[edges, hand]
    return bool((drift < behind.clip(allowed)).all())


def _faces_no_range(solution: Solution, decision: Decision) -> bool:
    """The all-in-or-fold game assumes no range for a shove that it never makes."""
    line = decision.line
    shoves = (Decision(move.seat, line[:turn]) for turn, move in enumerate(line))
    return any(solution.by_decision[shove].share < RARE_SHOVE for shove in shoves)


def _in_chips(faced: Faced, node: Node) -> Node:
    """The same decision, were everybody playing for chips. It is only a comparison."""
    spot = faced.spot
    if spot.prizes[1] == spot.prizes[-1] and not any(spot.bounties) and not spot.fgs:
        # With one prize to play for, every chip is worth the same: there is nothing to solve.
        return replace(node, gains=node.gains * spot.big_blind / spot.blind_worth)
    return _solve(faced, spot.in_chips()).by_decision[faced.decision]
