"""How the stacks after a real hand are valued: its prizes, field, bounties and future hands."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.history.hands.hand import Hand
from trainer.history.tournaments.bounties import Bounties
from trainer.history.tournaments.field import chips_at, players_at
from trainer.history.tournaments.ladders import likely_ladders
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.tournament import Tournament
from trainer.money.checks import MAX_PLAYERS
from trainer.money.standings import estimated_field
from trainer.text.figures import chips, counted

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
    lefts = list(dict.fromkeys(count[:3] if count else [None]))
    spots = []
    for ladder, left in product(ladders, lefts):
        # A satellite may be over with so few left.
        with suppress(InputError):
            spots.append(_spot(tournament, hand, ladder, left))
    # If no case can be played, the likeliest raises its error.
    spot, *others = dict.fromkeys(spots) or [_spot(tournament, hand, ladders[0], lefts[0])]
    bounties = Bounties(tournament)
    other_heads, notes = bounties.also_likely(hand, spot), bounties.notes(spot)
    unknown = {"payouts": tournament.are_payouts_estimated, "field": count, "bounties": other_heads}
    estimated = tuple(name for name in unknown if unknown[name])
    if estimated:
        notes.insert(0, f"Estimated: the {' and the '.join(estimated)}.")
    if tournament.fgs:
        try:
            spot = replace(spot, fgs=tournament.fgs)
        except InputError as error:
            notes.append(f"Graded without future hands: {error}.")
    return Model(spot, tuple(notes), False, estimated, (*others, *other_heads))


def may_be_the_bubble(tournament: Tournament, hand: Hand) -> bool:
    """Where nothing is known of the field: whether this table alone is a few more than are paid."""
    paid = sum(prize > 0 for prize in tournament.payouts or ())
    return hand.id not in tournament.headcounts and 1 < paid < players_at(hand) <= 1.5 * paid + 1


def _spot(tournament: Tournament, hand: Hand, ladder: Payouts, left: int | None) -> Spot:
    table, bounties = table_of(hand), Bounties(tournament)
    field = (*hand.sitting_out, *_other_tables(tournament, hand, left))
    heads = bounties.heads(hand, field, len(ladder.prizes))
    unit = bounties.payout_units(ladder) if heads else 1
    return replace(
        table,
        # Places beyond the players left are paid already, and there can be thousands.
        payouts=ladder.prizes[: max(10, table.seats + len(field))],
        field=field,
        bounties=[round(head * unit, 6) for head in heads],
        progressive=bool(heads) and bounties.kind == "progressive",
    )


def _for_chips(tournament: Tournament, hand: Hand, why: str) -> Model:
    """A bounty is worth as many chips as the same money bought."""
    spot, bounties = table_of(hand).in_chips(), Bounties(tournament)
    if (start := tournament.chips_an_entry) and bounties.kind not in ("off", "mystery"):
        heads = [round(head * start / bounties.prize, 2) for head in bounties.heads(hand, (), 0)]
        spot = replace(spot, bounties=heads, progressive=bounties.kind == "progressive")
    others = bounties.also_likely(hand, spot)
    return Model(spot, (why, *bounties.notes(spot)), True, ("bounties",) if others else (), others)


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


def model_notes(tournament: Tournament) -> list[str]:
    texts = (ladder_text(tournament), field_text(tournament), Bounties(tournament).text())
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
