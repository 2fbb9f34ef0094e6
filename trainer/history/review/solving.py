"""Solving one real decision, and the little that is kept of the solution."""

import math
from dataclasses import dataclass, replace

import numpy as np

from trainer.arrays import Floats
from trainer.cards.notation import hands_text
from trainer.cards.ranges import Range
from trainer.game.betting import Betting
from trainer.game.pressure import clashes
from trainer.game.spot import Spot
from trainer.history.review.faced import OUTSIDE_THE_MODEL, RealDecision
from trainer.solver.cache import cached_solve
from trainer.solver.crowding import MOST_CROWDED_OUT
from trainer.solver.solution import Solution
from trainer.text.figures import percent
from trainer.training.dealing.asking import solve_in_chips
from trainer.training.dealing.tables import Table
from trainer.training.question import Option, Question

_SMALL_TABLE = 4
"""Up to so many seats, a whole solve is as quick as a first look."""
_ALIKE = 0.005
"""Equities needed that are this close give the same answers, well within any margin."""
_OVERSIZED = 1.5
"""A raise of more than this many times the usual one is compared with it."""

CROWDED = f"{OUTSIDE_THE_MODEL}: too many pots here would have four players or more"
UNSTEADY = "the solver's answer here is not steady enough to trust"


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
class SolvedDecision:
    options: tuple[Option, ...] = ()
    is_estimate: bool = False
    assumed: tuple[AssumedRange, ...] = ()
    refusal: str = ""
    """Why the decision can't be graded, if it can't."""
    usual_raise: Option | None = None
    """Where the hero raised far more, and so the options have only his size."""
    is_defensible: bool = False
    """Whether what was played is wrong here, but right under other likely payouts or fields."""


def solve_decision(_: None, faced: RealDecision) -> SolvedDecision:
    """Most plays are plainly right, and a first look shows that. Any other gets the whole solve."""
    solution = first_look = _first_look(faced.spot, faced)
    asked = _asked(first_look, faced)
    if not asked.cost_bb(faced.played) < asked.option(faced.played).margin / 4 < math.inf:
        solution = cached_solve(faced.spot, faced.menu)
    node = solution.by_decision[faced.decision]
    if np.isinf(node.margins).all():
        crowded = solution.crowded_out > MOST_CROWDED_OUT[faced.menu.raises]
        return SolvedDecision(refusal=CROWDED if crowded else UNSTEADY)
    in_chips = solve_in_chips(first_look)[faced.decision]
    asked = Table(faced.spot).question(faced.menu, node, in_chips, faced.hand, "")
    assumed = (
        AssumedRange(len(decision.line), hands_text(hands))
        for (decision, _), hands in solution.assumed.items()
    )
    usual = _usual_raise(faced) if faced.played == "raise" else None
    in_doubt = faced.also_likely and not asked.is_right(faced.played)
    rivals = _rival_spots(faced) if in_doubt else ()
    is_defensible = any(
        _asked(_first_look(spot, faced), faced).is_right(faced.played) for spot in rivals
    )
    return SolvedDecision(asked.options, node.is_estimate, tuple(assumed), "", usual, is_defensible)


def _first_look(spot: Spot, faced: RealDecision) -> Solution:
    """Leaves out the seats that folded before anybody came in, which have most of the tree."""
    is_large = faced.menu.raises and spot.seats > _SMALL_TABLE
    return cached_solve(spot, replace(faced.menu, skipped=faced.opener * is_large))


def _asked(solution: Solution, faced: RealDecision) -> Question:
    """Without the comparison with chips, for which the node stands in."""
    node = solution.by_decision[faced.decision]
    return Table(solution.spot).question(faced.menu, node, node, faced.hand, "")


def _usual_raise(faced: RealDecision) -> Option | None:
    """If the hero's was oversized. A tree has one size of raise, so it takes a solve of its own."""
    menu = replace(faced.menu, line=faced.decision.line)
    betting = Betting.at(faced.spot, faced.decision)
    his, usual = (
        next((action for action in each.actions(betting) if action.kind == "raise"), None)
        for each in (faced.menu, menu)
    )
    if not his or not usual or his.to <= _OVERSIZED * usual.to:
        return None
    option = _asked(_first_look(faced.spot, replace(faced, menu=menu)), faced).option("raise")
    return option if math.isfinite(option.margin) else None


def _rival_spots(faced: RealDecision) -> list[Spot]:
    """Of the likely payouts and fields, those that make the hero's all-in dearest and cheapest.

    The others lie between these two, so need no solving. The one kinder to his play is first.
    """
    needs = {spot: _equities_needed(spot, faced) for spot in (faced.spot, *faced.also_likely)}
    usual = needs[faced.spot]
    # Pressure on him makes him tight, and pressure on his opponent lets him shove.
    pressure = {
        spot: own - (0 if faced.decision.line else his) for spot, (own, his) in needs.items()
    }
    ends = [max(pressure, key=pressure.__getitem__), min(pressure, key=pressure.__getitem__)]
    ends = ends if faced.played in ("fold", "check") else ends[::-1]
    return [spot for spot in dict.fromkeys(ends) if abs(needs[spot] - usual).max() > _ALIKE]


def _equities_needed(spot: Spot, faced: RealDecision) -> Floats:
    """By the hero and by his chief opponent, to break even all in against each other."""
    hero, line = faced.decision
    behind = range(hero + 1, spot.seats)
    others = [move.seat for move in line if move.seat != hero] or behind or [hero - 1]
    rival = max(others, key=lambda seat: spot.stacks[seat])
    return np.array([each.needed for each in clashes(spot, [(hero, rival), (rival, hero)])])
