"""How the stacks after a real hand are valued: its prizes, field, bounties and future hands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.history.hands.hand import Hand
from trainer.history.tournaments.bounties import Entry, entry_of, grown_heads, shown_heads
from trainer.history.tournaments.field import chips_at, players_at
from trainer.history.tournaments.ladders import likely_ladders
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.tournament import Tournament
from trainer.money.checks import MAX_PLAYERS
from trainer.money.standings import estimated_field
from trainer.money.structures import structures
from trainer.text.figures import chips, counted, money

NO_BOUNTIES = "Bounties are left out, so calls and shoves against shorter stacks look too tight"
_TURNED_OFF = "you turned them off"
EARLY = "Graded for chips, which is right this early in a large field."
NO_FIELD = (
    "Graded for chips, as nothing shows how many were left at other tables. For the ICM answer "
    "import the summary, give --final-table or --field, or press e in the app's list."
)
NO_PAYOUTS = "Graded for chips, as the payouts are unknown. Give --payouts, or press e in the app."

_LARGE_FIELD, _EARLY_FROM = 30, 3
"""Chips are the model while there are more players than this, and this many for each place paid."""
_LEAST_ELSEWHERE = 0.3
"""The other tables' average stack is taken to be at least this share of the hero's table's."""
_FINAL_TABLE = 9


@dataclass(frozen=True)
class Model:
    spot: Spot
    notes: tuple[str, ...]
    """What it leaves out or assumes."""
    in_chips: bool = False
    estimated: tuple[str, ...] = ()
    """Those of `payouts`, `field` and `bounties` that are not known."""
    also_likely: tuple[Spot, ...] = ()
    """The same table under the other likely payouts, fields and bounties."""


def table_of(hand: Hand) -> Spot:
    """Its stacks and blinds, playing for chips."""
    small, big = hand.blinds
    stacks = [player.stack for player in hand.seats]
    return Spot(stacks, (small if hand.small_blind else 0, big), (1,), hand.ante, hand.bb_ante)


def valued(tournament: Tournament, hand: Hand) -> Model:
    """With the likeliest prizes, field and bounties."""
    ladders, count = likely_ladders(tournament), tournament.headcounts.get(hand.id)
    if not count and not tournament.is_field_known(hand):
        return _for_chips(tournament, hand, NO_FIELD)
    if not ladders:
        return _for_chips(tournament, hand, NO_PAYOUTS)
    if count and count.likeliest > max(_LARGE_FIELD, _EARLY_FROM * len(ladders[0].prizes)):
        return _for_chips(tournament, hand, EARLY)
    lefts = dict.fromkeys(count[:3] if count else [None])
    spot, *others = _playable(tournament, hand, product(ladders, lefts))
    unknown = {"payouts": tournament.are_payouts_estimated, "field": bool(count)}
    unknown["bounties"] = bool(spot.bounties) and _are_heads_estimated(tournament, hand)
    estimated = tuple(name for name in unknown if unknown[name])
    if unknown["bounties"]:
        others += _with_other_heads(spot)
    notes = _bounty_notes(tournament, spot)
    if estimated:
        notes.insert(0, f"Estimated: the {' and the '.join(estimated)}.")
    if tournament.fgs:
        try:
            spot = replace(spot, fgs=tournament.fgs)
        except InputError as error:
            notes.append(f"Graded without future hands: {error}.")
    return Model(spot, tuple(notes), False, estimated, tuple(others))


def _playable(
    tournament: Tournament, hand: Hand, cases: Iterable[tuple[Payouts, int | None]]
) -> list[Spot]:
    """A satellite may be over with so few left. If none will do, it raises the first error."""
    spots, errors = [], []
    for ladder, left in cases:
        try:
            spots.append(_spot(tournament, hand, ladder, left))
        except InputError as error:
            errors.append(error)
    if not spots:
        raise errors[0]
    return list(dict.fromkeys(spots))


def may_be_the_bubble(tournament: Tournament, hand: Hand) -> bool:
    """Where nothing is known of the field: whether this table alone is a few more than are paid."""
    paid = sum(prize > 0 for prize in tournament.payouts or ())
    return hand.id not in tournament.headcounts and 1 < paid < players_at(hand) <= 1.5 * paid + 1


def _spot(tournament: Tournament, hand: Hand, ladder: Payouts, left: int | None) -> Spot:
    table = table_of(hand)
    field = (*hand.sitting_out, *_other_tables(tournament, hand, left))
    heads = _heads(tournament, hand, field, len(ladder.prizes))
    unit = _payout_units(tournament, ladder) if heads else 1
    return replace(
        table,
        # Places beyond the players left are paid already, and there can be thousands.
        payouts=ladder.prizes[: max(10, table.seats + len(field))],
        field=field,
        bounties=[round(head * unit, 6) for head in heads],
        progressive=bool(heads) and _kind(tournament) == "progressive",
    )


def _for_chips(tournament: Tournament, hand: Hand, why: str) -> Model:
    """A bounty is worth as many chips as the same money bought."""
    spot, start = table_of(hand).in_chips(), tournament.chips_an_entry
    kind = _kind(tournament)
    if start and kind != "mystery" and (heads := _heads(tournament, hand, (), 0)):
        bounties = [round(head * start / _entry(tournament).prize, 2) for head in heads]
        spot = replace(spot, bounties=bounties, progressive=kind == "progressive")
    model = Model(spot, (why, *_bounty_notes(tournament, spot)), in_chips=True)
    if spot.bounties and _are_heads_estimated(tournament, hand):
        return replace(model, estimated=("bounties",), also_likely=_with_other_heads(spot))
    return model


def _with_other_heads(spot: Spot) -> tuple[Spot, ...]:
    return tuple(replace(spot, bounties=[by * head for head in spot.bounties]) for by in (0.6, 1.5))


def _other_tables(tournament: Tournament, hand: Hand, left: int | None) -> tuple[float, ...]:
    said, table = tournament.corrections, [*(each.stack for each in hand.seats), *hand.sitting_out]
    if tournament.everyone_left(hand):
        return ()
    if left:
        left, here = min(left, MAX_PLAYERS), chips_at(hand)
        least = here + _LEAST_ELSEWHERE * here / len(table) * (left - len(table))
        return estimated_field(
            table, left, round(max(tournament.headcounts[hand.id].chips, least)) / left
        )
    if not said.players_left or not said.average_stack:
        return said.field or ()
    return estimated_field(table, said.players_left, said.average_stack)


def _kind(tournament: Tournament) -> str:
    shown = tournament.knockouts.kind if tournament.has_bounties else "off"
    return tournament.corrections.knockouts or shown


def _entry(tournament: Tournament) -> Entry:
    """With no sum of money to go by, the unit is the smallest bounty shown, or else any."""
    found = entry_of(tournament.buy_in, tournament.prize_pool, tournament.likely_entrants)
    unit = tournament.knockouts.least or 1
    return found or Entry(unit, unit)


def _are_heads_estimated(tournament: Tournament, hand: Hand) -> bool:
    is_stated = _kind(tournament) == "flat" and tournament.buy_in and tournament.buy_in.bounty
    return _kind(tournament) == "mystery" or not (is_stated or shown_heads(hand, 0))


def _heads(
    tournament: Tournament, hand: Hand, field: Sequence[float], paid: int
) -> Sequence[float]:
    """In the unit of `_entry`, for each seat and then the field."""
    kind, first = _kind(tournament), _entry(tournament).bounty
    stacks = [*(seat.stack for seat in hand.seats), *field]
    if kind == "off":
        return ()
    if kind == "mystery":
        # They are drawn only in the money, or at the final table. Till then none can be won here.
        entrants = tournament.likely_entrants or len(stacks)
        drawn = min(entrants, max(paid, _FINAL_TABLE))
        if len(stacks) > drawn and field:
            return [0] * len(hand.seats) + [first * entrants / len(field)] * len(field)
        return [first * entrants / drawn] * len(stacks)
    if shown := shown_heads(hand, len(field)):
        return shown
    start = tournament.chips_an_entry if kind == "progressive" else None
    return [first * times for times in grown_heads(stacks, start)]


def _payout_units(tournament: Tournament, ladder: Payouts) -> float:
    """How many of them make one of `_entry`'s."""
    # A structure in amounts has those of some other tournament.
    named = structures().get(tournament.structure)
    is_priced = tournament.knockouts.least or (tournament.buy_in and tournament.buy_in.total)
    is_its_own = not named or named.unit == "%"
    if ladder.in_money and is_its_own and (is_priced or tournament.prize_pool):
        return 1
    pool = tournament.prize_pool or _entry(tournament).prize * (tournament.likely_entrants or 1)
    return (sum(ladder.prizes) if ladder.in_money else 100) / pool


def _bounty_notes(tournament: Tournament, spot: Spot) -> list[str]:
    kind = _kind(tournament)
    if not spot.bounties:
        why = _TURNED_OFF if kind == "off" else "nothing shows what they are worth in chips"
        return [f"{NO_BOUNTIES}: {why}."] if tournament.has_bounties and kind != "mystery" else []
    if tournament.knockouts.sure or tournament.corrections.knockouts:
        return []
    return [f"The files don't say if bounties grow; they are taken as {kind}."]


def model_notes(tournament: Tournament) -> list[str]:
    texts = (ladder_text(tournament), field_text(tournament), bounties_text(tournament))
    return [text for text in texts if text]


def ladder_text(tournament: Tournament) -> str:
    """The estimate, where no payouts are known."""
    if tournament.payouts or not tournament.hands or not (ladders := likely_ladders(tournament)):
        return ""
    prizes = ladders[0].prizes
    top = " / ".join(tournament.amount_text(round(prize, 2)) for prize in prizes[:3])
    more = f" and {len(prizes) - 3:,} more" if len(prizes) > 3 else ""
    entrants = counted(tournament.likely_entrants or 0, "entrant")
    entrants = entrants if tournament.entrants else f"perhaps {entrants}"
    return f"Estimated payouts: {top}{more}, for {entrants}."


def bounties_text(tournament: Tournament) -> str:
    """Whether they count, and from where. Nothing for a tournament without them."""
    kind, entry, buy_in = _kind(tournament), _entry(tournament), tournament.buy_in
    if not tournament.hands or kind == "off":
        is_left_out = tournament.hands and tournament.has_bounties
        return f"{NO_BOUNTIES}: {_TURNED_OFF}." if is_left_out else ""
    source = "estimated, as half of each entry"
    if not _are_heads_estimated(tournament, tournament.hands[-1]):
        source = f"{money(entry.bounty, tournament.sign)} each from the buy-in"
        source = "as each hand shows them" if tournament.knockouts.least else source
    elif buy_in and buy_in.total:
        source = f"estimated from {money(round(entry.bounty, 2), tournament.sign)} an entry"
    is_sure = tournament.knockouts.sure or tournament.corrections.knockouts
    guess = "" if is_sure else " (a guess, which --knockouts corrects)"
    return f"Bounties are counted: {kind}{guess}, {source}."


def field_text(tournament: Tournament) -> str:
    said = tournament.corrections
    if not tournament.has_field:
        return ""
    others = f"{len(said.field or ()):,} at other tables with {chips(sum(said.field or ()))} chips"
    if not said.field:
        others = f"{said.players_left:,} left, averaging {chips(said.average_stack or 0)}"
        others += " (stacks estimated)"
    if estimated := len(tournament.headcounts):
        others += f"; estimated from that in the hands of other stages ({estimated:,})"
    if final := tournament.final_table_hands:
        others += f"; not used in the hands whose table holds everyone left ({final:,})"
    return f"Field: {others}."
