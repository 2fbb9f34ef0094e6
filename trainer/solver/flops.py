"""Pots that are played on after the flop, valued by the tables of how such pots end.

Each terminal gets its own mix of the tables: by how the pot was built, how deep the stacks are, and
how much ICM presses on each player. Its endings are then valued like any other result.
"""

from collections.abc import Sequence
from enum import Enum
from functools import cached_property

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.cards.combos import unblocked
from trainer.game.betting import Betting
from trainer.game.pressure import bubble_factors
from trainer.game.spot import Spot
from trainer.showdown.flop_tables import (
    DEPTHS,
    KINDS,
    PRESSED,
    ThreeWay,
    TwoWay,
    checked_down,
    endings,
    tables,
    traits,
)

_SHALLOW = 0.6
"""Below this ratio of stack to pot, the shallowest table fades into a check-down."""
_CHECKED_DOWN = 0.5
"""This times pot / (pot + stack) of every flop is valued as a check-down. The small game groups
weak hands coarsely, so they realise less than in published solutions, to which this is fitted."""
_ROUGH_TRAITS = 12


def players_on_the_flop(end: Betting) -> list[int]:
    """The seats that play on, in order of action. None do if there are no tables for so many."""
    seats = [seat for seat in end.live if not end.is_all_in(seat)]
    return sorted(seats, key=end.acts_after_the_flop) if len(seats) in KINDS else []


def _kinds(end: Betting, seats: list[int]) -> dict[Enum, float]:
    """The kinds of pot that this one is like, and how much."""
    moves = [move for move in end.line if move.seat in seats]
    raisers = [seat for seat, action in moves if action.kind == "raise"]
    if len(seats) == 3:
        # In a limped pot, the first to come in has the strongest range.
        leader = raisers[-1] if raisers else min(seats)
        return {ThreeWay(seats.index(leader)): 1}
    first, big_blind = seats[0], len(end.bets) - 1
    if not raisers:
        return {TwoWay.BIG_BLIND_CHECKS if first == big_blind else TwoWay.SMALL_BLIND_LIMPS: 1}
    raiser = raisers[-1]
    if len(raisers) > 1:
        return {TwoWay.RERAISER_AND_CALLER if raiser == first else TwoWay.COLD_CALLER_AND_RAISER: 1}
    if moves[0].seat != raiser:
        return {TwoWay.RAISER_AND_LIMPER if raiser == first else TwoWay.LIMPER_CALLS_RAISE: 1}
    if raiser == first:
        return {
            TwoWay.SMALL_BLIND_RAISES if big_blind in seats else TwoWay.RAISER_AND_COLD_CALLER: 1
        }
    if big_blind == 1:
        return {TwoWay.BIG_BLIND_CALLS_HEADS_UP: 1}
    # A raiser's range narrows with the players behind him: two for the button, eight under the gun.
    late = max(0, (8 / (big_blind - raiser) - 1) / 3)
    if first == big_blind:
        return {TwoWay.BIG_BLIND_CALLS_BUTTON: late, TwoWay.BIG_BLIND_CALLS_EARLY_RAISE: 1 - late}
    return {TwoWay.SMALL_BLIND_CALLS_BUTTON: late, TwoWay.COLD_CALLER_AND_RAISER: 1 - late}


class Flops:
    """For terminals with the same number of players who play on. Those are listed first."""

    def __init__(self, spot: Spot, ends: Sequence[Betting]) -> None:
        self._spot, self._ends = spot, ends
        self._seats = np.array([players_on_the_flop(end) for end in ends])
        self.size = self._seats.shape[1]
        behind = np.array([np.subtract(end.stakes, end.bets) for end in ends])
        self._pot = np.array([end.pot for end in ends])
        # Chips beyond the deepest table's stay out of play.
        self._stacks = np.minimum(
            np.take_along_axis(behind, self._seats, axis=1),
            DEPTHS[self.size][-1] * self._pot[:, None],
        )

    @property
    def ranks(self) -> Ints:
        """`[ending, player]`: 2 for a winner, and 1 for a loser."""
        winners = [ending.winner for ending in endings(self.size)]
        return np.array(
            [[1 + (won in (None, each)) for each in range(self.size)] for won in winners]
        )

    @property
    def put_in(self) -> Floats:
        """`[terminal, ending, seat]`: the chips that go in after the flop."""
        chips = np.zeros((len(self._ends), len(endings(self.size)), self._spot.seats))
        terminals = np.arange(len(chips))[:, None]
        for index, (winner, payer, paid) in enumerate(endings(self.size)):
            if paid:
                both = np.array([winner, payer])
                effective = self._stacks[:, both].min(axis=1, keepdims=True)
                chips[terminals, index, self._seats[:, both]] = paid * effective
        return chips

    @property
    def mix(self) -> Floats:
        """`[terminal, kind, table]`: how much each table counts. The rest is a check-down."""
        kinds = np.zeros((len(self._ends), len(KINDS[self.size])))
        for row, end, seats in zip(kinds, self._ends, self._seats.tolist(), strict=True):
            for kind, share in _kinds(end, seats).items():
                row[kind.value] = share
        # Payments are parts of the stack, so mixing by pot over stack keeps them in step with it.
        depth, depths = np.sort(self._stacks)[:, -2] / self._pot, np.array(DEPTHS[self.size])
        mix = np.column_stack(
            [np.interp(-1 / depth, -1 / depths, one) for one in np.eye(len(depths))]
        )
        mix *= ((1 - _CHECKED_DOWN / (1 + depth)) * np.minimum(depth / _SHALLOW, 1))[:, None]
        factors = bubble_factors(self._spot)[self._seats[:, :, None], self._seats[:, None]]
        for pressure in np.log(factors.max(axis=2).clip(1, PRESSED).T) / np.log(PRESSED):
            both = np.column_stack([1 - pressure, pressure])
            mix = (mix[:, :, None] * both[:, None]).reshape(len(mix), -1)
        return np.asarray(kinds[:, :, None] * mix[:, None], np.float32)

    @cached_property
    def _mixed(self) -> tuple[Floats, Floats]:
        """As `Tables`, by terminal."""
        mix = self.mix
        usual, by_hands = (np.tensordot(mix, part, 2) for part in tables(self.size))
        usual += (1 - mix.sum(axis=(1, 2)))[:, None, None] * checked_down(self.size)
        return usual, by_hands

    @property
    def usual(self) -> Floats:
        """`[terminal, showdown outcome, ending]`."""
        return self._mixed[0]

    @cached_property
    def _rough_pairs(self) -> Floats:
        return self._mixed[1][:, :_ROUGH_TRAITS, :, :_ROUGH_TRAITS].copy()

    def shifts(self, ranges: Floats, *, rough: bool) -> tuple[Floats, Floats]:
        """What the hands in `ranges[terminal, player, hand]` add to the usual chance of an ending.

        By `[terminal, ending]`, and given one player's hand by `[terminal, player, ending, hand]`.
        """
        table = self._rough_pairs if rough and self.size == 2 else self._mixed[1]
        count, width = len(table), table.shape[-1]
        basis, hands = np.ascontiguousarray(traits()[:, :width]), ranges.reshape(-1, 169)
        held = (hands @ basis).reshape(count, self.size, width, 1)
        if self.size == 3:
            each = table @ held
            overall = each.sum(axis=1)
            by_hand = (table.reshape(-1, width) @ basis.T).reshape(count, 3, -1, 169)
            return overall[..., 0], by_hand + (overall[:, None] - each)
        first = (table.reshape(count, -1, width) @ held[:, 1]).reshape(count, width, -1).mT
        second = (held[:, 0].mT @ table.reshape(count, width, -1)).reshape(count, -1, width)
        by_traits = np.stack([first, second], axis=1)
        by_hand = (by_traits.reshape(-1, width) @ basis.T).reshape(count, 2, -1, 169)
        # The table counts only the combinations that can be dealt together.
        possible = (hands @ unblocked()).reshape(count, 2, 1, 169)[:, ::-1]
        by_hand *= 1 / possible
        return (first @ held[:, 0] / (possible[:, 0] @ ranges[:, 0, :, None]))[..., 0], by_hand
