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
    all_in_showdown,
    checked_down,
    endings,
    tables,
    traits,
    unpaid,
)

_CHECKED_DOWN = 0.5
"""This times pot / (pot + stack) of a flop is valued as a check-down. The small game groups
weak hands coarsely, so they realise less than in published solutions, to which this is fitted."""
_ONE_BET, _SEVERAL_BETS = 0.8, 1.4
"""Ratios of stack to pot. Up to the first a flop is a single all-in, which the small game gets
right, so that share fades in between the two."""
_DRY_SIDE_POT = 0.4
"""The part that is played where a bet can win nothing from a player who is all in. Good hands still
bet, but nobody bluffs."""


def players_on_the_flop(end: Betting) -> list[int]:
    """The seats that play on, in order of action. None do if there are no tables for so many."""
    seats = [seat for seat in end.live if not end.is_all_in(seat)]
    return sorted(seats, key=end.acts_after_the_flop) if len(seats) in KINDS else []


def _side_share(end: Betting) -> float:
    """The part of the pot that a bet can win without a showdown: all, unless somebody is all in."""
    put_in = end.put_in
    matched = max((put_in[seat] for seat in end.live if end.is_all_in(seat)), default=None)
    return 1 if matched is None else sum(max(chips - matched, 0) for chips in put_in) / end.pot


def _kinds(end: Betting, seats: list[int]) -> dict[Enum, float]:
    """The kinds of pot that this one is like, and how much."""
    moves = [move for move in end.line if move.seat in seats]
    raisers = [seat for seat, action in moves if action.kind == "raise"]
    if len(seats) == 3:
        # In a limped pot, the first to come in has the strongest range.
        leader = raisers[-1] if raisers else min(seats)
        return {ThreeWay(seats.index(leader)): 1}
    first, big_blind = seats[0], len(end.bets) - 1
    if not raisers and end.price > end.big_blind:
        # Both have called an all-in, with strong hands.
        return {TwoWay.RERAISER_AND_CALLER: 1}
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
        # Three-way, a short stack holds back the betting of the other two.
        self._effective = np.sqrt(self._stacks.min(axis=1) * np.sort(self._stacks)[:, -2])
        self._depth = self._effective / self._pot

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
                # A stack under the effective one is all in sooner.
                most = np.minimum(paid * self._effective, self._stacks[:, both].min(axis=1))
                chips[terminals, index, self._seats[:, both]] = most[:, None]
        return chips

    @cached_property
    def _factors(self) -> Floats:
        """`[terminal, player]`: his largest bubble factor against the others."""
        seats = self._seats
        factors: Floats = bubble_factors(self._spot)[seats[:, :, None], seats[:, None]].max(axis=2)
        return factors

    @property
    def pressed(self) -> Floats:
        """`[terminal, player]`: from 0 for chips to 1 for the tables' `PRESSED`."""
        pressed: Floats = np.log(self._factors.clip(1, PRESSED)) / np.log(PRESSED)
        return pressed

    @property
    def overpressure(self) -> Floats:
        """By terminal: from 0, where the tables cover the bubble factors, towards 1 far beyond."""
        beyond: Floats = 1 - PRESSED / self._factors.max(axis=1).clip(PRESSED)
        return beyond

    @property
    def mix(self) -> Floats:
        """`[terminal, kind, table]`: how much each table counts. They add up to 1."""
        kinds = np.zeros((len(self._ends), len(KINDS[self.size])))
        for row, end, seats in zip(kinds, self._ends, self._seats.tolist(), strict=True):
            for kind, share in _kinds(end, seats).items():
                row[kind.value] = share
        # Payments are parts of the stack, so mixing by pot over stack keeps them in step with it.
        depths = np.array(DEPTHS[self.size])
        by_depth = [np.interp(-1 / self._depth, -1 / depths, one) for one in np.eye(len(depths))]
        mix = np.column_stack(by_depth)
        for pressed in self.pressed.T:
            both = np.column_stack([1 - pressed, pressed])
            mix = (mix[:, :, None] * both[:, None]).reshape(len(mix), -1)
        return np.asarray(kinds[:, :, None] * mix[:, None], np.float32)

    @property
    def _bet(self) -> Floats:
        """By terminal: the part of the flop that is not valued as a check-down."""
        sides = [_side_share(end) for end in self._ends]
        share = np.interp(self._depth, [_ONE_BET, _SEVERAL_BETS], [0, _CHECKED_DOWN])
        # A re-raised pot has none of the weak hands that the share is for.
        share *= [sum(move.action.kind == "raise" for move in end.line) < 2 for end in self._ends]
        if self.size == 3:
            # Three-way under ICM it would flatter the callers' weak hands.
            share *= 1 - self.pressed.max(axis=1)
        bet: Floats = np.interp(sides, [0, 1], [_DRY_SIDE_POT, 1]) * (1 - share / (1 + self._depth))
        return bet

    @cached_property
    def _mixed(self) -> tuple[Floats, Floats]:
        """As `Tables`, by terminal, and amended for what the tables were not solved for."""
        bet = self._bet.astype(np.float32)[:, None, None]
        # With less than one bet behind, fewer and fewer hands fold to it.
        played = bet * np.minimum(self._depth / _ONE_BET, 1).astype(np.float32)[:, None, None]
        usual, by_hands = (np.tensordot(self.mix * played, part, 2) for part in tables(self.size))
        nobody_folds = all_in_showdown() if self.size == 2 else checked_down(3)
        usual += (bet - played) * nobody_folds + (1 - bet) * checked_down(self.size)
        # Under more pressure than any table has, the same hands win, and less is paid.
        spared = self.overpressure.astype(np.float32)[:, None, None]
        moved = spared * unpaid(self.size) + (1 - spared) * np.eye(
            usual.shape[-1], dtype=np.float32
        )
        return usual @ moved, moved.mT[:, None] @ by_hands

    @property
    def usual(self) -> Floats:
        """`[terminal, showdown outcome, ending]`."""
        return self._mixed[0]

    def shifts(self, ranges: Floats) -> tuple[Floats, Floats]:
        """What the hands in `ranges[terminal, player, hand]` add to the usual chance of an ending.

        By `[terminal, ending]`, and given one player's hand by `[terminal, player, ending, hand]`.
        """
        table = self._mixed[1]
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
