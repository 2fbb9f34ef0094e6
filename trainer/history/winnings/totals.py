"""Net winnings over tournaments: as they were, and with the luck of all-ins taken out."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple, Self

from trainer.history.sites.transcript import Skipped
from trainer.history.tournaments.listing import read_lenders
from trainer.history.tournaments.stored import worked_out
from trainer.history.tournaments.tournament import Tournament
from trainer.history.winnings.all_ins import NO_PAYOUTS, AllIn, value_all_in
from trainer.store.database import Database
from trainer.watch import Watch

ONE_SIDED = "left out with others like it whose result is unknown, or the total would be one-sided"


class Luck(NamedTuple):
    """The hero's all-ins in one tournament, which is kept without its hands."""

    tournament: Tournament
    all_ins: list[AllIn]
    unadjusted: dict[str, list[str]]
    """By reason, the ids of the hands whose all-ins can't be valued."""

    @classmethod
    def of(cls, tournament: Tournament) -> Self:
        luck = cls(tournament.without_hands(), [], {})
        for hand in tournament.hands:
            found = value_all_in(tournament, hand)
            if isinstance(found, AllIn):
                luck.all_ins.append(found)
            elif found:
                luck.unadjusted.setdefault(found, []).append(hand.id)
        return luck

    @property
    def counted(self) -> list[AllIn]:
        """The all-ins that are valued in the money of the buy-in."""
        tournament = self.tournament
        same_money = tournament.in_money and tournament.prize_currency == tournament.currency
        return self.all_ins if same_money else []

    @property
    def gap(self) -> str:
        """What keeps it out of the totals, or from being adjusted."""
        known = {"buy-in": self.tournament.cost, "result": self.tournament.prize}
        if missing := [name for name, amount in known.items() if amount is None]:
            return f"left out: unknown {' and '.join(missing)}"
        if self.all_ins and not self.tournament.in_money:
            return "not adjusted: the payouts are shares, not amounts"
        if self.all_ins and not self.counted:
            return "not adjusted: the payouts are in other money than the buy-in"
        if NO_PAYOUTS in self.unadjusted:
            return f"not adjusted: {NO_PAYOUTS}"
        return ""

    @property
    def net(self) -> float:
        return (self.tournament.prize or 0) - (self.tournament.cost or 0.0)

    @property
    def adjustment(self) -> float:
        return sum(each.adjustment for each in self.counted)

    @property
    def adjusted(self) -> float:
        return self.net + self.adjustment


@dataclass
class Series:
    """The results in one currency, oldest first."""

    currency: str
    results: list[Luck]
    left_out: list[Tournament]

    def __post_init__(self) -> None:
        self.actual = list(accumulate((each.net for each in self.results), initial=0.0))
        """The running total, from 0 before the first tournament."""
        self.adjusted = list(accumulate((each.adjusted for each in self.results), initial=0.0))
        self.cost = sum(each.tournament.cost or 0.0 for each in self.results)
        self.left_out_cost = sum(each.cost or 0 for each in self.left_out)
        self.roi = self.actual[-1] / self.cost if self.cost else None
        """The profit as a fraction of all that was paid. Freerolls alone have none."""
        self.adjusted_roi = self.adjusted[-1] / self.cost if self.cost else None
        known = (each.tournament.cashed for each in self.results)
        self.cashes = [cashed for cashed in known if cashed is not None]
        """For each tournament in which it is known, whether the hero finished in the money."""
        self.in_the_money = sum(self.cashes) / len(self.cashes) if self.cashes else None

    def to_json(self) -> dict[str, Any]:
        return {
            "currency": self.currency,
            "count": len(self.results),
            "cost": self.cost,
            "net": self.actual[-1],
            "adjusted": self.adjusted[-1],
            "roi": self.roi,
            "adjusted_roi": self.adjusted_roi,
            "in_the_money": self.in_the_money,
            "left_out": len(self.left_out),
            "left_out_cost": self.left_out_cost,
            "tournaments": self.records(),
        }

    def records(self) -> list[dict[str, Any]]:
        totals = zip(self.results, self.actual[1:], self.adjusted[1:], strict=True)
        return [
            {
                "currency": self.currency,
                "date": each.tournament.date,
                "site": each.tournament.site,
                "tournament": each.tournament.id,
                "title": each.tournament.title,
                "cost": each.tournament.cost,
                "prize": each.tournament.prize,
                "net": each.net,
                "all_ins": len(each.counted),
                "adjustment": each.adjustment,
                "adjusted": each.adjusted,
                "total_net": actual,
                "total_adjusted": adjusted,
            }
            for each, actual, adjusted in totals
        ]


class Winnings:
    def __init__(self, tournaments: Iterable[Luck]) -> None:
        self.luck = sorted(tournaments, key=lambda each: each.tournament.order)
        self.incomplete: list[Skipped] = []
        """Tournaments that are left out, or counted with no adjustment."""
        self.series = sorted(self._series(), key=lambda each: -len(each.results))
        self.all_ins = [(luck.tournament, each) for luck in self.luck for each in luck.all_ins]
        reasons = (why for luck in self.luck for why, ids in luck.unadjusted.items() for _ in ids)
        self.unadjusted = Counter(reasons)
        """How many all-ins can't be valued, by reason."""

    def _series(self) -> list[Series]:
        unknown = (each.tournament for each in self.luck if each.tournament.prize is None)
        # A tournament whose hands merely stop short was not left out for how it ended.
        ended = (each for each in unknown if each.is_over and each.cost is not None)
        gaps = {group for each in ended for group in _alike(each)}
        by_currency: dict[str, tuple[list[Luck], list[Tournament]]] = {}
        for luck in self.luck:
            tournament, gap = luck.tournament, luck.gap
            results, left_out = by_currency.setdefault(tournament.currency, ([], []))
            if tournament.cost is None or tournament.prize is None:
                left_out.append(tournament)
            elif gaps.intersection(_alike(tournament)):
                left_out.append(tournament)
                gap = ONE_SIDED
            else:
                results.append(luck)
            if gap:
                self.incomplete.append(Skipped(tournament.label, gap))
        return [Series(currency, *both) for currency, both in by_currency.items() if both[0]]

    @property
    def skipped(self) -> Iterator[Skipped]:
        """The all-ins that can't be valued, of which a year has very many."""
        return (
            Skipped(f"{each.tournament.label}, hand {hand}", f"all-in not adjusted: {reason}")
            for each in self.luck
            for reason, hands in each.unadjusted.items()
            for hand in hands
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "currencies": [each.to_json() for each in self.series],
            "all_ins": [
                {**each.to_json(), "in_money": tournament.in_money}
                for tournament, each in self.all_ins
            ],
            "incomplete": [each._asdict() for each in self.incomplete],
            "unadjusted": self.unadjusted.total(),
            "skipped": [each._asdict() for each in self.skipped],
        }


def read_winnings(database: Database, watch: Watch | None = None) -> Winnings:
    """Over all the tournaments. It values only the all-ins of those that have changed."""
    lenders = read_lenders(database)
    return Winnings(worked_out(database, "all_ins", Luck, Luck.of, lenders, watch))


def _alike(tournament: Tournament) -> Iterator[Hashable]:
    """The groups that are totalled whole or not at all.

    Files price a loss more often than a win, so what is known of a group is no fair sample of it.
    """
    source = tournament.result_source
    has_amounts = tournament.in_money or tournament.corrections.prize is not None
    if source == "unpriced standings" or (source == "none" and not has_amounts):
        # Nothing here could have priced a win, whatever the game.
        yield tournament.site, tournament.currency, source
    if "standings" not in source:
        yield tournament.game, source == "summary"
