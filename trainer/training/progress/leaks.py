"""Leaks: one sort of error that gathers in one part of the game.

Every slice of the decisions is set against the player's other decisions of like difficulty. The
slice that stands out most is named and put aside, and the search starts again on what is left, so
that one habit is not reported under several descriptions.

A set of decisions is an integer with a bit for each, which makes hundreds of slices cheap to count.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal

from trainer.training.dealing.filters import Filters
from trainer.training.progress.areas import Area
from trainer.training.progress.evidence import Band, by_chance, surprise
from trainer.training.progress.plays import PastDecision

Habit = Literal["too-loose", "too-tight", "chip-ev"]

MOST_LEAKS = 6
FALSE_ALARMS = 0.05
"""At most this share of players who err evenly are told of any firm leak."""

_BAND_WIDTH = 125
"""Decisions are compared with others within a band of difficulty this wide."""
_LEAST_FIRM = 5
"""The fewest errors that make a firm leak."""
_LEAST_NARROW = 3
"""The fewest for a leak that names a part of the game."""
_PRICE_OF_A_CONDITION = 3.0
"""The extra `surprise` that a slice needs for each area that narrows it."""
_PAIRS = (
    ("cover", "kind"),
    ("stack", "kind"),
    ("position", "depth"),
    ("hand", "cover"),
)
"""The features that may narrow a slice together."""
_SENTENCES: dict[Habit, dict[str, str]] = {
    "too-loose": {
        "either": "You go all in too wide",
        "first-in": "You shove too wide",
        "facing": "You call too wide",
    },
    "too-tight": {
        "either": "You fold too much",
        "first-in": "You shove too tight",
        "facing": "You call too tight",
    },
    "chip-ev": {
        "either": "You play chip EV",
        "first-in": "You shove by chip EV",
        "facing": "You call by chip EV",
    },
}


@dataclass(frozen=True)
class Leak:
    habit: Habit
    areas: tuple[Area, ...]
    errors: int
    chances: int
    """The decisions in these areas at which this error could be made."""
    lost_per_100: float
    """In big blinds' worth per 100 of all the decisions, so that leaks compare."""
    thin: bool

    @property
    def title(self) -> str:
        action = next((area.name for area in self.areas if area.feature == "action"), "either")
        phrases = (area.phrase for area in self.areas if area.phrase)
        return " ".join((_SENTENCES[self.habit][action], *phrases))

    @property
    def figures(self) -> str:
        cost = f"{self.lost_per_100:.{0 if self.lost_per_100 >= 10 else 1}f}"
        return f"{self.errors} of {self.chances}, {cost} bb per 100"

    @property
    def text(self) -> str:
        return f"{self.title}: {self.figures}."

    @property
    def filters(self) -> Filters:
        """They deal both answers, or the drill would give itself away."""
        return Filters(**{key: value for area in self.areas for key, value in area.filters.items()})

    def to_json(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "habit": self.habit,
            "where": {area.feature: area.name for area in self.areas},
            "errors": self.errors,
            "chances": self.chances,
            "lost_per_100": self.lost_per_100,
            "thin": self.thin,
        }


@dataclass(frozen=True)
class _Slice:
    habit: Habit
    areas: tuple[Area, ...]
    members: int


def find_leaks(decisions: Sequence[PastDecision]) -> list[Leak]:
    """Costliest first."""
    search = _Search(decisions)
    leaks: list[Leak] = []
    while len(leaks) < MOST_LEAKS and (leak := search.next_leak()):
        leaks.append(leak)
    return sorted(leaks, key=lambda leak: -leak.lost_per_100)


class _Search:
    def __init__(self, decisions: Sequence[PastDecision]) -> None:
        self._decisions = decisions
        self._left = (1 << len(decisions)) - 1
        self._wrong = _set_of(decision.wrong for decision in decisions)
        self._slices = _slices(decisions)
        tested = {part.members for part in self._slices if part.members.bit_count() >= _LEAST_FIRM}
        self._firm_below = FALSE_ALARMS / max(1, len(tested))
        self._by_difficulty = _bands(decision.difficulty for decision in decisions)
        self._by_closeness = _bands(decision.closeness for decision in decisions)

    def next_leak(self) -> Leak | None:
        self._slices = [part for part in self._slices if self._is_news(part)]
        if not self._slices:
            return None
        best = max(self._slices, key=self._merit)
        # A broad slice is worth a thin mention for its cost alone; a narrow one must stand out.
        if _is_narrow(best) and self._merit(best) <= 0:
            return None
        # Difficulty is higher where chips mislead, so to allow for it would hide playing by chips.
        bands = self._compare(
            best, self._by_closeness if best.habit == "chip-ev" else self._by_difficulty
        )
        errors = best.members & self._wrong
        firm = errors.bit_count() >= _LEAST_FIRM and by_chance(bands) <= self._firm_below
        self._left &= ~best.members
        cost = sum(each.cost_bb for bit, each in enumerate(self._decisions) if errors >> bit & 1)
        return Leak(
            best.habit,
            best.areas,
            errors.bit_count(),
            best.members.bit_count(),
            100 * cost / len(self._decisions),
            thin=not firm,
        )

    def _is_news(self, part: _Slice) -> bool:
        """Whether it has errors enough, most of which no leak has yet accounted for."""
        errors = (part.members & self._wrong).bit_count()
        fresh = (part.members & self._wrong & self._left).bit_count()
        # To side with chips no more often than a coin would is not to play by them.
        if part.habit == "chip-ev" and (
            errors < _LEAST_NARROW or 3 * errors < 2 * part.members.bit_count()
        ):
            return False
        return fresh >= (_LEAST_NARROW if _is_narrow(part) else 1) and 3 * fresh >= 2 * errors

    def _merit(self, part: _Slice) -> float:
        """The plainer description wins unless the evidence asks for the narrower."""
        conditions = len(part.areas) + (part.habit == "chip-ev")
        # Every habit is compared by closeness here, so that their merits compare with each other.
        return (
            surprise(self._compare(part, self._by_closeness)) - _PRICE_OF_A_CONDITION * conditions
        )

    def _compare(self, part: _Slice, bands: list[int]) -> list[Band]:
        return [
            Band(
                left.bit_count(),
                (left & self._wrong).bit_count(),
                (left & part.members).bit_count(),
                (left & part.members & self._wrong).bit_count(),
            )
            for band in bands
            if (left := band & self._left)
        ]


def _is_narrow(part: _Slice) -> bool:
    return any(area.feature != "action" for area in part.areas)


def _slices(decisions: Sequence[PastDecision]) -> list[_Slice]:
    members: defaultdict[Area, int] = defaultdict(int)
    for bit, decision in enumerate(decisions):
        for area in decision.areas:
            members[area] |= 1 << bit

    def of(feature: str) -> list[Area]:
        return [area for area in members if area.feature == feature]

    places: list[tuple[Area, ...]] = [(), *((a,) for a in members if a.feature != "action")]
    places += [pair for first, second in _PAIRS for pair in product(of(first), of(second))]
    places += [(action, *place) for action in of("action") for place in places]
    habits: dict[Habit, int] = {
        "too-loose": _set_of(decision.should_fold for decision in decisions),
        "too-tight": _set_of(not decision.should_fold for decision in decisions),
        "chip-ev": _set_of(decision.defies_chips for decision in decisions),
    }
    slices = []
    for (habit, inside), place in product(habits.items(), places):
        for area in place:
            inside &= members[area]
        slices.append(_Slice(habit, place, inside))
    return slices


def _set_of(flags: Iterable[bool]) -> int:
    return sum(1 << bit for bit, flag in enumerate(flags) if flag)


def _bands(difficulties: Iterable[float]) -> list[int]:
    bands: defaultdict[float, int] = defaultdict(int)
    for bit, difficulty in enumerate(difficulties):
        bands[difficulty // _BAND_WIDTH] |= 1 << bit
    return list(bands.values())
