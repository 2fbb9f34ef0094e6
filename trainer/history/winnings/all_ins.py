"""What an all-in was worth in prize money when the chips went in, and what it came to."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile
from typing import Any, NamedTuple

import numpy as np

from trainer.arrays import Floats
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.game.bounties import bounty_worth, knockouts
from trainer.game.settlement import Results, award_pots
from trainer.game.spot import Spot
from trainer.game.valuation import Icm
from trainer.history.hands.hand import BOARD_LENGTH, Hand
from trainer.history.hands.steps import behind, finished, uncalled
from trainer.history.hands.stored import read_hands
from trainer.history.sites.transcript import Street
from trainer.history.tournaments.tournament import Tournament
from trainer.history.tournaments.valuing import Model, valued
from trainer.reports.sheets import Sheet
from trainer.showdown.calculator import equity
from trainer.store.database import Database
from trainer.text.figures import chips, counted, prizes_text

NO_PAYOUTS = "the payouts are not known"
_RESULTS = ("win", "tie", "side pot", "lose")
_CRUMB = 1e-6
_Odds = list[tuple[str, float]]
"""The hero's results, each with its chance."""


class Outcome(NamedTuple):
    result: str
    """The hero's: one of `_RESULTS`."""
    chance: float
    stacks: tuple[float, ...]
    """By seat, after the hand."""
    equity: float
    """The hero's prize equity with those stacks, bounties included."""
    bounties: float
    """The part of it that is bounties: those that he collects, and his share of the rest."""


@dataclass(frozen=True, slots=True)
class AllIn:
    """It doesn't hold the hand, since a year has thousands."""

    site: str
    tournament: str
    id: str
    street: Street
    """On which the money went in."""
    matchup: str
    ends: tuple[float, ...]
    """By seat, the stacks that the hand left."""
    outcomes: list[Outcome]
    expected: float
    realized: float
    working_text: str
    """One string takes less memory than its lines."""

    @property
    def working(self) -> list[str]:
        return self.working_text.split("\n")

    @property
    def adjustment(self) -> float:
        return self.expected - self.realized

    def read_hand(self, database: Database) -> Hand:
        return next(
            hand
            for hand in read_hands(database, self.site, self.tournament)
            if hand.id == self.id and tuple(player.end for player in hand.seats) == self.ends
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "site": self.site,
            "tournament": self.tournament,
            "id": self.id,
            "street": self.street.name.lower(),
            "expected": self.expected,
            "realized": self.realized,
            "adjustment": self.adjustment,
            "outcomes": [outcome._asdict() for outcome in self.outcomes],
        }


def value_all_in(tournament: Tournament, hand: Hand) -> AllIn | str | None:
    """Or the reason that it can't be valued. None if the hero was in no all-in.

    He was if he went all in and was called, or stayed in against a player who was.
    """
    folded, hero = {act.seat for act in hand.acts if act.verb == "fold"}, hand.hero_seat
    # A player who is sitting out can be all in and still be folded.
    since = list(dropwhile(lambda act: not act.all_in or act.seat in folded, hand.acts))
    if not since or hero is None:
        return None
    street = since[0].street
    claimants = {act.seat for act in since if act.street > street or act.verb in ("call", "raise")}
    live = sorted(set(range(len(hand.seats))) - folded, key=lambda seat: (seat != hero, seat))
    if not (len(live) > 1 if hero in live else hero in claimants):
        return None
    if not tournament.is_field_known(hand):
        return "the table is not known to hold everyone left"
    if tournament.are_payouts_estimated:
        return NO_PAYOUTS
    # What players do after more cards are out depends on them, so luck can't be split off.
    if claimants & folded:
        return f"{'you' if hero in folded else 'a player'} had a claim on the pot and folded later"
    if any(act.added and act.street > street for act in since):
        return "betting went on for a side pot on a later street"
    if not all(hand.seats[seat].cards for seat in live):
        return "not all the cards with a claim on the pot are known"
    if len(hand.board) < BOARD_LENGTH[street]:
        return "the board is not known"
    try:
        return _value(hand, live, street, valued(replace(tournament, fgs=0), hand))
    except InputError as error:
        return str(error)


def _settle(hand: Hand, live: Sequence[int], board: str) -> tuple[_Odds, Results, Floats]:
    """For each order of finish that can come from the board: the odds, the bets and the stacks."""
    finishes = equity([Range.parse(hand.seats[seat].cards) for seat in live], board).finishes
    betting = finished(hand)
    ranks = np.zeros((len(finishes), len(hand.seats)), np.int64)
    ranks[:, live] = list(finishes)
    bets = Results(np.tile(betting.put_in, (len(ranks), 1)), ranks)
    won = award_pots(*bets, betting.dead_money)
    stacks = won + behind(betting)
    stacks[stacks < _CRUMB] = 0
    results = []
    for (mine, *theirs), taken in zip(finishes, won[:, live[0]], strict=True):
        beaten = "side pot" if taken > uncalled(betting, live[0]) + _CRUMB else "lose"
        results.append("win" if mine > max(theirs) else "tie" if mine == max(theirs) else beaten)
    return list(zip(results, finishes.values(), strict=True)), bets, stacks


def _value(hand: Hand, live: Sequence[int], street: Street, model: Model) -> AllIn:
    """`live` are the seats at the showdown, the hero's first."""
    hero, spot, notes = live[0], model.spot, model.notes
    if model.estimated:
        # Winnings rest on no estimate.
        spot = replace(spot, bounties=(), progressive=False)
        notes = ("Bounties are left out, as the hand doesn't show them.",)
    ends = tuple(player.end for player in hand.seats)
    if len(hand.board) == BOARD_LENGTH[Street.RIVER]:
        *_, due = _settle(hand, live, hand.board)
        # Sites give odd chips to one of the players who tie.
        if abs(due - ends).max() > max(len(ends), hand.blinds[0]):
            raise InputError("the cards shown don't fit the way that the pot was paid")
    odds, bets, stacks = _settle(hand, live, hand.board_on(street))
    # With no luck left, an odd chip must not look like some.
    stacks = stacks.round(6) if len(stacks) > 1 else np.array([ends], float)
    # The last row is what really happened. Its knockouts are those of the row that it matches.
    rows = [*range(len(stacks)), int(abs(stacks - ends).sum(axis=1).argmin())]
    stacks = np.vstack([stacks, ends])
    shares = knockouts(Results(bets.put_in[rows], bets.ranks[rows]), stacks)
    *worths, realized = Icm(spot).of(stacks, shares)[:, hero].tolist()
    bounties = bounty_worth(spot, stacks, shares)[:, hero] if spot.bounties else np.zeros(len(rows))
    merged: dict[Outcome, float] = defaultdict(float)
    for row, (result, chance) in enumerate(odds):
        after = tuple(stacks[row].tolist())
        merged[Outcome(result, 0, after, worths[row], float(bounties[row]))] += chance
    outcomes = [outcome._replace(chance=chance) for outcome, chance in merged.items()]
    outcomes.sort(key=lambda each: (_RESULTS.index(each.result), -each.chance))
    expected = sum(each.chance * each.equity for each in outcomes)
    names = {seat: "You" if seat == hero else hand.positions[seat] for seat in live}
    players = [(name, hand.seats[seat]) for seat, name in names.items()]
    held = ", ".join(f"{name} {each.cards} ({chips(each.stack)})" for name, each in players)
    left = ", ".join(f"{name} {chips(each.end)}" for name, each in players)
    when = f"on the {street.name.lower()}, {hand.board_on(street)}" if street else "preflop"
    lines = [
        f"All in {when}: {held}.",
        *_model(hand, live, spot),
        *notes,
        *_table(names, outcomes),
        f"Expected {expected:,.2f}: the sum of the last column.",
        f"Realized {realized:,.2f}: your prize equity at {left}.",
        f"Adjustment {expected:,.2f} - {realized:,.2f} = {expected - realized:+z,.2f}",
    ]
    working = "\n".join(lines)
    matchup, key = " v ".join(each.cards for _, each in players), (hand.site, hand.tournament)
    return AllIn(*key, hand.id, street, matchup, ends, outcomes, expected, realized, working)


def _table(names: Mapping[int, str], outcomes: Sequence[Outcome]) -> list[str]:
    knockout = any(each.bounties for each in outcomes)
    worth = ("Prizes", "Bounties") if knockout else ("Prize equity",)
    rows = [("Result", *names.values(), "Chance", *worth, "Product")]
    for each in outcomes:
        parts = (each.equity - each.bounties, each.bounties) if knockout else (each.equity,)
        stacks = (chips(each.stacks[seat]) for seat in names)
        amounts = (f"{amount:z,.2f}" for amount in (*parts, each.chance * each.equity))
        rows.append((each.result, *stacks, f"{each.chance:.3%}", *amounts))
    return Sheet("", rows).table


def _model(hand: Hand, live: Sequence[int], spot: Spot) -> Iterator[str]:
    prizes = spot.payouts[: spot.players]
    more = f" and {len(prizes) - 10:,} more" if len(prizes) > 10 else ""
    others = [player.end for seat, player in enumerate(hand.seats) if seat not in live]
    others += hand.sitting_out
    rest = f" Other stacks after the hand: {' / '.join(map(chips, others))}." if others else ""
    yield f"Prizes: {prizes_text(prizes[:10], chips)}{more}.{rest}"
    if field := spot.field[len(hand.sitting_out) :]:
        yield f"At other tables: {counted(len(field), 'player')} with {chips(sum(field))} chips."
    if spot.bounties:
        heads = " v ".join(f"{spot.bounties[seat]:,.2f}" for seat in live)
        kind = "progressive" if spot.progressive else "flat"
        yield f"Bounties, {kind}: {heads}, of {sum(spot.bounties):,.2f} in play."
