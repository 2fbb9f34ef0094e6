"""What is worth asking at a solved table: which decisions, which hands, and the question."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

import numpy as np

from trainer.arrays import Bools, Floats, Ints
from trainer.cards.combos import COMBO_COUNTS, share_of_hands
from trainer.cards.hands import HANDS, combos_of
from trainer.game.action import Decision, Kind, turns
from trainer.game.margins import MARGIN
from trainer.game.spot import Spot
from trainer.solver.cache import cached_solve
from trainer.solver.menu import ALL_IN_OR_FOLD, POT_LIMIT, Menu
from trainer.solver.schedule import comparison_schedule
from trainer.solver.solution import Node, Solution
from trainer.spots.action_grid import range_held
from trainer.training.answer import WayOfAsking
from trainer.training.dealing.chance import pick
from trainer.training.dealing.filters import DIFFICULTIES, Filters
from trainer.training.dealing.fitting import fits, shuts_others_out
from trainer.training.dealing.tables import Table
from trainer.training.difficulty import difficulty_of
from trainer.training.question import Question
from trainer.watch import Watch, watch_stage

LEAST_REACH = 0.02
"""A decision that comes up less often than this is not asked."""
CLOSEST = MARGIN + 0.02
"""No closer question is dealt: another machine's solver might put it inside the margin."""
CLEAR = 1.4
"""Past this many big blinds' worth, most players know the answer."""

LEAST_REACH_WITH_RAISES = 0.002
"""Raises spread the play over many more decisions: any one reply to a reshove is rare."""
_CLOSEST_WITH_RAISES = MARGIN + 0.1
"""That game is solved less finely, and even a reply to an all-in faces a range shaped by flops."""
_LEAST_RANGE = 0.02
"""An action that fewer hands take has too ragged a range to be asked about."""
_IN_RANGE = 0.3
"""A second decision is asked of hands that get there at least this often."""
_NEAR_HANDS = 20
"""A hand's weight falls by a factor of e for each so many that are nearer the edge of the range."""
_HAIRLINE = 0.25
"""Nobody can reason out a gain below this, in big blinds' worth, so such hands weigh less."""
_ICM_LESSON = 4
"""How much more a hand weighs when chips would play it another way."""
_COMFORT = 70
"""A question this far under a player's rating is answered rightly four times in five."""
_SPREAD = 150
"""How far from the difficulty aimed at a question may be, before it becomes rare."""
_AIMS = (1100, 1850)
"""The easiest and hardest aim. Past these there are too few questions for variety."""


class Costs:
    """How the hands at a decision would be graded. Amounts are in big blinds' worth."""

    def __init__(self, spot: Spot, node: Node) -> None:
        self.by_action: Floats = (node.gains.max(axis=0) - node.gains) / spot.blind_worth
        """`[action, hand]`: what the action loses against the best."""
        self.wrong: Bools = self.by_action >= node.margins
        """`[action, hand]`: whether that is past the action's margin."""
        self.best: Ints = self.by_action.argmin(axis=0)
        """By hand, the number of the best action."""
        self.mistakes: Ints = self.wrong.sum(axis=0)
        """By hand, how many actions are clearly wrong."""
        costs = np.where(self.wrong, self.by_action - (node.margins - MARGIN), math.inf)
        self.nearest: Floats = np.where(self.mistakes, costs.min(axis=0), 0)
        """By hand, what the nearest mistake costs, as if at the least margin; 0 if none is one."""


@dataclass(frozen=True)
class DealtQuestion:
    question: Question
    solution: Solution
    asking: WayOfAsking = field(default_factory=WayOfAsking)

    @property
    def node(self) -> Node:
        return self.solution.by_decision[self.question.decision]

    def with_detail(self, **detail: object) -> Self:
        return replace(self, asking=replace(self.asking, detail={**self.asking.detail, **detail}))


@dataclass(frozen=True)
class SolvedTable:
    table: Table
    solution: Solution
    in_chips: Mapping[Decision, Node]
    """Only the nodes: the rest is nine tenths of a solution's memory."""

    def question(self, node: Node, hand: str, cards: str) -> Question:
        return self.table.question(
            self.solution.menu, node, self.in_chips[node.decision], hand, cards
        )

    def deal(self, rng: Random, node: Node, hand: str) -> DealtQuestion:
        """The question for a hand at a decision. Only its suits are left to chance."""
        return DealtQuestion(self.question(node, hand, pick(rng, combos_of(hand))), self.solution)

    def costs(self, node: Node) -> Costs:
        return Costs(self.table.spot, node)

    def defies_chips(self, node: Node) -> Bools:
        """By hand: whether its best action would be a mistake in chips."""
        gains = self.in_chips[node.decision].gains / self.table.spot.big_blind
        wrong = gains.max(axis=0) - gains >= node.margins
        return np.take_along_axis(wrong, self.costs(node).best[None], axis=0).ravel()

    def hand_weights(self, node: Node, answer: Kind, most: float = CLEAR) -> Floats:
        """How much each hand teaches, of those with that answer and a mistake as near as `most`.

        Hands near the edge of the range weigh most, and more so where chips would play otherwise.
        """
        costs, held = self.costs(node), own_range(self.solution, node.decision)
        nearest, is_answer = costs.nearest, np.array([each.kind == answer for each in node.actions])
        closest = _CLOSEST_WITH_RAISES if self.solution.menu.raises else CLOSEST
        fit = is_answer[costs.best] & (nearest >= closest) & (nearest <= most) & (held > 0)
        # A soft count of the hands nearer the edge, so that near ties have near weights.
        nearer = np.clip((nearest[:, None] - nearest[fit]) / 0.02 + 0.5, 0, 1).sum(axis=1)
        lesson = np.where(self.defies_chips(node), _ICM_LESSON, 1)
        worth = np.exp(-nearer / _NEAR_HANDS) * np.clip(nearest / _HAIRLINE, 0, 1) ** 2
        # Where nearly every action is right, a guess is as good as knowing.
        telling = (costs.mistakes / (len(node.actions) - 1)) ** 2
        weights: Floats = fit * worth * lesson * np.sqrt(COMBO_COUNTS) * telling * held
        return weights

    def suitability(self, node: Node, filters: Filters) -> Floats:
        """By hand: 0 where the filters rule it out, and most where it suits the player's rating."""
        suits = np.array([not filters.hands or hand in filters.hands for hand in HANDS], float)
        if filters.difficulty is None and filters.rating is None:
            return suits
        nearest = np.maximum(self.costs(node).nearest, MARGIN)
        levels = np.array([*map(difficulty_of, nearest.tolist(), self.defies_chips(node).tolist())])
        if filters.difficulty:
            least, most = DIFFICULTIES[filters.difficulty]
            suits *= (least <= levels) & (levels < most)
        if filters.rating is not None:
            aim = np.clip(filters.rating - _COMFORT, *_AIMS)
            suits *= np.exp(-(((levels - aim) / _SPREAD) ** 2))
        return suits


def solve_table(
    table: Table, watch: Watch | None = None, menu: Menu = ALL_IN_OR_FOLD
) -> SolvedTable:
    solution = cached_solve(table.spot, menu, watch=watch_stage(watch, 0, 0.5))
    return SolvedTable(table, solution, solve_in_chips(solution, watch_stage(watch, 0.5, 1)))


def solve_in_chips(solution: Solution, watch: Watch | None = None) -> Mapping[Decision, Node]:
    """The same table, were everybody playing for chips. It is only a comparison."""
    spot = solution.spot
    if spot.prizes[1] == spot.prizes[-1] and not any(spot.bounties) and not spot.fgs:
        # With one prize to play for, every chip is worth the same: there is nothing to solve.
        scale = spot.big_blind / spot.blind_worth
        return {n.decision: replace(n, gains=n.gains * scale) for n in solution.nodes}
    # Chips need every decision that the prizes have, and so as much room in the pots.
    menu = solution.working.play.tree.menu
    in_chips = cached_solve(spot.in_chips(), menu, schedule=comparison_schedule(menu), watch=watch)
    return in_chips.by_decision


def askable(solution: Solution, node: Node, filters: Filters | None = None) -> bool:
    """Whether a decision really comes up, meets the filters, and is sound."""
    filters = filters or Filters(raises=solution.menu.raises)
    common = node.reach >= (LEAST_REACH_WITH_RAISES if filters.raises else LEAST_REACH)
    for decision, action in turns(node.decision.line) if filters.raises else ():
        earlier = solution.by_decision[decision]
        common &= share_of_hands(earlier.frequencies[earlier.actions.index(action)]) >= _LEAST_RANGE
    return (
        common
        and not node.locked
        and len({move.seat for move in node.decision.line} - {node.seat}) < POT_LIMIT
        and not shuts_others_out(solution.spot, node.decision)
        and fits(filters, solution.spot, node.decision)
    )


def own_range(solution: Solution, decision: Decision) -> Floats:
    """By hand: how often the seat's own earlier actions bring it here, or 0 if they seldom do."""
    held = range_held(solution.by_decision[decision])
    return np.where(held >= _IN_RANGE, held, 0)


def decision_weight(node: Node, hands: Floats) -> float:
    """The square root lets later seats and overcalls in more often than play would."""
    return math.sqrt(node.reach * hands.sum())
