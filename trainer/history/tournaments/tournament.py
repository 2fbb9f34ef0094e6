"""One tournament, pieced together from its hands, its summary and the player's corrections."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from trainer.history.hands.hand import Hand
from trainer.history.sites.transcript import BuyIn, Finish, Flag, Money, Summary
from trainer.history.tournaments import field
from trainer.history.tournaments.bounties import Knockouts, knockouts_shown
from trainer.history.tournaments.kinds import kinds_of
from trainer.history.tournaments.payouts import Payouts, fitting_structure, from_finishes
from trainer.history.tournaments.players_left import Headcount, estimate_field
from trainer.history.tournaments.results import (
    ResultSource,
    count_entries,
    has_cashed,
    hero_results,
    is_over,
    place_money,
    prizes_seen,
    result_source,
)
from trainer.text.figures import money, prizes_text

Source = Literal[
    "correction", "summary", "given", "hands", "same game", "scaled", "structure", "unknown"
]

_SOURCES: dict[Source, str] = {
    "correction": "as you entered them",
    "summary": "from the summary",
    "given": "from --payouts",
    "hands": "from the results in the hands",
    "same game": "as you entered them for another of this game",
    "scaled": "an estimate, scaled from those that you entered for another of this game",
    "structure": "a guess from the buy-in and chips",
}
SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹"}
_FEE_UNSTATED = ("betclic", "chico", "coinpoker")
"""Their files give one price with the fee in it, so the buy-ins don't add up to the pool."""


@dataclass(frozen=True)
class Corrections:
    """What the player has said. It comes before anything in the files."""

    payouts: Payouts | None = None
    buy_in: BuyIn | None = None
    prize: Money | None = None
    place: int | None = None
    final_table: str | None = None
    """`yes`, `no`, or the id of the final table's first hand."""
    field: tuple[int | float, ...] | None = None
    """The stacks at other tables, in the hands before the final table."""
    players_left: int | None = None
    average_stack: int | float | None = None
    """With `players_left`, another way to give the field. Both count the hero's table too."""
    knockouts: str | None = None
    """`flat`, `progressive` or `off`."""


@dataclass(frozen=True)
class Tournament:
    site: str
    id: str
    title: str
    time: str
    hands: tuple[Hand, ...]
    """Oldest first."""
    summary: Summary | None
    payouts: tuple[float, ...] | None
    payouts_source: Source
    in_money: bool
    """Whether the payouts are amounts of its currency, not shares."""
    structure: str
    prize_pool: float | None
    buy_in: BuyIn | None
    entries: int
    cost: float | None
    """All that the hero paid: fees, re-entries and rebuys too."""
    prize: float | None
    """All that the hero won, bounties included where the files give them."""
    place: int | None
    cashed: bool | None
    """Whether the hero finished in the money. Bounties alone don't count."""
    kinds: frozenset[Flag]
    result_source: ResultSource
    is_over: bool
    """Whether the files show that the hero is out, or has won."""
    prize_currency: str
    final_hands: frozenset[str]
    """The ids of the hands at which the table held everyone left."""
    corrections: Corrections
    knockouts: Knockouts
    table_size: int | None
    entrants: int | None
    likely_entrants: int | None
    """By the chips in play, if no file says."""
    chips_an_entry: float | None
    prizes_seen: tuple[tuple[int, float], ...]
    """The places that show how the ladder runs, each with its prize."""
    headcounts: Mapping[str, Headcount]
    """By the id of each hand whose field is estimated."""
    fgs: int = 0
    """The future hands to grade with, where the table allows."""

    @property
    def key(self) -> str:
        return f"{self.site}/{self.id}"

    @property
    def label(self) -> str:
        return f"{self.site} tournament {self.id}"

    @property
    def order(self) -> tuple[str, str, str]:
        """Oldest first."""
        return self.time, self.site, self.id

    @property
    def name(self) -> str:
        return self.title or f"{self.site} {self.id}"

    @property
    def game(self) -> tuple[str, str, BuyIn | None]:
        """What it shares with other runnings of the same event. Some sites number them."""
        return self.site, self.title.partition(" #")[0].partition(" (#")[0].casefold(), self.buy_in

    @property
    def has_bounties(self) -> bool:
        return Flag.BOUNTY in self.kinds

    @property
    def are_payouts_estimated(self) -> bool:
        return self.payouts_source in ("scaled", "unknown")

    @property
    def costs_in_money(self) -> bool:
        """Whether its payouts, or the estimate of them, are amounts."""
        return self.in_money if self.payouts else bool(self.prize_pool)

    @property
    def final_table_hands(self) -> int:
        return sum(map(self.everyone_left, self.hands))

    @property
    def has_field(self) -> bool:
        return bool(self.corrections.field or self.corrections.players_left)

    @property
    def date(self) -> str:
        return self.time[:10]

    @property
    def currency(self) -> str:
        return self.buy_in.currency if self.buy_in else ""

    @property
    def sign(self) -> str:
        """What to write before an amount of its currency."""
        return _sign(self.currency)

    @property
    def prize_sign(self) -> str:
        return _sign(self.prize_currency)

    @property
    def payouts_text(self) -> str:
        """The prizes and where they came from."""
        if not self.payouts:
            return "unknown"
        prizes = prizes_text(self.payouts[:10], self.amount_text)
        more = f" and {len(self.payouts) - 10:,} more" if len(self.payouts) > 10 else ""
        name = f"{self.structure}, " if self.structure else ""
        return f"{prizes}{more} ({name}{_SOURCES[self.payouts_source]})"

    def amount_text(self, amount: float) -> str:
        """An amount in the unit of the payouts."""
        return money(amount, self.prize_sign) if self.costs_in_money else f"{money(amount, '')}%"

    def is_field_known(self, hand: Hand) -> bool:
        return self.everyone_left(hand) or (self.has_field and hand.id not in self.headcounts)

    def everyone_left(self, hand: Hand) -> bool:
        return hand.id in self.final_hands

    def only(self, hands: Sequence[Hand]) -> "Tournament":
        """With all that is known of it, but just these of its hands."""
        return replace(self, hands=tuple(hands))

    def without_hands(self) -> "Tournament":
        return replace(self, hands=(), summary=None, final_hands=frozenset(), headcounts={})

    def to_json(self) -> dict[str, Any]:
        return {
            "site": self.site,
            "id": self.id,
            "title": self.title,
            "date": self.date,
            "hands": len(self.hands),
            "final_table_hands": self.final_table_hands,
            "payouts": list(self.payouts) if self.payouts else None,
            "payouts_source": self.payouts_source,
            "in_money": self.in_money,
            "currency": self.currency,
            "prize_currency": self.prize_currency,
            "entries": self.entries,
            "cost": self.cost,
            "prize": self.prize,
            "place": self.place,
            "has_bounties": self.has_bounties,
            "field": list(self.corrections.field or ()),
            "players_left": self.corrections.players_left,
            "average_stack": self.corrections.average_stack,
        }


def _sign(currency: str) -> str:
    return SIGNS.get(currency, f"{currency} ".lstrip())


def assemble(
    hands: Sequence[Hand],
    summary: Summary | None = None,
    corrections: Corrections | None = None,
    *,
    given: Payouts | None = None,
    lent: Mapping[Source, Payouts] | None = None,
    final_table: bool = False,
) -> Tournament:
    """From one tournament's hands, oldest first, and its summary. Either may be missing."""
    said = corrections or Corrections()
    records: list[Hand | Summary] = [*hands, *([summary] if summary else [])]
    first = records[0]
    title = next((each.title for each in records if each.title), "")
    # A hand parts the bounty from the prize pool, where a summary may not.
    buy_in = said.buy_in or next((each.buy_in for each in records if each.buy_in), None)
    if buy_in and not buy_in.total and not buy_in.currency and summary and summary.buy_in:
        # Only its summary says what money a freeroll pays.
        buy_in = buy_in._replace(currency=summary.buy_in.currency)
    kinds = kinds_of(title, hands, summary)
    announced = [finish for hand in hands for finish in hand.finishes]
    results = hero_results(hands, summary)
    placed = [each for each in results if each.place]
    best = min(placed, key=lambda each: each.place or 0, default=None)
    place = said.place or (best.place if best else None)

    chips = field.chips_in_play(hands, summary, place, kinds)
    final_hands = field.final_hands(hands, chips, "yes" if final_table else said.final_table)
    if place is None and hands and hands[-1].id in final_hands:
        place = field.place_shown(hands[-1])
    start = field.starting_stack(hands, summary)
    entrants = summary.entrants if summary else None
    table_size = hands[0].table_size if hands else None
    if entrants is None and Flag.LOTTERY in kinds and chips:
        entrants = table_size
    if entrants is None and chips and start and (chips / start).is_integer():
        entrants = round(chips / start)
    pool = summary.prize_pool if summary else None
    has_bounties = Flag.BOUNTY in kinds
    is_one_sum = has_bounties and first.site == "ggpoker"
    if is_one_sum and pool and buy_in and buy_in.bounty:
        # GGPoker counts the bounties in the pool, as it does in the hero's prize.
        pool = round(pool * buy_in.prize / (buy_in.prize + buy_in.bounty), 6)
    # A buy-in of two parts may hide a bounty, which is not in the pool.
    parted = buy_in and (buy_in.bounty or not has_bounties)
    if first.site in _FEE_UNSTATED and not said.buy_in:
        parted = False
    if not pool and entrants and buy_in and parted and Flag.LOTTERY not in kinds:
        pool = round(entrants * buy_in.prize, 6) or None

    guess = None
    finishes = [*announced, *results, *(summary.finishes if summary else ())]
    if buy_in is None or buy_in.prize:
        guess = fitting_structure(first.site, kinds, entrants, table_size, chips, pool, finishes)
    sources: dict[Source, Payouts | None] = {
        "correction": said.payouts and said.payouts.of_pool(pool),
        "summary": Payouts(summary.payouts, True) if summary and any(summary.payouts) else None,
        "given": given,
        "hands": from_finishes(announced),
        **(lent or {}),
        "structure": guess,
    }
    source: Source = next((name for name, found in sources.items() if found), "unknown")
    payouts = sources.get(source)

    counted = [] if said.place else results
    prize = for_place = said.prize
    if prize is None:
        ladder = None if source == "scaled" else payouts and payouts.of_pool(pool)
        for_place = place_money(counted, place, ladder, source == "summary")
        if for_place is not None:
            prize = round(for_place + sum(each.bounties for each in counted), 6)
    if is_one_sum or (has_bounties and said.prize is not None):
        for_place = None
    entries = count_entries(hands, summary, results, kinds)
    extras = summary.extras if summary else 0
    if said.place and said.prize is not None and not has_bounties:
        finishes = [Finish("", said.place, said.prize)]
    # Winamax's older summaries add the bounties to the prize too.
    is_one_sum |= has_bounties and first.site == "winamax" and not any(f.bounties for f in results)
    if Flag.SATELLITE in kinds and hands and hands[-1].id in final_hands:
        # A satellite ends as soon as all who are left have a seat.
        finishes.insert(0, Finish("", field.players_at(hands[-1]), 0))
    start = start or field.own_first_stack(hands)
    given_field = (said.players_left or 0, said.average_stack or 0)
    likely, in_play, counts = estimate_field(
        hands, final_hands, given_field, place, entrants=entrants, start=start, chips=chips
    )
    return Tournament(
        site=first.site,
        id=first.tournament,
        title=title,
        time=min((each.time for each in records if each.time), default=""),
        hands=tuple(hands),
        summary=summary,
        payouts=payouts.prizes if payouts else None,
        payouts_source=source,
        in_money=bool(payouts and payouts.in_money),
        structure=payouts.structure if payouts else "",
        prize_pool=pool,
        buy_in=buy_in,
        entries=entries,
        cost=round(entries * buy_in.total + extras, 6) if buy_in else None,
        prize=prize,
        place=place,
        cashed=has_cashed(prize, for_place, place, None if source == "scaled" else payouts),
        kinds=kinds,
        result_source=result_source(summary, results),
        is_over=bool(place or prize is not None or (hands and is_over(hands[-1]))),
        prize_currency=(summary and summary.prize_currency) or (buy_in.currency if buy_in else ""),
        final_hands=final_hands,
        corrections=said,
        knockouts=knockouts_shown(hands, kinds),
        table_size=table_size,
        entrants=entrants,
        likely_entrants=likely,
        chips_an_entry=start or (in_play / likely if in_play and likely else None),
        prizes_seen=() if source == "summary" else prizes_seen(finishes, is_one_sum),
        headcounts={} if said.field else counts,
    )
