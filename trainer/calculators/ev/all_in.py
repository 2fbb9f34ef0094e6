"""The EV of folding, calling and shoving, from estimates of equity and of fold equity.

The hero is player 0. Every order of finish is settled and valued by itself, so side pots and ties
need no special case. An EV is linear in each estimate, so break-even points are exact.
"""

from collections.abc import Callable, Mapping
from itertools import permutations
from math import fsum
from typing import Any, NamedTuple

Ranks = tuple[int, ...]
"""By player in the hand: the highest wins, and 0 has folded."""
Finishes = Mapping[Ranks, float]
Worth = Callable[[Finishes], float]
"""The sum of each finish's chance times what the hero then has."""


class Rake(NamedTuple):
    rate: float
    cap: float
    flop_seen: bool

    def of(self, pot: float, ranks: Ranks) -> float:
        """No flop, no drop."""
        shown_down = sum(rank > 0 for rank in ranks) > 1
        return min(self.cap, self.rate * pot) if shown_down or self.flop_seen else 0


class Pot(NamedTuple):
    """A hand known only by what is in the middle, the bet to call included."""

    pot: float
    to_call: float
    risk: float
    rake: Rake
    payouts: tuple[()] = ()

    def can_fold(self, player: int) -> bool:
        return True

    def has_matched(self, player: int) -> bool:
        return True

    def worth(self, action: str, unit: str, finishes: Finishes) -> float:
        """In chips won or lost, when whoever stays matches what the hero puts in."""
        risk = self.risk if action == "shove" else self.to_call

        def chips(ranks: Ranks) -> float:
            callers = sum(rank > 0 for rank in ranks[1:])
            matched = risk if callers else self.to_call
            pot = self.pot + matched + callers * (risk - self.to_call)
            return share(ranks) * (pot - self.rake.of(pot, ranks)) - matched

        return fsum(chance * chips(ranks) for ranks, chance in finishes.items())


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


class Contest(NamedTuple):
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
    gain: float
    """Over folding."""
    slopes: Mapping[str, float]
    """What the EV gains as `equity` or `fold_equity` goes from 0 to 1; ties stay as they are."""
    win: float
    lose: float


class Prospect(NamedTuple):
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

    def value(self, worth: Worth, fold: float) -> Value:
        called = fsum(chance * worth(showdown.finishes) for chance, showdown in self.called)
        passed = worth(self.passed.finishes) if self.passed else called
        win, lose = (
            fsum(chance * worth(showdown.given(part)) for chance, showdown in self._showdowns)
            for part in (1, 0)
        )
        shown = 1 if self.passed and self.passed.contested else 1 - self.folds
        ev = self.folds * passed + (1 - self.folds) * called
        slopes = {"equity": shown * (win - lose), "fold_equity": passed - called}
        return Value(ev, ev - fold, slopes, win, lose)

    def thresholds(self, value: Value) -> dict[str, Any]:
        """The gain, and the least of each estimate that does as well as folding, if any does."""
        gain, slopes = value.gain, value.slopes
        found = {"ev": gain, "break_even": _least(self.equity, gain, slopes["equity"])}
        if self.passed:
            found["folds_needed"] = _least(self.folds, gain, slopes["fold_equity"])
        return found


def _least(now: float, gain: float, slope: float) -> float | None:
    at_zero = gain - now * slope
    if at_zero >= 0:
        return 0.0
    return min(1.0, -at_zero / slope) if -at_zero <= slope * (1 + 1e-12) else None
