"""A one-table tournament between hands: who is left, the blinds, and what each player has won."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Self

import numpy as np

from trainer.errors import InputError
from trainer.game.action import Move
from trainer.game.betting import Betting
from trainer.game.bounties import PROGRESSIVE_PAID, knockouts
from trainer.game.locks import Lock
from trainer.game.positions import next_order
from trainer.game.settlement import Results, settle
from trainer.game.spot import MAX_DEPTH, Spot

LEVEL_HANDS = 10
_ROUND_BLINDS = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)
_LEAST_RISE = 1.25


@dataclass(frozen=True)
class Tournament:
    """It never changes: each hand gives a new one. Players are numbered by their first seats."""

    spot: Spot
    """The coming hand or, once the tournament is over, the last one. Locks follow their players."""
    players: tuple[int, ...]
    """Who sits in each seat of the coming hand. It is empty once the tournament is over."""
    level_hands: int
    """The blinds rise after every so many hands, and with 0 they never do."""
    whole_chips: bool
    won: tuple[float, ...]
    """By player: bounties, and his prize once he has finished."""
    places: tuple[range, ...]
    """By player, with 0 for first: empty while he plays on, and several if he shares them."""
    hands: int = 0

    @classmethod
    def starting(cls, spot: Spot, level_hands: int = LEVEL_HANDS) -> Self:
        if spot.field:
            raise InputError(
                "only one table is played out, and the stacks at other tables would change in "
                "hands that nobody deals; start from a spot where everyone left is at the table"
            )
        if spot.chips > MAX_DEPTH * spot.big_blind:
            raise InputError(f"the stacks come to over {MAX_DEPTH:,} big blinds", "stacks")
        amounts = (*spot.stacks, *spot.blinds, spot.ante, spot.bb_ante)
        whole, seats = all(amount == int(amount) for amount in amounts), spot.seats
        return cls(spot, (*range(seats),), level_hands, whole, (0,) * seats, (range(0),) * seats)

    @property
    def hands_to_rise(self) -> int | None:
        """Those left at these blinds, the coming one included."""
        return self.level_hands - self.hands % self.level_hands if self.level_hands else None

    def at_next_level(self, spot: Spot) -> Spot:
        """The big blind goes up to a round figure, and the small blind and antes keep in step."""
        least = _LEAST_RISE * spot.big_blind
        powers = count(math.floor(math.log10(least)) - 1)
        rungs = (round(each * 10.0**power, 12) for power in powers for each in _ROUND_BLINDS)
        big = next(bb for bb in rungs if bb >= least and not (self.whole_chips and bb % 2))
        chip, rise = 10.0 ** math.floor(math.log10(big)) / 20, big / spot.big_blind
        small, ante, bb_ante = (
            self._in_chips(max(amount, chip * round(amount * rise / chip)))
            for amount in (spot.blinds[0], spot.ante, spot.bb_ante)
        )
        return replace(spot, blinds=(small, self._in_chips(big)), ante=ante, bb_ante=bb_ante)

    def results(self, put_in: Sequence[float], ranks: Sequence[int]) -> Results:
        """How the coming hand ended, with nobody putting in a part of a whole chip."""
        chips = np.array([put_in], float)
        return Results(chips.round() if self.whole_chips else chips, np.array([ranks]))

    def ends(self, results: Results) -> list[float]:
        """The stacks that the coming hand leaves, by seat."""
        stacks = settle(self.spot, results)[0].tolist()
        ranks = [rank for rank in results.ranks[0].tolist() if rank]
        if self.whole_chips and len(set(ranks)) < len(ranks):
            stacks = _with_odd_chips(self.spot, results)
        return [self._in_chips(stack) for stack in stacks]

    def after(self, results: Results) -> Self:
        spot, ends = self.spot, self.ends(results)
        collected, heads = _bounties(spot, results, ends)
        order = next_order(ends)
        is_over = len(order) == 1 or (
            spot.prizes[0] == spot.prizes[len(order) - 1] and not any(heads)
        )
        won, places = list(self.won), list(self.places)
        for seat, player in enumerate(self.players):
            won[player] += collected[seat]
            if is_over or not ends[seat]:
                places[player] = place = _place(spot, ends, seat)
                won[player] += heads[seat] + sum(spot.prizes[each] for each in place) / len(place)
        played = replace(self, won=tuple(won), places=tuple(places), hands=self.hands + 1)
        if is_over:
            return replace(played, players=())
        coming = replace(
            spot,
            stacks=[ends[seat] for seat in order],
            bounties=[heads[seat] for seat in order] if spot.bounties else (),
            locks=list(_reseated(spot.locks, order)),
        )
        coming = self.at_next_level(coming) if self.hands_to_rise == 1 else coming
        return replace(played, spot=coming, players=tuple(self.players[seat] for seat in order))

    def _in_chips(self, amount: float) -> float:
        """Fractions lose their rounding crumbs, so that equal stacks stay equal."""
        return round(amount) if self.whole_chips else float(f"{amount:.13g}")


def _with_odd_chips(spot: Spot, results: Results) -> list[float]:
    """As `settle`, but what can't be split goes to the pot's first winner left of the button."""
    put_in, ranks = results.put_in[0].tolist(), results.ranks[0].tolist()
    stacks = [stake - chips for stake, chips in zip(spot.stakes, put_in, strict=True)]
    live = sorted(np.flatnonzero(ranks).tolist(), key=Betting.of(spot).acts_after_the_flop)
    handed_out = 0.0
    for level in sorted({put_in[seat] for seat in live}):
        pot = spot.dead_money + sum(min(chips, level) for chips in put_in) - handed_out
        best = max(ranks[seat] for seat in live if put_in[seat] >= level)
        winners = [seat for seat in live if put_in[seat] >= level and ranks[seat] == best]
        for seat in winners:
            stacks[seat] += pot // len(winners)
        stacks[winners[0]] += pot % len(winners)
        handed_out += pot
    return stacks


def _bounties(spot: Spot, results: Results, ends: list[float]) -> tuple[list[float], list[float]]:
    """By seat: what it collects in this hand, and what is then on its head."""
    if not spot.bounties:
        return [0] * spot.seats, [0] * spot.seats
    heads, stacks = np.array(spot.bounties, float), np.array([ends])
    taken = heads @ knockouts(results, stacks)[0]
    paid = taken * (PROGRESSIVE_PAID if spot.progressive else 1)
    return paid.tolist(), (heads * (stacks[0] > 0) + taken - paid).tolist()


def _place(spot: Spot, ends: list[float], seat: int) -> range:
    """Those who bust together go by their starting stacks. A satellite's survivors are level."""
    standing = [math.inf if end else start for start, end in zip(spot.stacks, ends, strict=True)]
    ahead = sum(other > standing[seat] for other in standing)
    return range(ahead, ahead + standing.count(standing[seat]))


def _reseated(locks: Sequence[Lock], order: list[int]) -> Iterator[Lock]:
    """A lock goes when any player whom it names is out."""
    moved = {seat: new for new, seat in enumerate(order)}
    for lock in locks:
        named = {lock.seat, *(lock.all_in or ()), *(move.seat for move in lock.line or ())}
        if named <= moved.keys():
            all_in = lock.all_in and tuple(sorted(moved[seat] for seat in lock.all_in))
            line = lock.line and tuple(Move(moved[seat], action) for seat, action in lock.line)
            yield replace(lock, seat=moved[lock.seat], all_in=all_in, line=line)
