"""The EV of folding, calling and shoving, from estimates of equity and of fold equity.

The hero is player 0. Every order of finish is settled and valued by itself, so side pots and ties
need no special case. An EV is linear in each estimate, so break-even points are exact.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import permutations
from math import fsum
from typing import NamedTuple

Ranks = tuple[int, ...]
"""By player in the hand: the highest wins, and 0 has folded."""
Finishes = Mapping[Ranks, float]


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


class Prospect:
    """What may follow a call or a shove."""

    def __init__(
        self, called: Sequence[tuple[float, Contest]], folds: float = 0, left: Contest | None = None
    ) -> None:
        self.called, self.folds = called, folds
        """Each set of callers with its chance, if anyone calls; and how often nobody does."""
        self.left = left
        """Who is left when all fold who can. Only a shove has this."""
        self.shown, self.showdowns = 1 - folds, called
        """The chance of a showdown, and of each one given that there is one."""
        if left and sum(left.inside) > 1:
            self.shown = 1
            self.showdowns = [(folds, left), *((p * (1 - folds), each) for p, each in called)]
        self.equity = fsum(chance * showdown.equity for chance, showdown in self.showdowns)

    def chance(self, part: int) -> float:
        return fsum(chance * showdown.chance(part) for chance, showdown in self.showdowns)


class Value:
    """A prospect in one unit. `worth` sums each finish's chance times what the hero then has."""

    def __init__(self, prospect: Prospect, worth: Callable[[Finishes], float], fold: float) -> None:
        called = fsum(chance * worth(showdown.finishes) for chance, showdown in prospect.called)
        uncalled = worth(prospect.left.finishes) if prospect.left else called
        self.win, self.lose = (
            fsum(chance * worth(showdown.given(part)) for chance, showdown in prospect.showdowns)
            for part in (1, 0)
        )
        self.ev = prospect.folds * uncalled + (1 - prospect.folds) * called
        self.gain = gain = self.ev - fold
        by_equity, by_folds = prospect.shown * (self.win - self.lose), uncalled - called
        self.slopes = {"equity": by_equity, "fold_equity": by_folds}
        """What the EV gains as an estimate goes from 0 to 1; ties stay as they are."""
        self.needed = {"break_even": _least(prospect.equity, gain, by_equity)}
        """The least of each estimate that does as well as folding, if any does."""
        if prospect.left:
            self.needed["folds_needed"] = _least(prospect.folds, gain, by_folds)


def _least(now: float, gain: float, slope: float) -> float | None:
    at_zero = gain - now * slope
    if at_zero >= 0:
        return 0.0
    return min(1.0, -at_zero / slope) if -at_zero <= slope * (1 + 1e-12) else None
