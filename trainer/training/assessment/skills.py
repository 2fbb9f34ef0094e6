"""The skills that an assessment scores. Every question tests exactly one."""

from dataclasses import dataclass, field

from trainer.training.answer import Way, WayOfAsking
from trainer.training.dealing.filters import Filters, cover_of, stack_of
from trainer.training.question import Question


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
