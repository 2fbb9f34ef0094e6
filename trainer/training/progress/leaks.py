"""Leaks: one sort of error that gathers in one part of the game.

Every slice of the decisions is set against the player's other decisions of like difficulty. The
slice that stands out most is named and put aside, and the search starts again on what is left, so
that one habit is not reported under several descriptions. Where none stands out beyond chance, the
costliest that has evidence is named instead.

A set of decisions is an integer with a bit for each, which makes hundreds of slices cheap to count.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
from typing import Any, TypeVar, get_args

from trainer.training.dealing.filters import Filters
from trainer.training.progress.areas import Area
from trainer.training.progress.evidence import Band, by_chance, surprise
from trainer.training.progress.habits import ALIKE, Habit, habit_phrase, needs_raises
from trainer.training.progress.plays import PastDecision

Label = TypeVar("Label")

MOST_LEAKS = 6
MOST_SHOWN = 3
FALSE_ALARMS = 0.05
"""At most this share of players who err evenly are told of any firm leak."""

_BAND_WIDTH = 125
"""Decisions are compared with others within a band of difficulty this wide."""
LEAST_FIRM = 5
"""The fewest errors that make a firm leak."""
_LEAST_NARROW = 3
"""The fewest for a leak that names a part of the game, or that counts as having evidence."""
_LEAST_CHANCES = 5
"""Evidence also takes so many decisions."""
_MOST_OF_THE_COST = 0.75
"""A slice that holds this share of a broader one's cost may be named in its place."""
_PRICE_OF_A_CONDITION = 3.0
"""The extra `surprise` that a slice needs for each area that narrows it."""
_PAIRS = (
    ("cover", "kind"),
    ("stack", "kind"),
    ("position", "depth"),
    ("hand", "cover"),
)
"""The features that may narrow a slice together."""


class _Slice:
    """The decisions in some areas at which a habit could show, and those at which it did."""

    def __init__(self, habit: Habit, areas: tuple[Area, ...], members: int, errors: int) -> None:
        self.habit, self.areas, self.members, self.errors = habit, areas, members, errors
        self.is_narrow = any(area.feature != "action" for area in areas)
        self.names_action = any(area.feature == "action" for area in areas)
        self.has_evidence = (
            errors.bit_count() >= _LEAST_NARROW and members.bit_count() >= _LEAST_CHANCES
        )


class Leak:
    subject = "You"
    """Of the sentence that tells of it."""

    def __init__(
        self, part: _Slice, decisions: Sequence[PastDecision], *, thin: bool, real: bool
    ) -> None:
        errors = _among(decisions, part.errors)
        self.habit, self.thin, self.has_evidence = part.habit, thin, part.has_evidence
        self.real = real
        """Whether the errors were made in real tournaments."""
        self.where = {area.feature: area.name for area in part.areas}
        self.errors = len(errors)
        self.chances = part.members.bit_count()
        """The decisions in these areas at which this error could be made."""
        self.lost_per_100 = cost = 100 * sum(error.cost_bb for error in errors) / len(decisions)
        """In big blinds' worth per 100 of all the decisions, so that leaks compare."""
        self.figures = (
            f"{self.errors} of {self.chances}, {cost:.{0 if cost >= 10 else 1}f} bb per 100"
        )
        self.hands = len({error.hand for error in errors})
        """How many different starting hands the errors were made with."""
        self.raises = any(error.raises for error in errors)
        opening = habit_phrase(self.habit, self.where.get("action", "any"), raises=self.raises)
        self.phrase = " ".join((opening, *(area.phrase for area in part.areas if area.phrase)))
        """Such as `call too wide when covered`."""
        faced = Counter(area for each in errors for area in each.areas if area.feature == "action")
        # Such an error can't be made in most spots, so its drill goes where it was made most.
        drilled = (
            (faced.most_common(1)[0][0], *part.areas) if needs_raises(self.habit) else part.areas
        )
        narrowed = {key: value for area in drilled for key, value in area.filters.items()}
        self.filters = Filters(**narrowed, raises=self.raises)
        """They deal every answer, or the drill would give itself away."""

    @property
    def title(self) -> str:
        return f"{self.subject} {self.phrase}"

    @property
    def text(self) -> str:
        return f"{self.title}: {self.figures}."

    def to_json(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "habit": self.habit,
            "where": self.where,
            "errors": self.errors,
            "chances": self.chances,
            "lost_per_100": self.lost_per_100,
            "thin": self.thin,
            "raises": self.raises,
        }


def find_leaks(decisions: Sequence[PastDecision], *, real: bool = False) -> list[Leak]:
    """Costliest first."""
    leaks = islice(_Search(decisions).leaks(real=real), MOST_LEAKS)
    return sorted(leaks, key=lambda leak: -leak.lost_per_100)


def worth_showing(leaks: Iterable[Leak]) -> list[Leak]:
    """The few to work on, costliest first. An error with one hand is no habit."""
    habits = with_evidence([leak for leak in leaks if leak.hands > 1])
    shown: list[Leak] = []
    # Of two that say much the same, the firm one stays.
    for leak in sorted(habits, key=lambda leak: (leak.thin, -leak.lost_per_100)):
        if all(_are_distinct(leak, other) for other in shown):
            shown.append(leak)
    return sorted(shown, key=lambda leak: -leak.lost_per_100)[:MOST_SHOWN]


def with_evidence(leaks: Sequence[Leak]) -> Sequence[Leak]:
    """Or all of them, while none has any."""
    return [leak for leak in leaks if leak.has_evidence] or leaks


def _are_distinct(one: Leak, other: Leak) -> bool:
    """Whether a player can act on both: they are of unlike habits, or never meet in one spot."""
    apart = {key for key, name in one.where.items() if other.where.get(key, name) != name}
    are_alike = any({one.habit, other.habit} <= habits for habits in ALIKE)
    if not are_alike or "action" in apart:
        return True
    # Thin evidence often says too loose in one seat and too tight in the next.
    return bool(apart) and one.habit != other.habit and not (one.thin or other.thin)


class _Search:
    def __init__(self, decisions: Sequence[PastDecision]) -> None:
        self._decisions = decisions
        self._named: list[_Slice] = []
        self._wrong = _sets_by([bool(each.errors)] for each in decisions)[True]
        self._slices = _slices(decisions)
        tested = {part.members for part in self._slices if part.members.bit_count() >= LEAST_FIRM}
        self._firm_below = FALSE_ALARMS / max(1, len(tested))
        self._by_difficulty = _sets_by([each.difficulty // _BAND_WIDTH] for each in decisions)
        self._by_closeness = _sets_by([each.closeness // _BAND_WIDTH] for each in decisions)

    def leaks(self, *, real: bool) -> Iterator[Leak]:
        slices, firm = self._slices, True
        while slices := [part for part in slices if self._is_news(part)]:
            merits = {part: self._merit(part) for part in slices}
            best = max(merits, key=merits.__getitem__)
            # A slice put aside for its cost flatters what is left, so none after it is firm.
            firm = firm and self._is_firm(best)
            if not firm:
                alike = {part: merit for part, merit in merits.items() if part.habit == best.habit}
                best = self._costliest(alike) or self._costliest(merits) or best
            # A broad slice is worth a thin mention for its cost alone; a narrow one must stand out.
            if best.is_narrow and merits[best] <= 0:
                return
            self._named.append(best)
            yield Leak(best, self._decisions, thin=not firm, real=real)

    def _is_firm(self, part: _Slice) -> bool:
        # Difficulty is higher where chips mislead, so to allow for it would hide playing by chips.
        bands = self._by_closeness if part.habit == "chip-ev" else self._by_difficulty
        is_enough = part.errors.bit_count() >= LEAST_FIRM
        return is_enough and by_chance(self._compare(part, bands)) <= self._firm_below

    def _costliest(self, merits: dict[_Slice, float]) -> _Slice | None:
        """Of those with evidence. One that names a part of the game is easier to act on."""
        costs = {
            part: sum(each.cost_bb for each in _among(self._decisions, part.errors))
            for part, merit in merits.items()
            if part.has_evidence and (merit > 0 or not part.is_narrow)
        }
        least = _MOST_OF_THE_COST * max(costs.values(), default=0)
        dearest = max(costs, key=costs.__getitem__, default=None)
        alike = (p for p in costs if dearest and p.habit == dearest.habit and costs[p] >= least)
        return max(
            alike,
            key=lambda part: (bool(part.areas), costs[part], part.names_action, merits[part]),
            default=None,
        )

    def _put_aside(self, part: _Slice) -> int:
        """The decisions of the leaks named so far, but for those where `part` is another error."""
        aside = 0
        for named in self._named:
            shares_errors = named.habit == part.habit or "chip-ev" in (named.habit, part.habit)
            aside |= named.members if shares_errors else named.members & ~part.members
        return aside

    def _is_news(self, part: _Slice) -> bool:
        """Whether it has errors enough, most of which no leak has yet accounted for."""
        errors = part.errors.bit_count()
        fresh = (part.errors & ~self._put_aside(part)).bit_count()
        # To side with chips no more often than a coin would is not to play by them.
        if part.habit == "chip-ev" and (
            errors < _LEAST_NARROW or 3 * errors < 2 * part.members.bit_count()
        ):
            return False
        return fresh >= (_LEAST_NARROW if part.is_narrow else 1) and 3 * fresh >= 2 * errors

    def _merit(self, part: _Slice) -> float:
        """The plainer description wins unless the evidence asks for the narrower."""
        conditions = len(part.areas) + (part.habit == "chip-ev")
        # Every habit is compared by closeness here, so that their merits compare with each other.
        return (
            surprise(self._compare(part, self._by_closeness)) - _PRICE_OF_A_CONDITION * conditions
        )

    def _compare(self, part: _Slice, bands: Mapping[float, int]) -> list[Band]:
        aside = self._put_aside(part)
        wrong = part.errors | self._wrong & ~part.members
        return [
            Band(
                left.bit_count(),
                (left & wrong).bit_count(),
                (left & part.members).bit_count(),
                (left & part.errors).bit_count(),
            )
            for band in bands.values()
            if (left := band & ~aside)
        ]


def _among(decisions: Sequence[PastDecision], members: int) -> list[PastDecision]:
    return [each for bit, each in enumerate(decisions) if members >> bit & 1]


def _slices(decisions: Sequence[PastDecision]) -> list[_Slice]:
    members = _sets_by(each.areas for each in decisions)
    chances = _sets_by(each.chances for each in decisions)
    errors = _sets_by(each.errors for each in decisions)

    def of(feature: str) -> list[Area]:
        return [area for area in members if area.feature == feature]

    places: list[tuple[Area, ...]] = [(), *((a,) for a in members if a.feature != "action")]
    places += [pair for first, second in _PAIRS for pair in product(of(first), of(second))]
    places += [(action, *place) for action in of("action") for place in places]
    slices = []
    for habit, place in product(get_args(Habit), places):
        inside = chances[habit]
        for area in place:
            inside &= members[area]
        if inside:
            slices.append(_Slice(habit, place, inside, inside & errors[habit]))
    return slices


def _sets_by(labels: Iterable[Iterable[Label]]) -> defaultdict[Label, int]:
    """From the labels of each decision, the set of decisions that has each label."""
    sets: defaultdict[Label, int] = defaultdict(int)
    for bit, own in enumerate(labels):
        for label in own:
            sets[label] |= 1 << bit
    return sets
