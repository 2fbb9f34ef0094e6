"""What every assessment asks, so that two results compare.

Anything that changes which questions a seed gives, or how hard they are, needs a new `VERSION`.
"""

from dataclasses import dataclass

from trainer.game.action import Kind
from trainer.training.assessment.skills import (
    CALLING,
    KNOCKOUTS,
    LARGE_FIELD,
    PRESSING,
    RAISING,
    SATELLITES,
    SHOVING,
    SURVIVING,
    VALUING,
    Skill,
)

VERSION = 2

# What the wrong answer costs, in big blinds' worth.
CostRange = tuple[float, float]
HARD: CostRange = (0.1, 0.25)
MEDIUM: CostRange = (0.25, 0.6)
EASY: CostRange = (0.6, 1.5)

BUBBLES = ("nine-max", "six-max", "18-player")
LADDERS = ("90-player", "180-player", "mtt-276", "wsop-2019")
SEATS = ("satellite-2", "satellite-3", "satellite-4", "six-max-don")
SMALL_BUBBLES = ("nine-max", "six-max")
"""Of three or four seats, which are quick to solve with raises."""
PROGRESSIVE = ("pko-400",)
FIELDS = ("mtt-236", "mtt-276", "mtt-1000")


@dataclass(frozen=True)
class DecisionSlot:
    skill: Skill
    structures: tuple[str, ...]
    facing: bool
    answer: Kind
    band: CostRange
    icm: bool = False
    """Whether the answer in chips is the other one. With raises, False leaves that open."""


@dataclass(frozen=True)
class ValuationSlot:
    structures: tuple[str, ...]
    stack: str
    skill: Skill = VALUING


Slot = DecisionSlot | ValuationSlot

_FIRST: tuple[Slot, ...] = (
    DecisionSlot(SHOVING, BUBBLES, False, "all-in", EASY),
    DecisionSlot(SHOVING, LADDERS, False, "all-in", MEDIUM),
    DecisionSlot(SHOVING, BUBBLES, False, "all-in", HARD),
    DecisionSlot(SHOVING, LADDERS, False, "fold", MEDIUM),
    DecisionSlot(SHOVING, BUBBLES, False, "fold", HARD, icm=True),
    DecisionSlot(CALLING, LADDERS, True, "all-in", EASY),
    DecisionSlot(CALLING, BUBBLES, True, "all-in", MEDIUM),
    DecisionSlot(CALLING, LADDERS, True, "all-in", HARD),
    DecisionSlot(CALLING, BUBBLES, True, "fold", MEDIUM, icm=True),
    DecisionSlot(CALLING, LADDERS, True, "fold", EASY),
    DecisionSlot(PRESSING, BUBBLES, False, "all-in", MEDIUM, icm=True),
    DecisionSlot(PRESSING, BUBBLES, False, "all-in", HARD, icm=True),
    DecisionSlot(PRESSING, LADDERS, False, "all-in", HARD, icm=True),
    DecisionSlot(PRESSING, LADDERS, False, "fold", MEDIUM),
    DecisionSlot(PRESSING, LADDERS, False, "fold", HARD),
    DecisionSlot(SURVIVING, BUBBLES, True, "fold", EASY, icm=True),
    DecisionSlot(SURVIVING, LADDERS, True, "fold", MEDIUM, icm=True),
    DecisionSlot(SURVIVING, BUBBLES, False, "fold", HARD, icm=True),
    DecisionSlot(SURVIVING, BUBBLES, True, "all-in", EASY),
    DecisionSlot(SURVIVING, LADDERS, False, "all-in", MEDIUM),
    DecisionSlot(SATELLITES, SEATS, True, "fold", EASY, icm=True),
    DecisionSlot(SATELLITES, SEATS, True, "fold", MEDIUM, icm=True),
    DecisionSlot(SATELLITES, SEATS, True, "all-in", EASY),
    DecisionSlot(SATELLITES, SEATS, False, "all-in", HARD, icm=True),
    DecisionSlot(SATELLITES, SEATS, False, "fold", HARD, icm=True),
    DecisionSlot(SATELLITES, SEATS, False, "fold", MEDIUM),
    ValuationSlot(BUBBLES, "big"),
    ValuationSlot(BUBBLES, "short"),
    ValuationSlot(LADDERS, "middle"),
    ValuationSlot(SEATS, "big"),
)
_SECOND: tuple[Slot, ...] = (
    DecisionSlot(SHOVING, BUBBLES, False, "all-in", EASY),
    DecisionSlot(SHOVING, BUBBLES, False, "all-in", HARD),
    DecisionSlot(SHOVING, LADDERS, False, "fold", MEDIUM),
    DecisionSlot(CALLING, LADDERS, True, "all-in", EASY),
    DecisionSlot(CALLING, LADDERS, True, "all-in", HARD),
    DecisionSlot(CALLING, BUBBLES, True, "fold", MEDIUM, icm=True),
    DecisionSlot(PRESSING, BUBBLES, False, "all-in", MEDIUM, icm=True),
    DecisionSlot(PRESSING, LADDERS, False, "all-in", HARD, icm=True),
    DecisionSlot(PRESSING, LADDERS, False, "fold", MEDIUM),
    DecisionSlot(SURVIVING, BUBBLES, True, "fold", EASY, icm=True),
    DecisionSlot(SURVIVING, BUBBLES, False, "fold", HARD, icm=True),
    DecisionSlot(SURVIVING, LADDERS, False, "all-in", MEDIUM),
    DecisionSlot(SATELLITES, SEATS, True, "fold", EASY, icm=True),
    DecisionSlot(SATELLITES, SEATS, False, "all-in", HARD, icm=True),
    DecisionSlot(SATELLITES, SEATS, False, "fold", HARD, icm=True),
    DecisionSlot(RAISING, SMALL_BUBBLES, False, "all-in", HARD),
    DecisionSlot(RAISING, SMALL_BUBBLES, False, "raise", HARD),
    DecisionSlot(RAISING, SMALL_BUBBLES, False, "fold", HARD),
    DecisionSlot(RAISING, SMALL_BUBBLES, True, "call", HARD),
    DecisionSlot(RAISING, SMALL_BUBBLES, True, "all-in", MEDIUM),
    DecisionSlot(RAISING, SMALL_BUBBLES, True, "fold", MEDIUM, icm=True),
    DecisionSlot(KNOCKOUTS, PROGRESSIVE, True, "all-in", MEDIUM, icm=True),
    DecisionSlot(KNOCKOUTS, PROGRESSIVE, True, "fold", MEDIUM),
    DecisionSlot(KNOCKOUTS, PROGRESSIVE, False, "all-in", HARD, icm=True),
    DecisionSlot(LARGE_FIELD, FIELDS, True, "fold", MEDIUM, icm=True),
    DecisionSlot(LARGE_FIELD, FIELDS, True, "all-in", EASY),
    DecisionSlot(LARGE_FIELD, FIELDS, False, "fold", HARD, icm=True),
    ValuationSlot(BUBBLES, "big"),
    ValuationSlot(BUBBLES, "short"),
    ValuationSlot(LADDERS, "middle"),
)
BLUEPRINTS = {1: _FIRST, 2: _SECOND}
"""An old one still finishes a run that was begun, and grades a class's old results."""
LENGTH = 30
