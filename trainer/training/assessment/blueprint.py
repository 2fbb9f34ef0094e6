"""What every assessment asks, so that two results compare. Each question tests one skill.

Anything that changes which questions a seed gives, or how hard they are, needs a new `VERSION`.
"""

import math
from dataclasses import dataclass, field

from trainer.game.action import Kind
from trainer.training.answer import Way, WayOfAsking
from trainer.training.dealing.filters import Filters, Stack, cover_of, stack_of
from trainer.training.question import Question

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
class Skill:
    key: str
    title: str
    advice: str
    filters: Filters
    """The questions that practise it."""
    asking: WayOfAsking = field(default_factory=WayOfAsking, hash=False)


SHOVING = Skill(
    "shoving",
    "Shoving",
    "Count the players behind you, and how seldom each can afford to call.",
    Filters(action="first-in", stack="short"),
)
CALLING = Skill(
    "calling",
    "Calling",
    "Start from the pot odds, then add what losing would cost you in prizes.",
    Filters(action="facing"),
)
PRESSING = Skill(
    "pressing",
    "Pressing with a big stack",
    "Players whom you cover must fold good hands, so you can shove bad ones.",
    Filters(action="first-in", stack="big"),
)
SURVIVING = Skill(
    "surviving",
    "Surviving with a middle stack",
    "While a shorter stack may bust first, avoid the players who cover you.",
    Filters(stack="middle", cover="covered"),
)
SATELLITES = Skill(
    "satellites",
    "Satellites",
    "Every seat pays the same, so chips beyond a safe stack are worth little.",
    Filters(kind="bubble", structure="satellite-4"),
)
VALUING = Skill(
    "valuing",
    "Valuing stacks",
    "Big stacks are worth less than their share of the chips, short ones more.",
    Filters(),
    WayOfAsking("estimate", {"figure": "stack"}),
)
RAISING = Skill(
    "raising",
    "Playing with raises",
    "Before you raise or call, know what you will do against a shove.",
    Filters(raises=True),
)
KNOCKOUTS = Skill(
    "knockouts",
    "Knockouts",
    "A bounty that you can win lowers the price, so play wider against those whom you cover.",
    Filters("knockout"),
)
LARGE_FIELD = Skill(
    "field",
    "A large field's bubble",
    "The shorter stacks at other tables may bust first, so a safe stack is worth keeping.",
    Filters("money-bubble"),
)
SKILLS = (
    *(SHOVING, CALLING, PRESSING, SURVIVING, SATELLITES, VALUING),
    *(RAISING, KNOCKOUTS, LARGE_FIELD),
)


@dataclass(frozen=True)
class Slot:
    skill: Skill
    structures: tuple[str, ...]
    facing: bool = False
    answer: Kind | None = None
    band: CostRange = (0, math.inf)
    icm: bool = False
    """Whether the answer in chips is the other one. With raises, False leaves that open."""
    stack: Stack | None = None
    """The one to value. Such a slot asks for no action, so any answer will do."""


_FIRST = (
    Slot(SHOVING, BUBBLES, False, "all-in", EASY),
    Slot(SHOVING, LADDERS, False, "all-in", MEDIUM),
    Slot(SHOVING, BUBBLES, False, "all-in", HARD),
    Slot(SHOVING, LADDERS, False, "fold", MEDIUM),
    Slot(SHOVING, BUBBLES, False, "fold", HARD, icm=True),
    Slot(CALLING, LADDERS, True, "all-in", EASY),
    Slot(CALLING, BUBBLES, True, "all-in", MEDIUM),
    Slot(CALLING, LADDERS, True, "all-in", HARD),
    Slot(CALLING, BUBBLES, True, "fold", MEDIUM, icm=True),
    Slot(CALLING, LADDERS, True, "fold", EASY),
    Slot(PRESSING, BUBBLES, False, "all-in", MEDIUM, icm=True),
    Slot(PRESSING, BUBBLES, False, "all-in", HARD, icm=True),
    Slot(PRESSING, LADDERS, False, "all-in", HARD, icm=True),
    Slot(PRESSING, LADDERS, False, "fold", MEDIUM),
    Slot(PRESSING, LADDERS, False, "fold", HARD),
    Slot(SURVIVING, BUBBLES, True, "fold", EASY, icm=True),
    Slot(SURVIVING, LADDERS, True, "fold", MEDIUM, icm=True),
    Slot(SURVIVING, BUBBLES, False, "fold", HARD, icm=True),
    Slot(SURVIVING, BUBBLES, True, "all-in", EASY),
    Slot(SURVIVING, LADDERS, False, "all-in", MEDIUM),
    Slot(SATELLITES, SEATS, True, "fold", EASY, icm=True),
    Slot(SATELLITES, SEATS, True, "fold", MEDIUM, icm=True),
    Slot(SATELLITES, SEATS, True, "all-in", EASY),
    Slot(SATELLITES, SEATS, False, "all-in", HARD, icm=True),
    Slot(SATELLITES, SEATS, False, "fold", HARD, icm=True),
    Slot(SATELLITES, SEATS, False, "fold", MEDIUM),
    Slot(VALUING, BUBBLES, stack="big"),
    Slot(VALUING, BUBBLES, stack="short"),
    Slot(VALUING, LADDERS, stack="middle"),
    Slot(VALUING, SEATS, stack="big"),
)
_SECOND = (
    Slot(SHOVING, BUBBLES, False, "all-in", EASY),
    Slot(SHOVING, BUBBLES, False, "all-in", HARD),
    Slot(SHOVING, LADDERS, False, "fold", MEDIUM),
    Slot(CALLING, LADDERS, True, "all-in", EASY),
    Slot(CALLING, LADDERS, True, "all-in", HARD),
    Slot(CALLING, BUBBLES, True, "fold", MEDIUM, icm=True),
    Slot(PRESSING, BUBBLES, False, "all-in", MEDIUM, icm=True),
    Slot(PRESSING, LADDERS, False, "all-in", HARD, icm=True),
    Slot(PRESSING, LADDERS, False, "fold", MEDIUM),
    Slot(SURVIVING, BUBBLES, True, "fold", EASY, icm=True),
    Slot(SURVIVING, BUBBLES, False, "fold", HARD, icm=True),
    Slot(SURVIVING, LADDERS, False, "all-in", MEDIUM),
    Slot(SATELLITES, SEATS, True, "fold", EASY, icm=True),
    Slot(SATELLITES, SEATS, False, "all-in", HARD, icm=True),
    Slot(SATELLITES, SEATS, False, "fold", HARD, icm=True),
    Slot(RAISING, SMALL_BUBBLES, False, "all-in", HARD),
    Slot(RAISING, SMALL_BUBBLES, False, "raise", HARD),
    Slot(RAISING, SMALL_BUBBLES, False, "fold", HARD),
    Slot(RAISING, SMALL_BUBBLES, True, "call", HARD),
    Slot(RAISING, SMALL_BUBBLES, True, "all-in", MEDIUM),
    Slot(RAISING, SMALL_BUBBLES, True, "fold", MEDIUM, icm=True),
    Slot(KNOCKOUTS, PROGRESSIVE, True, "all-in", MEDIUM, icm=True),
    Slot(KNOCKOUTS, PROGRESSIVE, True, "fold", MEDIUM),
    Slot(KNOCKOUTS, PROGRESSIVE, False, "all-in", HARD, icm=True),
    Slot(LARGE_FIELD, FIELDS, True, "fold", MEDIUM, icm=True),
    Slot(LARGE_FIELD, FIELDS, True, "all-in", EASY),
    Slot(LARGE_FIELD, FIELDS, False, "fold", HARD, icm=True),
    Slot(VALUING, BUBBLES, stack="big"),
    Slot(VALUING, BUBBLES, stack="short"),
    Slot(VALUING, LADDERS, stack="middle"),
)
BLUEPRINTS = {1: _FIRST, 2: _SECOND}
"""An old one still finishes a run that was begun, and grades a class's old results."""
LENGTH = 30


def skill_of(question: Question, way: Way = "decide") -> Skill:
    """The most particular skill that fits."""
    if way == "estimate":
        return VALUING
    if question.menu.raises:
        return RAISING
    if any(question.spot.bounties) or question.spot.field:
        return KNOCKOUTS if any(question.spot.bounties) else LARGE_FIELD
    prizes = [prize for prize in question.spot.prizes if prize]
    if len(prizes) > 1 and len(set(prizes)) == 1:
        return SATELLITES
    stack = stack_of(question)
    if stack == "big" and not question.all_in:
        return PRESSING
    if stack == "middle" and cover_of(question) == "covered":
        return SURVIVING
    return CALLING if question.all_in else SHOVING
