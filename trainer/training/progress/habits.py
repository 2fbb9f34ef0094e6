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

_ALIKE: tuple[set[Habit], ...] = (
    {"too-loose", "too-tight", "chip-ev", "too-many-calls"},
    {"too-many-calls", "too-passive", "too-aggressive"},
    {"raise-for-shove", "shove-for-raise"},
)
"""Said of the same spots, two of one set would repeat or contradict each other."""

_SENTENCES: dict[Habit, dict[str, str]] = {
    "too-loose": {
        "any": "You go all in too wide",
        "first-in": "You shove too wide",
        "facing": "You call too wide",
    },
    "too-tight": {
        "any": "You fold too much",
        "first-in": "You shove too tight",
        "facing": "You call too tight",
    },
    "chip-ev": {
        "any": "You play chip EV",
        "first-in": "You shove by chip EV",
        "facing": "You call by chip EV",
    },
}
_WITH_RAISES: dict[Habit, dict[str, str]] = {
    "too-loose": {
        "any": "You play too many hands",
        "first-in": "You open too wide",
        "facing": "You call shoves too wide",
        "facing-raise": "You re-raise too wide",
    },
    "too-tight": {
        "any": "You fold too much",
        "first-in": "You open too tight",
        "facing": "You fold too much to a shove",
        "facing-raise": "You fold too much to a raise",
    },
    "chip-ev": {"any": "You play chip EV"},
    "too-many-calls": {
        "any": "You make too many calls and limps",
        "first-in": "You limp too much",
        "facing-raise": "You call raises too often",
        "facing-limp": "You limp behind too much",
    },
    "too-passive": {
        "any": "You play passively where a raise is right",
        "facing": "You call a shove where a reshove is right",
        "facing-limp": "You check behind a limp where a raise is right",
    },
    "too-aggressive": {
        "any": "You raise where a call or check is right",
        "first-in": "You raise where a limp is right",
        "facing-raise": "You re-raise where a call is right",
    },
    "raise-for-shove": {"any": "You raise small where a shove is right"},
    "shove-for-raise": {"any": "You shove where a small raise is right"},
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
    return habit not in _SENTENCES


def are_alike(one: Habit, other: Habit) -> bool:
    return any({one, other} <= habits for habits in _ALIKE)


def sentence(habit: Habit, action: str, *, raises: bool) -> str:
    """`action` is what the player faced, or `any`.

    >>> sentence("too-tight", "facing-limp", raises=True)
    'You fold too much against a limp'
    """
    sentences = (_WITH_RAISES if raises else _SENTENCES)[habit]
    return sentences.get(action, sentences["any"] + _LEAD_UPS[action])
