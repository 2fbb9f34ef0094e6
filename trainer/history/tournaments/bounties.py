"""The bounties in a real hand: those that it shows, or else those that the buy-in implies.

PokerStars and Winamax, the sites whose seat lines show bounties, print the whole head: a
progressive knockout pays half of it.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from trainer.game.spot import Spot
from trainer.history.hands.hand import Hand
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.tournament import Tournament
from trainer.money.structures import structures
from trainer.text.figures import money

KINDS = ("flat", "progressive", "off")
_LEFT_OUT = "Bounties are left out, so calls and shoves against shorter stacks look too tight"
_TURNED_OFF = f"{_LEFT_OUT}: you turned them off."
_AFTER_THE_FEE = 0.9
_FINAL_TABLE = 9


class Bounties:
    def __init__(self, tournament: Tournament) -> None:
        shown, said = tournament.knockouts, tournament.corrections.knockouts
        self.tournament = tournament
        self.kind = said or (shown.kind if tournament.has_bounties else "off")
        self.is_sure = shown.sure or bool(said)
        self.prize, self.first = _entry(tournament)
        """What one entry adds to the prizes, and the bounty that it starts with."""

    def heads(self, hand: Hand, field: Sequence[float], paid: int) -> Sequence[float]:
        """In the unit of `first`, for each seat and then the field."""
        stacks = [*(seat.stack for seat in hand.seats), *field]
        if self.kind == "off":
            return ()
        if self.kind == "mystery":
            # They are drawn only in the money, or at the final table. Till then none can be won.
            entrants = self.tournament.likely_entrants or len(stacks)
            drawn = min(entrants, max(paid, _FINAL_TABLE))
            if len(stacks) > drawn and field:
                return [0] * len(hand.seats) + [self.first * entrants / len(field)] * len(field)
            return [self.first * entrants / drawn] * len(stacks)
        if shown := shown_heads(hand, len(field)):
            return shown
        # A progressive knockout pays out half a head, so the average head grows with the square
        # root of the average stack. Those who have won the chips are taken to have won the heads.
        average, start = fmean(stacks), self.tournament.chips_an_entry
        growth = math.sqrt(max(1, average / start)) - 1 if start and self.kind != "flat" else 0
        return [self.first * (1 + growth * stack / average) for stack in stacks]

    def payout_units(self, ladder: Payouts) -> float:
        """How many of the ladder's units make one of `first`'s."""
        tournament = self.tournament
        # A structure in amounts has those of some other tournament.
        named = structures().get(tournament.structure)
        is_priced = tournament.knockouts.least or (tournament.buy_in and tournament.buy_in.total)
        is_its_own = not named or named.unit == "%"
        if ladder.in_money and is_its_own and (is_priced or tournament.prize_pool):
            return 1
        pool = tournament.prize_pool or self.prize * (tournament.likely_entrants or 1)
        return (sum(ladder.prizes) if ladder.in_money else 100) / pool

    def _are_estimated(self, hand: Hand) -> bool:
        is_stated = self.kind == "flat" and self.tournament.buy_in and self.tournament.buy_in.bounty
        return self.kind == "mystery" or not (is_stated or shown_heads(hand, 0))

    def also_likely(self, hand: Hand, spot: Spot) -> tuple[Spot, ...]:
        """The spot with smaller bounties and with larger, if its own are estimated."""
        scales = (0.6, 1.5) if spot.bounties and self._are_estimated(hand) else ()
        return tuple(replace(spot, bounties=[by * head for head in spot.bounties]) for by in scales)

    def notes(self, spot: Spot) -> list[str]:
        """What a grade at that spot leaves out or assumes."""
        if spot.bounties:
            doubt = f"The files don't say if bounties grow; they are taken as {self.kind}."
            return [] if self.is_sure else [doubt]
        if not self.tournament.has_bounties or self.kind == "mystery":
            return []
        unpriced = f"{_LEFT_OUT}: nothing shows what they are worth in chips."
        return [_TURNED_OFF if self.kind == "off" else unpriced]

    def text(self) -> str:
        """Whether they count, and from where. Nothing for a tournament without them."""
        tournament = self.tournament
        if not tournament.hands or self.kind == "off":
            return _TURNED_OFF if tournament.hands and tournament.has_bounties else ""
        source = "estimated, as half of each entry"
        if not self._are_estimated(tournament.hands[-1]):
            source = f"{money(self.first, tournament.sign)} each from the buy-in"
            source = "as each hand shows them" if tournament.knockouts.least else source
        elif tournament.buy_in and tournament.buy_in.total:
            source = f"estimated from {money(round(self.first, 2), tournament.sign)} an entry"
        guess = "" if self.is_sure else " (a guess, which --knockouts corrects)"
        return f"Bounties are counted: {self.kind}{guess}, {source}."


def _entry(tournament: Tournament) -> tuple[float, float]:
    """Its prize money and its bounty. An unstated bounty is what the pool lacks, or else half."""
    buy_in, pool, entrants = tournament.buy_in, tournament.prize_pool, tournament.likely_entrants
    each = pool / entrants if pool and entrants else 0
    if buy_in and buy_in.bounty and buy_in.prize:
        return buy_in.prize, buy_in.bounty
    if not buy_in or not buy_in.total:
        # With no sum of money to go by, the unit is the smallest bounty shown, or else any.
        unit = each or tournament.knockouts.least or 1
        return unit, unit
    # Winamax once counted the bounty in the fee.
    net = max(buy_in.prize, _AFTER_THE_FEE * buy_in.total)
    return (each, net - each) if 0.45 * net < each < 0.85 * net else (net / 2, net / 2)


def shown_heads(hand: Hand, others: int) -> tuple[float, ...]:
    """For each seat, and then for `others` at the table's average. Nothing if none is shown."""
    shown = [seat.bounty or 0 for seat in hand.seats]
    return (*shown, *[fmean(shown)] * others) if any(shown) else ()
