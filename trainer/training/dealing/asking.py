"""What is worth asking at a solved table: which decisions, which hands, and the question."""

from dataclasses import dataclass
from random import Random

import numpy as np

from trainer.arrays import Floats
from trainer.cards.combos import COMBO_COUNTS
from trainer.cards.hands import HANDS, combos_of
from trainer.errors import InputError
from trainer.game.action import Decision, Kind
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.solver.menu import POT_LIMIT
from trainer.solver.solution import Node, Solution
from trainer.training.dealing.chance import pick, pick_weighted
from trainer.training.dealing.filters import DIFFICULTIES, SOUND_DEPTH, Filters, effective_depth
from trainer.training.dealing.tables import Table
from trainer.training.difficulty import difficulty
from trainer.training.question import MARGIN, Question
from trainer.watch import Watch

LEAST_REACH = 0.02
"""A decision that comes up less often than this is not asked."""
CLOSEST = MARGIN + 0.02
"""No closer question is dealt: another machine's solver might put it inside the margin."""
CLEAR = 1.4
"""Past this many big blinds' worth, most players know the answer."""

_NEAR_HANDS = 20
"""A hand's weight falls by a factor of e for each so many that are nearer the edge of the range."""
_HAIRLINE = 0.25
"""Nobody can reason out a gain below this, in big blinds' worth, so such hands weigh less."""
_ICM_LESSON = 4
"""How much more a hand weighs when chips would play it the other way."""
_COMFORT = 70
"""A question this far under a player's rating is answered rightly four times in five."""
_SPREAD = 150
"""How far from the difficulty aimed at a question may be, before it becomes rare."""
_AIMS = (1100, 1850)
"""The easiest and hardest aim. Past these there are too few questions for variety."""


@dataclass(frozen=True)
class SolvedTable:
    table: Table
    solution: Solution
    in_chips: Solution

    def gains(self, node: Node) -> tuple[Floats, Floats]:
        """Each hand's gain at a decision in big blinds: under ICM, and in chips alone."""
        chips = self.in_chips.by_decision[node.decision]
        return node.gain / self.table.spot.blind_worth, chips.gain / self.table.spot.big_blind


def solve_table(table: Table, watch: Watch | None = None) -> SolvedTable:
    def half(start: float) -> Watch | None:
        return None if watch is None else lambda done: watch(start + done / 2)

    return SolvedTable(
        table, solve(table.spot, watch=half(0)), solve(table.spot.in_chips(), watch=half(0.5))
    )


def askable(solution: Solution, node: Node, filters: Filters | None = None) -> bool:
    """Whether a decision really comes up, meets the filters, and has an answer to trust."""
    return (
        node.reach >= LEAST_REACH
        and not node.locked
        and not shuts_others_out(solution.spot, node.decision)
        and fits(filters or Filters(), solution.spot, node.decision)
    )


def shuts_others_out(spot: Spot, decision: Decision) -> bool:
    """Whether to play would fill the pot, so that the solver folds the seats still to act."""
    return len(decision.all_in) >= POT_LIMIT - 1 and decision.seat < spot.seats - 1


def fits(filters: Filters, spot: Spot, decision: Decision) -> bool:
    """Whether a decision meets the filters and is sound, or no deeper than they ask for."""
    deepest = max([SOUND_DEPTH[1], *(filters.depth or ())])
    return filters.allows(spot, decision) and is_sound(spot, decision, deepest)


def is_sound(spot: Spot, decision: Decision, deepest: float = SOUND_DEPTH[1]) -> bool:
    """Whether all in or fold is sound play for the seat, and was for those who went all in."""
    seat, line = decision
    earlier = (Decision(move.seat, line[:turn]) for turn, move in enumerate(line))
    if any(effective_depth(spot, each) > deepest for each in (decision, *earlier)):
        return False
    try:
        effective = Betting.at(spot, decision).effective(seat)
    except InputError:  # At these stacks the decision never comes up.
        return False
    return min([effective, *(move.action.to for move in line)]) >= SOUND_DEPTH[0] * spot.big_blind


def hand_weights(solved: SolvedTable, node: Node, answer: Kind, most: float = CLEAR) -> Floats:
    """How much each hand teaches, of those with that answer and a gain or loss up to `most`.

    Hands near the edge of the range weigh most, and more so where chips would play otherwise.
    """
    sign = 1 if answer == "all-in" else -1
    gain, chip_gain = (sign * gains for gains in solved.gains(node))
    fit = (gain >= CLOSEST) & (gain <= most)
    # A soft count of the hands nearer the edge, so that near ties have near weights.
    nearer = np.clip((gain[:, None] - gain[fit]) / 0.02 + 0.5, 0, 1).sum(axis=1)
    lesson = np.where(chip_gain <= -MARGIN, _ICM_LESSON, 1)
    worth = np.exp(-nearer / _NEAR_HANDS) * np.clip(gain / _HAIRLINE, 0, 1) ** 2
    weights: Floats = fit * worth * lesson * np.sqrt(COMBO_COUNTS)
    return weights


def suitability(solved: SolvedTable, node: Node, filters: Filters) -> Floats:
    """By hand: 0 where the filters rule it out, and most where it suits the player's rating."""
    suits = np.array([not filters.hands or hand in filters.hands for hand in HANDS], float)
    if filters.difficulty is None and filters.rating is None:
        return suits
    rng = Random(0)
    levels = np.array([difficulty(make_question(rng, solved, node, hand)) for hand in HANDS])
    if filters.difficulty:
        least, most = DIFFICULTIES[filters.difficulty]
        suits *= (least <= levels) & (levels < most)
    if filters.rating is not None:
        aim = np.clip(filters.rating - _COMFORT, *_AIMS)
        suits *= np.exp(-(((levels - aim) / _SPREAD) ** 2))
    return suits


def pick_hand(rng: Random, weights: Floats) -> str | None:
    index = pick_weighted(rng, weights.tolist())
    return None if index is None else HANDS[index]


def make_question(rng: Random, solved: SolvedTable, node: Node, hand: str) -> Question:
    """The question for a hand at a decision. Only its suits are left to chance."""
    table, in_chips = solved.table, solved.in_chips.by_decision[node.decision]
    cards = pick(rng, combos_of(hand))
    return Question.of(table.spot, node, in_chips, hand, cards, table.kind, table.structure)
