"""One tournament, pieced together from its hands, its summary and the player's corrections."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from trainer.history.hands.hand import Hand
from trainer.history.sites.transcript import BuyIn, Flag, Money, Summary
from trainer.history.tournaments import field
from trainer.history.tournaments.bounties import Knockouts, knockouts_shown
from trainer.history.tournaments.bubble import near_the_money, places_paid
from trainer.history.tournaments.kinds import kinds_of
from trainer.history.tournaments.payouts import Payouts, fitting_structure, from_finishes
from trainer.history.tournaments.results import (
    count_entries,
    hero_results,
    is_over,
    place_money,
    place_shown,
)
from trainer.text.figures import money, prizes_text

Source = Literal["correction", "summary", "given", "hands", "structure", "unknown"]

_SOURCES: dict[Source, str] = {
    "correction": "as you entered them",
    "summary": "from the summary",
    "given": "from --payouts",
    "hands": "from the results in the hands",
    "structure": "a guess from the buy-in and chips",
}
_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹"}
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
    result_source: Literal["summary", "hands", "none"]
    """Where the files state the hero's result, or would if it were known."""
    is_over: bool
    """Whether the files show that the hero is out, or has won."""
    prize_currency: str
    final_hands: frozenset[str]
    """The ids of the hands at which the table held everyone left."""
    corrections: Corrections
    knockouts: Knockouts
    fgs: int = 0
    """The future hands to grade with, where the table allows."""
    hands_near_the_money: frozenset[str] = frozenset()
    """The ids of the hands at which the files show that the bubble was close, or had burst."""

    @property
    def key(self) -> str:
        return f"{self.site}/{self.id}"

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
        return money(amount, self.prize_sign) if self.in_money else f"{money(amount, '')}%"

    def everyone_left(self, hand: Hand) -> bool:
        return hand.id in self.final_hands

    def only(self, hands: Sequence[Hand]) -> "Tournament":
        """With all that is known of it, but just these of its hands."""
        return replace(self, hands=tuple(hands))

    def without_hands(self) -> "Tournament":
        return replace(self, hands=(), final_hands=frozenset(), hands_near_the_money=frozenset())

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
    return _SIGNS.get(currency, f"{currency} ".lstrip())


def assemble(
    hands: Sequence[Hand],
    summary: Summary | None = None,
    corrections: Corrections | None = None,
    *,
    given: Payouts | None = None,
    final_table: bool = False,
) -> Tournament:
    """From one tournament's hands, oldest first, and its summary. Either may be missing."""
    said = corrections or Corrections()
    records: list[Hand | Summary] = [*hands, *([summary] if summary else [])]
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
    final_hands = _final_hands(hands, chips, "yes" if final_table else said.final_table)
    if place is None and hands and hands[-1].id in final_hands:
        place = place_shown(hands[-1])
    start = field.starting_stack(hands, summary)
    entrants = summary.entrants if summary else None
    if entrants is None and chips and start and (chips / start).is_integer():
        entrants = round(chips / start)
    pool = summary.prize_pool if summary else None
    has_bounties = Flag.BOUNTY in kinds
    # A buy-in of two parts may hide a bounty, which is not in the pool.
    parted = buy_in and (buy_in.bounty or not has_bounties)
    if records[0].site in _FEE_UNSTATED and not said.buy_in:
        parted = False
    if not pool and entrants and buy_in and parted and Flag.LOTTERY not in kinds:
        pool = round(entrants * buy_in.prize, 6) or None

    guess = None
    if buy_in is None or buy_in.prize:
        finishes = [*announced, *results, *(summary.finishes if summary else ())]
        guess = fitting_structure(records[0].site, kinds, entrants, chips, pool, finishes)
    sources: dict[Source, Payouts | None] = {
        "correction": said.payouts and said.payouts.of_pool(pool),
        "summary": Payouts(summary.payouts, True) if summary and any(summary.payouts) else None,
        "given": given,
        "hands": from_finishes(announced),
        "structure": guess,
    }
    source: Source = next((name for name, found in sources.items() if found), "unknown")
    payouts = sources.get(source)

    counted = [] if said.place else results
    prize = for_place = said.prize
    if prize is None:
        for_place = place_money(
            counted, place, payouts and payouts.of_pool(pool), source == "summary"
        )
        if for_place is not None:
            prize = round(for_place + sum(each.bounties for each in counted), 6)
    # GGPoker states one sum for the place and the bounties, as the player does.
    if has_bounties and (said.prize is not None or records[0].site == "ggpoker"):
        for_place = None
    entries = count_entries(hands, summary, results, kinds)
    extras = summary.extras if summary else 0
    first = records[0]
    cashed = _cashed(prize, for_place, place, payouts)
    paid = places_paid(payouts, entrants, place if cashed else None)
    all_chips = chips or (entrants * start if entrants and start else None)
    near = near_the_money(hands, Flag.LOTTERY in kinds, final_hands, paid, place, all_chips)
    return Tournament(
        site=first.site,
        id=first.tournament,
        title=title,
        time=min((each.time for each in records if each.time), default=""),
        hands=tuple(hands),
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
        cashed=cashed,
        kinds=kinds,
        result_source="summary" if summary else "hands" if results else "none",
        is_over=bool(place or prize is not None or (hands and is_over(hands[-1]))),
        prize_currency=(summary and summary.prize_currency) or (buy_in.currency if buy_in else ""),
        final_hands=final_hands,
        corrections=said,
        knockouts=knockouts_shown(hands, kinds),
        hands_near_the_money=near,
    )


def _cashed(
    prize: float | None, for_place: float | None, place: int | None, payouts: Payouts | None
) -> bool | None:
    """`for_place` is the prize less any bounties, where the two can be told apart."""
    if prize == 0:
        return False
    if for_place is not None:
        return for_place > 0
    return place <= len(payouts.prizes) if place and payouts else None


def _final_hands(hands: Sequence[Hand], chips: float | None, said: str | None) -> frozenset[str]:
    ids = [hand.id for hand in hands]
    if said == "no":
        return frozenset()
    if said == "yes":
        return frozenset(ids)
    if said is not None and said in ids:
        return frozenset(ids[ids.index(said) :])
    # Some sites round away odd chips.
    return frozenset(
        hand.id
        for hand in hands
        if chips and math.isclose(field.chips_at(hand), chips, rel_tol=1e-5)
    )
