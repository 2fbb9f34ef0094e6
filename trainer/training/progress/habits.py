"""The sorts of error that a player can make a habit of, and how each is put to him."""

from typing import Literal

from trainer.training.question import Option, Question

Habit = Literal[
    "too-loose",
    "too-tight",
    "chip-ev",
    "too-many-calls",
    "too-passive",
    "too-aggressive",
    "raise-for-shove",
    "shove-for-raise",
]

ALIKE: tuple[set[Habit], ...] = (
    {"too-loose", "too-tight", "chip-ev", "too-many-calls"},
    {"too-many-calls", "too-passive", "too-aggressive"},
    {"raise-for-shove", "shove-for-raise"},
)
"""Said of the same spots, two of one set would repeat or contradict each other."""

_PHRASES: dict[Habit, dict[str, str]] = {
    "too-loose": {
        "any": "go all in too wide",
        "first-in": "shove too wide",
        "facing": "call too wide",
    },
    "too-tight": {
        "any": "fold too much",
        "first-in": "shove too tight",
        "facing": "call too tight",
    },
    "chip-ev": {
        "any": "play chip EV",
        "first-in": "shove by chip EV",
        "facing": "call by chip EV",
    },
}
_WITH_RAISES: dict[Habit, dict[str, str]] = {
    "too-loose": {
        "any": "play too many hands",
        "first-in": "open too wide",
        "facing": "call shoves too wide",
        "facing-raise": "re-raise too wide",
    },
    "too-tight": {
        "any": "fold too much",
        "first-in": "open too tight",
        "facing": "fold too much to a shove",
        "facing-raise": "fold too much to a raise",
    },
    "chip-ev": {"any": "play chip EV"},
    "too-many-calls": {
        "any": "make too many calls and limps",
        "first-in": "limp too much",
        "facing-raise": "call raises too often",
        "facing-limp": "limp behind too much",
    },
    "too-passive": {
        "any": "play passively where a raise is right",
        "facing": "call a shove where a reshove is right",
        "facing-limp": "check behind a limp where a raise is right",
    },
    "too-aggressive": {
        "any": "raise where a call or check is right",
        "first-in": "raise where a limp is right",
        "facing-raise": "re-raise where a call is right",
    },
    "raise-for-shove": {"any": "raise small where a shove is right"},
    "shove-for-raise": {"any": "shove where a small raise is right"},
}
_LEAD_UPS = {
    "any": "",
    "first-in": " first in",
    "facing": " against a shove",
    "facing-raise": " against a raise",
    "facing-limp": " against a limp",
    "second-decision": " on your second decision",
}


def habit_of(question: Question, wrong: Option) -> Habit:
    """Each wrong action is of one sort. Any of them may also be `chip-ev`."""
    played, best = wrong.action.kind, question.answer
    if played == "fold":
        return "too-tight"
    if played == "call" and not question.all_in:
        return "too-many-calls"
    if best == "fold":
        return "too-loose"
    if played in ("check", "call"):
        return "too-passive"
    if best in ("check", "call"):
        return "too-aggressive"
    return "raise-for-shove" if best == "all-in" else "shove-for-raise"


def needs_raises(habit: Habit) -> bool:
    return habit not in _PHRASES


def habit_phrase(habit: Habit, action: str, *, raises: bool) -> str:
    """To follow "You" or "They". `action` is what the player faced, or `any`.

    >>> habit_phrase("too-tight", "facing-limp", raises=True)
    'fold too much against a limp'
    """
    phrases = (_WITH_RAISES if raises else _PHRASES)[habit]
    return phrases.get(action, phrases["any"] + _LEAD_UPS[action])
