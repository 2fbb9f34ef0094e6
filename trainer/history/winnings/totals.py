"""Net winnings over tournaments: as they were, and with the luck of all-ins taken out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple

from trainer.history.sites.transcript import Skipped
from trainer.history.tournaments.tournament import Tournament
from trainer.history.winnings.all_ins import AllIn, in_all_in, left_out, value_all_in
from trainer.watch import Watch

_NOT_FINAL = "the table is not known to hold everyone left"
_IN_A_FIELD = "other tables were playing, and only final tables are adjusted"


def all_ins(tournaments: Iterable[Tournament]) -> tuple[list[AllIn], list[Skipped]]:
    """The hero's all-ins at final tables, and the rest of them with the reason."""
    found: list[AllIn | Skipped | None] = []
    for tournament in tournaments:
        for hand in filter(in_all_in, tournament.hands):
            if not tournament.everyone_left(hand):
                found.append(left_out(hand, _IN_A_FIELD if tournament.has_field else _NOT_FINAL))
            elif not tournament.payouts:
                found.append(left_out(hand, "the payouts are not known"))
            else:
                found.append(value_all_in(hand, tournament.payouts))
    return (
        [each for each in found if isinstance(each, AllIn)],
        [each for each in found if isinstance(each, Skipped)],
    )


class NetResult(NamedTuple):
    tournament: Tournament
    cost: float
    prize: float
    all_ins: Sequence[AllIn]
    """Those that count: valued in the tournament's own money."""

    @property
    def net(self) -> float:
        return self.prize - self.cost

    @property
    def adjustment(self) -> float:
        return sum(each.adjustment for each in self.all_ins)

    @property
    def adjusted(self) -> float:
        return self.net + self.adjustment


class Series(NamedTuple):
    """The results in one currency, oldest first."""

    currency: str
    results: list[NetResult]

    @property
    def title(self) -> str:
        return self.currency or "play money or no known currency"

    @property
    def actual(self) -> list[float]:
        """The running total, from 0 before the first tournament."""
        return list(accumulate((each.net for each in self.results), initial=0.0))

    @property
    def adjusted(self) -> list[float]:
        return list(accumulate((each.adjusted for each in self.results), initial=0.0))

    def records(self) -> list[dict[str, Any]]:
        totals = zip(self.results, self.actual[1:], self.adjusted[1:], strict=True)
        return [
            {
                "currency": self.currency,
                "date": each.tournament.date,
                "site": each.tournament.site,
                "tournament": each.tournament.id,
                "title": each.tournament.title,
                "cost": each.cost,
                "prize": each.prize,
                "net": each.net,
                "all_ins": len(each.all_ins),
                "adjustment": each.adjustment,
                "adjusted": each.adjusted,
                "total_net": actual,
                "total_adjusted": adjusted,
            }
            for each, actual, adjusted in totals
        ]


@dataclass(frozen=True)
class Winnings:
    series: list[Series]
    """The currency with the most tournaments comes first."""
    all_ins: list[tuple[Tournament, AllIn]]
    incomplete: list[Skipped]
    """Tournaments that are left out, or counted with no adjustment."""
    skipped: list[Skipped]
    """All-ins that don't qualify."""

    def to_json(self) -> dict[str, Any]:
        return {
            "currencies": [
                {
                    "currency": each.currency,
                    "net": each.actual[-1],
                    "adjusted": each.adjusted[-1],
                    "tournaments": each.records(),
                }
                for each in self.series
            ],
            "all_ins": [
                {**each.to_json(), "in_money": tournament.in_money}
                for tournament, each in self.all_ins
            ],
            "incomplete": [each._asdict() for each in self.incomplete],
            "skipped": [each._asdict() for each in self.skipped],
        }


def net_winnings(tournaments: Sequence[Tournament], watch: Watch | None = None) -> Winnings:
    """`watch` is told what fraction is done, and may raise to cancel."""
    found = Winnings([], [], [], [])
    results: dict[str, list[NetResult]] = {}
    for done, tournament in enumerate(sorted(tournaments, key=lambda each: each.time)):
        if watch:
            watch(done / len(tournaments))
        valued, skipped = all_ins([tournament])
        found.all_ins.extend((tournament, each) for each in valued)
        found.skipped.extend(skipped)
        if gap := _gap(tournament, bool(valued), bool(skipped)):
            found.incomplete.append(Skipped(f"{tournament.site} tournament {tournament.id}", gap))
        if tournament.cost is not None and tournament.prize is not None:
            counted = valued if tournament.in_money else []
            result = NetResult(tournament, tournament.cost, tournament.prize, counted)
            results.setdefault(tournament.currency, []).append(result)
    found.series.extend(Series(*each) for each in results.items())
    found.series.sort(key=lambda each: -len(each.results))
    return found


def _gap(tournament: Tournament, valued: bool, skipped: bool) -> str:
    known = {"buy-in": tournament.cost, "result": tournament.prize}
    if missing := [name for name, amount in known.items() if amount is None]:
        return f"left out: unknown {' and '.join(missing)}"
    if valued and not tournament.in_money:
        return "not adjusted: the payouts are shares, not amounts"
    if skipped and not tournament.payouts:
        return "not adjusted: the payouts are not known"
    return ""
