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
Band = tuple[float, float]
HARD: Band = (0.1, 0.25)
MEDIUM: Band = (0.25, 0.6)
EASY: Band = (0.6, 1.5)

BUBBLES = ("nine-max", "six-max", "18-player")
LADDERS = ("90-player", "180-player", "mtt-276", "wsop-2019")
SEATS = ("satellite-2", "satellite-3", "satellite-4", "six-max-don")


@dataclass(frozen=True)
class Decision:
    skill: Skill
    structures: tuple[str, ...]
    facing: bool
    answer: Kind
    band: Band
    icm: bool = False
    """Whether the answer in chips is the other one."""


@dataclass(frozen=True)
class Valuation:
    structures: tuple[str, ...]
    stack: str
    skill: Skill = VALUING


Slot = Decision | Valuation

BLUEPRINT: tuple[Slot, ...] = (
    Decision(SHOVING, BUBBLES, False, "all-in", EASY),
    Decision(SHOVING, LADDERS, False, "all-in", MEDIUM),
    Decision(SHOVING, BUBBLES, False, "all-in", HARD),
    Decision(SHOVING, LADDERS, False, "fold", MEDIUM),
    Decision(SHOVING, BUBBLES, False, "fold", HARD, icm=True),
    Decision(CALLING, LADDERS, True, "all-in", EASY),
    Decision(CALLING, BUBBLES, True, "all-in", MEDIUM),
    Decision(CALLING, LADDERS, True, "all-in", HARD),
    Decision(CALLING, BUBBLES, True, "fold", MEDIUM, icm=True),
    Decision(CALLING, LADDERS, True, "fold", EASY),
    Decision(PRESSING, BUBBLES, False, "all-in", MEDIUM, icm=True),
    Decision(PRESSING, BUBBLES, False, "all-in", HARD, icm=True),
    Decision(PRESSING, LADDERS, False, "all-in", HARD, icm=True),
    Decision(PRESSING, LADDERS, False, "fold", MEDIUM),
    Decision(PRESSING, LADDERS, False, "fold", HARD),
    Decision(SURVIVING, BUBBLES, True, "fold", EASY, icm=True),
    Decision(SURVIVING, LADDERS, True, "fold", MEDIUM, icm=True),
    Decision(SURVIVING, BUBBLES, False, "fold", HARD, icm=True),
    Decision(SURVIVING, BUBBLES, True, "all-in", EASY),
    Decision(SURVIVING, LADDERS, False, "all-in", MEDIUM),
    Decision(SATELLITES, SEATS, True, "fold", EASY, icm=True),
    Decision(SATELLITES, SEATS, True, "fold", MEDIUM, icm=True),
    Decision(SATELLITES, SEATS, True, "all-in", EASY),
    Decision(SATELLITES, SEATS, False, "all-in", HARD, icm=True),
    Decision(SATELLITES, SEATS, False, "fold", HARD, icm=True),
    Decision(SATELLITES, SEATS, False, "fold", MEDIUM),
    Valuation(BUBBLES, "big"),
    Valuation(BUBBLES, "short"),
    Valuation(LADDERS, "middle"),
    Valuation(SEATS, "big"),
)
LENGTH = len(BLUEPRINT)
