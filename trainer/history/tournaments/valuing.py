"""How the stacks after a real hand are valued: its field, its bounties and future hands."""

from dataclasses import replace

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.history.hands.hand import Hand
from trainer.history.tournaments.bounties import heads
from trainer.history.tournaments.tournament import Tournament
from trainer.money.standings import even_field
from trainer.money.structures import structures
from trainer.text.figures import chips, money

NO_BOUNTIES = "Bounties are left out, so calls and shoves against shorter stacks look too tight"


def table_of(hand: Hand) -> Spot:
    """Its stacks and blinds, playing for chips."""
    small, big = hand.blinds
    stacks = [player.stack for player in hand.seats]
    return Spot(stacks, (small if hand.small_blind else 0, big), (1,), hand.ante, hand.bb_ante)


def valued(tournament: Tournament, hand: Hand, table: Spot) -> tuple[Spot, list[str]]:
    """The table with the tournament's prizes and model, and what to bear in mind about it."""
    field = (*hand.sitting_out, *_other_tables(tournament, hand))
    bounties, why_not = _bounties(tournament, hand, len(field))
    spot = replace(
        table,
        # Places beyond the players left are paid already, and there can be thousands.
        payouts=(tournament.payouts or ())[: max(10, table.seats + len(field))],
        field=field,
        bounties=bounties,
        progressive=bool(bounties) and _kind(tournament) == "progressive",
    )
    notes = [f"{NO_BOUNTIES}: {why_not}."] if why_not else []
    if bounties and not _is_sure(tournament):
        notes.append(
            f"The files don't say if bounties grow; they are taken as {_kind(tournament)}."
        )
    if spot.progressive and field:
        notes.append("Players outside this hand are taken to have this table's average bounty.")
    if tournament.fgs:
        try:
            spot = replace(spot, fgs=tournament.fgs)
        except InputError as error:
            notes.append(f"Graded without future hands: {error}.")
    return spot, notes


def model_notes(tournament: Tournament) -> list[str]:
    return [text for text in (field_text(tournament), bounties_text(tournament)) if text]


def bounties_text(tournament: Tournament) -> str:
    """Whether they count, and from where. Nothing for a tournament without them."""
    if not tournament.hands or not (tournament.has_bounties or tournament.corrections.knockouts):
        return ""
    hand = tournament.hands[-1]
    bounties, why_not = _bounties(tournament, hand, 0)
    if not bounties:
        return f"{NO_BOUNTIES}: {why_not}." if why_not else ""
    source = "as each hand shows them"
    if tournament.buy_in and not any(seat.bounty for seat in hand.seats):
        source = f"{money(tournament.buy_in.bounty, tournament.sign)} each from the buy-in"
    if not tournament.in_money:
        source += f", as shares of the {money(tournament.prize_pool or 0, tournament.sign)} pool"
    guess = "" if _is_sure(tournament) else " (a guess, which --knockouts corrects)"
    return f"Bounties are counted: {_kind(tournament)}{guess}, {source}."


def field_text(tournament: Tournament) -> str:
    said = tournament.corrections
    if not tournament.has_field:
        return ""
    others = f"{len(said.field or ()):,} at other tables with {chips(sum(said.field or ()))} chips"
    if not said.field:
        others = f"{said.players_left:,} left, averaging {chips(said.average_stack or 0)}"
    if final := tournament.final_table_hands:
        others += f"; not used in the hands whose table holds everyone left ({final:,})"
    return f"Field: {others}."


def _other_tables(tournament: Tournament, hand: Hand) -> tuple[float, ...]:
    said = tournament.corrections
    if tournament.everyone_left(hand):
        return ()
    if not said.players_left or not said.average_stack:
        return said.field or ()
    table = [*(player.stack for player in hand.seats), *hand.sitting_out]
    return even_field(table, said.players_left, said.average_stack)


def _kind(tournament: Tournament) -> str:
    return tournament.corrections.knockouts or tournament.knockouts.kind


def _is_sure(tournament: Tournament) -> bool:
    return tournament.knockouts.sure or bool(tournament.corrections.knockouts)


def _bounties(tournament: Tournament, hand: Hand, others: int) -> tuple[tuple[float, ...], str]:
    """In the unit of the payouts, or else the reason that they are left out."""
    kind = _kind(tournament)
    if kind == "off":
        return (), "you turned them off" if tournament.has_bounties else ""
    if not tournament.has_bounties and not tournament.corrections.knockouts:
        return (), ""
    found = heads(hand, kind, tournament.buy_in, others) if kind else ()
    if not found:
        return (), "the hands don't show what is on each head"
    if not tournament.payouts:
        return (), "the payouts are not known"
    scale = _payout_units(tournament)
    if scale is None:
        return (), "they are money and the payouts are not; give the payouts as amounts"
    return tuple(bounty * scale for bounty in found), ""


def _payout_units(tournament: Tournament) -> float | None:
    """How many of them make one of the tournament's money."""
    if tournament.in_money:
        # A structure in amounts has those of some other tournament.
        named = structures().get(tournament.structure)
        return None if named and named.unit != "%" else 1
    # Unless the buy-in parts the bounty from the prizes, the pool may hold both.
    parted = tournament.buy_in and tournament.buy_in.bounty
    return 100 / tournament.prize_pool if parted and tournament.prize_pool else None
