"""The EV of folding, calling and shoving, from estimates of equity and of fold equity.

The hero is player 0. Every order of finish is settled and valued by itself, so side pots and ties
need no special case. An EV is linear in each estimate, so break-even points are exact.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import permutations
from math import fsum, inf
from typing import NamedTuple

Ranks = tuple[int, ...]
"""By player in the hand: the highest wins, and 0 has folded."""
Finishes = Mapping[Ranks, float]
Worth = Callable[[Finishes], float]
"""The sum of each finish's chance times what the hero then has."""


@dataclass(frozen=True)
class Rake:
    rate: float = 0
    cap: float = inf
    flop_seen: bool = False

    def of(self, pot: float, ranks: Ranks) -> float:
        """No flop, no drop."""
        shown_down = sum(rank > 0 for rank in ranks) > 1
        return min(self.cap, self.rate * pot) if shown_down or self.flop_seen else 0


@dataclass(frozen=True)
class Pot:
    """A hand known only by what is in the middle, the bet to call included."""

    pot: float
    to_call: float
    rake: Rake

    def worth(self, risk: float) -> Worth:
        """In chips won or lost, when the hero puts in `risk` and whoever stays matches it."""

        def chips(ranks: Ranks) -> float:
            callers = sum(rank > 0 for rank in ranks[1:])
            matched = risk if callers else self.to_call
            pot = self.pot + matched + callers * (risk - self.to_call)
            return share(ranks) * (pot - self.rake.of(pot, ranks)) - matched

        return lambda finishes: fsum(chance * chips(ranks) for ranks, chance in finishes.items())


def share(ranks: Ranks) -> float:
    """The hero's part of the main pot."""
    return (ranks[0] == max(ranks)) / ranks.count(max(ranks))


def even_finishes(inside: tuple[bool, ...]) -> dict[Ranks, float]:
    """Every order without a tie, all as likely, of the players who are `inside`."""
    orders = list(permutations(range(1, sum(inside) + 1)))
    return {seated(order, inside): 1 / len(orders) for order in orders}


def seated(order: Ranks, inside: tuple[bool, ...]) -> Ranks:
    ranks = iter(order)
    return tuple(next(ranks) if stays else 0 for stays in inside)


@dataclass(frozen=True)
class Contest:
    """Who sees the showdown, and the chance of each way that it may end."""

    inside: tuple[bool, ...]
    finishes: Finishes

    @classmethod
    def estimated(cls, inside: tuple[bool, ...], equity: float, tie: float) -> "Contest":
        """With the opponents equally strong, and a tie shared by all."""
        even = cls(inside, even_finishes(inside))
        win = equity - tie / sum(inside)
        finishes = {tuple(map(int, inside)): tie}
        for part, chance in ((1, win), (0, 1 - tie - win)):
            finishes |= {ranks: chance * p for ranks, p in even.given(part).items()}
        return cls(inside, finishes)

    @property
    def contested(self) -> bool:
        return sum(self.inside) > 1

    @property
    def equity(self) -> float:
        return fsum(chance * share(ranks) for ranks, chance in self.finishes.items())

    def chance(self, part: int) -> float:
        """Of taking all (1) or none (0) of the main pot."""
        return fsum(chance for ranks, chance in self.finishes.items() if share(ranks) == part)

    def given(self, part: int) -> Finishes:
        """The finishes in which the hero takes all (1) or none (0) of the main pot."""
        total = self.chance(part)
        if total <= 0:
            return Contest(self.inside, even_finishes(self.inside)).given(part)
        return {ranks: p / total for ranks, p in self.finishes.items() if share(ranks) == part}

    def without_hero(self) -> Finishes:
        finishes: dict[Ranks, float] = {}
        for ranks, chance in self.finishes.items():
            rest = (0, *ranks[1:])
            finishes[rest] = finishes.get(rest, 0) + chance
        return finishes


class Value(NamedTuple):
    ev: float
    per_equity: float
    """What the EV gains as all of the hero's losses turn into wins; ties stay as they are."""
    per_fold: float
    win: float
    lose: float


@dataclass(frozen=True)
class Prospect:
    """What may follow a call or a shove."""

    called: tuple[tuple[float, Contest], ...]
    """Each set of callers with its chance, given that someone calls."""
    folds: float = 0
    passed: Contest | None = None
    """Who is left when all fold who can."""

    @property
    def _showdowns(self) -> list[tuple[float, Contest]]:
        """With their chances, given that there is one."""
        if not (self.passed and self.passed.contested):
            return list(self.called)
        return [(self.folds, self.passed), *((p * (1 - self.folds), s) for p, s in self.called)]

    @property
    def equity(self) -> float:
        return fsum(chance * showdown.equity for chance, showdown in self._showdowns)

    def chance(self, part: int) -> float:
        return fsum(chance * showdown.chance(part) for chance, showdown in self._showdowns)

    def value(self, worth: Worth) -> Value:
        called = fsum(chance * worth(showdown.finishes) for chance, showdown in self.called)
        passed = worth(self.passed.finishes) if self.passed else called
        win, lose = (
            fsum(chance * worth(showdown.given(part)) for chance, showdown in self._showdowns)
            for part in (1, 0)
        )
        shown = 1 if self.passed and self.passed.contested else 1 - self.folds
        ev = self.folds * passed + (1 - self.folds) * called
        return Value(ev, shown * (win - lose), passed - called, win, lose)

    def break_even(self, value: Value, fold: float) -> float | None:
        """The least equity that does as well as folding; None if no equity does."""
        return _least(self.equity, value.ev - fold, value.per_equity)

    def folds_needed(self, value: Value, fold: float) -> float | None:
        """The least fold equity that does as well as folding; None if no amount does."""
        return _least(self.folds, value.ev - fold, value.per_fold)


def _least(now: float, gain: float, slope: float) -> float | None:
    at_zero = gain - now * slope
    if at_zero >= 0:
        return 0.0
    return min(1.0, -at_zero / slope) if -at_zero <= slope * (1 + 1e-12) else None
