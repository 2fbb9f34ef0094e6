"""How hard a question is, on the scale of the player's rating."""

import math

from trainer.game.margins import MARGIN
from trainer.training.question import Question

EASIEST = 800.0

_TYPICAL_COST, _TYPICAL_DIFFICULTY = 0.35, 1400.0
_PER_HALVING = 150.0
"""How much harder a question is when its nearest mistake costs half as much."""
_AGAINST_CHIPS = 250.0
"""How much harder it is when playing for chips gives another answer."""


def difficulty_of(nearest_mistake: float, against_chips: bool) -> float:
    halvings = math.log2(_TYPICAL_COST / nearest_mistake)
    by_cost = max(EASIEST, _TYPICAL_DIFFICULTY + _PER_HALVING * halvings)
    return by_cost + _AGAINST_CHIPS * against_chips


def closeness(question: Question) -> float:
    """The part of the difficulty that comes from how little the nearest mistake costs."""
    # A wider margin forgives more, so a mistake is as near as it is to the edge of the margin.
    return difficulty_of(MARGIN + min(question.past_margins, default=0), against_chips=False)


def defies_chips(question: Question) -> bool:
    """Whether playing for chips gives another answer, and clearly."""
    return question.best_in_chips.chip_gain - question.best.chip_gain >= question.best.margin


def difficulty(question: Question) -> float:
    """The rating of a player who knows the answer half of the time."""
    return closeness(question) + _AGAINST_CHIPS * defies_chips(question)
