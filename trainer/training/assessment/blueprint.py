"""What every assessment asks, so that two results compare.

Anything that changes which questions a seed gives, or how hard they are, needs a new `VERSION`.
"""

from dataclasses import dataclass

from trainer.game.action import Kind
from trainer.training.assessment.skills import (
    CALLING,
    PRESSING,
    SATELLITES,
    SHOVING,
    SURVIVING,
    VALUING,
    Skill,
)

VERSION = 1

# What the wrong answer costs, in big blinds' worth.
CostRange = tuple[float, float]
HARD: CostRange = (0.1, 0.25)
MEDIUM: CostRange = (0.25, 0.6)
EASY: CostRange = (0.6, 1.5)

BUBBLES = ("nine-max", "six-max", "18-player")
LADDERS = ("90-player", "180-player", "mtt-276", "wsop-2019")
SEATS = ("satellite-2", "satellite-3", "satellite-4", "six-max-don")


@dataclass(frozen=True)
class DecisionSlot:
    skill: Skill
    structures: tuple[str, ...]
    facing: bool
    answer: Kind
    band: CostRange
    icm: bool = False
    """Whether the answer in chips is the other one."""


@dataclass(frozen=True)
class ValuationSlot:
    structures: tuple[str, ...]
    stack: str
    skill: Skill = VALUING


Slot = DecisionSlot | ValuationSlot

BLUEPRINT: tuple[Slot, ...] = (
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
LENGTH = len(BLUEPRINT)
