"""One tournament, pieced together from its hands, its summary and the player's corrections."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from trainer.history.hands.hand import Hand
from trainer.history.sites.transcript import BuyIn, Finish, Flag, Money, Summary
from trainer.history.tournaments import results
from trainer.history.tournaments.field import Field, players_at
from trainer.history.tournaments.files import Files, Knockouts, knockouts_shown
from trainer.history.tournaments.payouts import Payouts, fitting_structure, from_finishes
from trainer.history.tournaments.players_left import Headcount, estimate_field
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


@dataclass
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
    result_source: results.ResultSource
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

    def __post_init__(self) -> None:
        self.name = self.title or f"{self.site} {self.id}"
        self.date = self.time[:10]
        self.order = self.time, self.site, self.id
        """Oldest first."""
        self.currency = self.buy_in.currency if self.buy_in else ""
        self.sign, self.prize_sign = _sign(self.currency), _sign(self.prize_currency)
        self.are_payouts_estimated = self.payouts_source in ("scaled", "unknown")
        self.costs_in_money = self.in_money if self.payouts else bool(self.prize_pool)
        """Whether its payouts, or the estimate of them, are amounts."""
        self.has_field = bool(self.corrections.field or self.corrections.players_left)
        self.has_bounties = Flag.BOUNTY in self.kinds

    @property
    def key(self) -> str:
        return f"{self.site}/{self.id}"

    @property
    def label(self) -> str:
        return f"{self.site} tournament {self.id}"

    @property
    def game(self) -> tuple[str, str, BuyIn | None]:
        """What it shares with other runnings of the same event. Some sites number them."""
        return self.site, self.title.partition(" #")[0].partition(" (#")[0].casefold(), self.buy_in

    @property
    def final_table_hands(self) -> int:
        return sum(map(self.everyone_left, self.hands))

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
    """What to write before an amount of it."""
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
    said, files = corrections or Corrections(), Files(hands, summary)
    # A hand parts the bounty from the prize pool, where a summary may not.
    buy_in = said.buy_in or next((each.buy_in for each in files.records if each.buy_in), None)
    if buy_in and not buy_in.total and not buy_in.currency and summary and summary.buy_in:
        # Only its summary says what money a freeroll pays.
        buy_in = buy_in._replace(currency=summary.buy_in.currency)
    own = results.hero_results(hands, summary)
    best = min((each.place for each in own if each.place), default=None)
    field = Field(files, said.place or best, "yes" if final_table else said.final_table)
    pool = _prize_pool(files, buy_in, field.entrants, said)

    announced = [finish for hand in hands for finish in hand.finishes]
    finishes = [*announced, *own, *(summary.finishes if summary else ())]
    is_free = buy_in and not buy_in.prize
    sources: dict[Source, Payouts | None] = {
        "correction": said.payouts and said.payouts.of_pool(pool),
        "summary": Payouts(summary.payouts, True) if summary and any(summary.payouts) else None,
        "given": given,
        "hands": from_finishes(announced),
        **(lent or {}),
        "structure": None if is_free else fitting_structure(files, field, pool, finishes),
    }
    source: Source = next((name for name, found in sources.items() if found), "unknown")
    payouts = sources.get(source)

    place, counted = field.place, [] if said.place else own
    ladder = None if source == "scaled" else payouts and payouts.of_pool(pool)
    prize = for_place = said.prize
    if prize is None:
        for_place = results.place_money(counted, place, ladder, source == "summary")
        if for_place is not None:
            prize = round(for_place + sum(each.bounties for each in counted), 6)
    has_bounties = Flag.BOUNTY in files.kinds
    is_one_sum = has_bounties and files.site == "ggpoker"
    # A prize with bounties in it doesn't show whether he cashed, unless it is 0.
    is_mixed = is_one_sum or (has_bounties and said.prize is not None)
    cashed = place <= len(ladder.prizes) if place and ladder else None
    if prize == 0 or (for_place is not None and not is_mixed):
        cashed = bool(for_place)
    entries, extras = results.count_entries(files, own), summary.extras if summary else 0

    if said.place and said.prize is not None and not has_bounties:
        finishes = [Finish("", said.place, said.prize)]
    # Winamax's older summaries add the bounties to the prize too.
    is_one_sum |= has_bounties and files.site == "winamax" and not any(f.bounties for f in own)
    if Flag.SATELLITE in files.kinds and field.is_last_final:
        # A satellite ends as soon as all who are left have a seat.
        finishes.insert(0, Finish("", players_at(hands[-1]), 0))
    likely, in_play, counts = estimate_field(hands, field, said.players_left, said.average_stack)
    return Tournament(
        site=files.site,
        id=files.records[0].tournament,
        title=files.title,
        time=min((each.time for each in files.records if each.time), default=""),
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
        cashed=cashed,
        kinds=files.kinds,
        result_source=results.result_source(summary, own),
        is_over=bool(place or prize is not None or (hands and results.is_over(hands[-1]))),
        prize_currency=(summary and summary.prize_currency) or (buy_in.currency if buy_in else ""),
        final_hands=field.final_hands,
        corrections=said,
        knockouts=knockouts_shown(files),
        table_size=field.table_size,
        entrants=field.entrants,
        likely_entrants=likely,
        chips_an_entry=field.start or (in_play / likely if in_play and likely else None),
        prizes_seen=() if source == "summary" else results.prizes_seen(finishes, is_one_sum),
        headcounts={} if said.field else counts,
    )


def _prize_pool(
    files: Files, buy_in: BuyIn | None, entrants: int | None, said: Corrections
) -> float | None:
    """Without bounties: the summary's, or else what the buy-ins add up to."""
    pool = files.summary.prize_pool if files.summary else None
    if pool and buy_in and buy_in.bounty and files.site == "ggpoker" and Flag.BOUNTY in files.kinds:
        # GGPoker counts the bounties in the pool, as it does in the hero's prize.
        pool = round(pool * buy_in.prize / (buy_in.prize + buy_in.bounty), 6)
    if pool or not entrants or not buy_in or Flag.LOTTERY in files.kinds:
        return pool
    hides_bounty = Flag.BOUNTY in files.kinds and not buy_in.bounty
    hides_fee = files.site in _FEE_UNSTATED and not said.buy_in
    return pool if hides_bounty or hides_fee else round(entrants * buy_in.prize, 6) or None
