"""Deals hands and boards, and sorts each hand into a bucket of those that are played alike.

A bucket is the board's texture, the hand's mean strength by the river, and how far that strength
may yet move, which tells draws from made hands. All are counted over every card to come.
"""

from typing import NamedTuple

import numba
import numpy as np

from tools.tables.two_way import distinct_boards
from tools.tables.verdicts import BLOCKED, combo_strengths
from trainer.arrays import Floats, Ints
from trainer.cards.combos import (
    COMBO_BITS,
    COMBO_COUNTS,
    COMBO_OF_CARDS,
    HAND_CHANCES,
    HAND_OF_COMBO,
    RENAMED_CARDS,
    RENAMED_COMBOS,
)
from trainer.showdown.showdown import choices
from trainer.showdown.strength import SUIT_BITS, lookups

_TEXTURES = 12
_STRENGTHS, _POTENTIALS = (16, 16, 20), (4, 3, 1)
"""On the flop, the turn and the river."""
BUCKETS_A_TEXTURE = np.array(_STRENGTHS) * _POTENTIALS
BUCKETS = _TEXTURES * BUCKETS_A_TEXTURE
_BOARDS = 1_000_000
_COMBOS_BY_HAND = np.argsort(HAND_OF_COMBO, kind="stable")
_HAND_STARTS = COMBO_COUNTS.cumsum() - COMBO_COUNTS


class Deals(NamedTuple):
    hands: Ints
    """`[deal, player]`, of the 169."""
    buckets: Ints
    """`[deal, street, player]`."""
    strengths: Ints
    """`[deal, player]`, at a showdown."""


def _codes(boards: Ints) -> tuple[Ints, Ints]:
    """A number that is the same whatever the suits' names, and the renaming that sorts them."""
    suits = SUIT_BITS[:, boards].sum(axis=2, dtype=np.int64).T
    order = suits.argsort(axis=1, kind="stable")
    codes = np.take_along_axis(suits, order, axis=1) @ (1 << 13 * np.arange(4))
    digits, renamings = 4 ** np.arange(4), np.zeros(256, np.int64)
    renamings[RENAMED_CARDS[:, :4] @ digits] = np.arange(24)
    return codes, renamings[order.argsort(axis=1) @ digits]


class _Street:
    """One board of each kind, with so many cards."""

    def __init__(self, cards: int) -> None:
        boards, self.weights = distinct_boards(choices(range(52), cards))
        self._codes, renamings = _codes(boards)
        self.boards = RENAMED_CARDS[renamings[:, None], boards]

    def find(self, boards: Ints) -> tuple[Ints, Ints]:
        """Which of them each board is, and with what renaming of the suits."""
        codes, renamings = _codes(boards)
        return self._codes.searchsorted(codes), renamings


@numba.njit
def _hands_beaten(strengths: Ints) -> Floats:
    """`[board, combination]`: the share of all hands that it beats, or 0 if it is blocked."""
    shares = np.zeros(strengths.shape, np.float32)
    for board, row in enumerate(strengths):
        counts = np.bincount(row - BLOCKED)
        counts[0] = 0
        below = counts.cumsum()
        for combo, strength in enumerate(row - BLOCKED):
            shares[board, combo] = (below[strength] - counts[strength] / 2) / below[-1]
    return shares


@numba.njit
def _add_next_cards(total: Floats, later: Floats, boards: Ints, rows: Ints, names: Ints) -> None:
    for index, board in enumerate(boards):
        for combo, renamed in enumerate(RENAMED_COMBOS[names[index]]):
            total[board, combo] += later[rows[index], renamed]


def _mean_over_next_card(street: _Street, following: _Street, later: Floats) -> Floats:
    boards, cards = np.nonzero((street.boards[:, :, None] != np.arange(52)).all(axis=1))
    total = np.zeros((len(street.boards), 1326), np.float32)
    places = following.find(np.column_stack([street.boards[boards], cards]))
    _add_next_cards(total, later, boards, *places)
    total /= 50 - street.boards.shape[1]
    return total


def _textures(boards: Ints) -> Ints:
    """The top card (A, K or Q, J or T, lower), by dry, paired, or near a straight or flush."""
    ranks = np.eye(13, dtype=bool)[boards // 4].max(axis=1)
    with_low_ace = np.column_stack([ranks[:, -1], ranks])
    in_a_row = np.lib.stride_tricks.sliding_window_view(with_low_ace, 5, axis=1).sum(axis=2)
    suited = np.eye(4, dtype=np.int8)[boards % 4].sum(axis=1).max(axis=1)
    wet = (suited >= 3) | (in_a_row.max(axis=1) >= min(boards.shape[1], 4))
    shape = np.where(wet, 2, ranks.sum(axis=1) < boards.shape[1])
    textures: Ints = 3 * np.digitize(boards.max(axis=1) // 4, [8, 10, 12]) + shape
    return textures


def _grades(count: int) -> Floats:
    """Where the grades of strength part. Strong hands play the big pots, so theirs are finer."""
    return 1 - np.linspace(1, 0, count + 1)[1:-1] ** 1.5


def _early_buckets(street: int, mean: Floats, square: Floats) -> Ints:
    count, potentials, live = _STRENGTHS[street], _POTENTIALS[street], mean > 0
    grades = np.digitize(mean, np.quantile(mean[live], _grades(count)))
    spread, buckets = square - mean**2, grades * potentials
    for grade in range(count):
        alike = live & (grades == grade)
        edges = np.quantile(spread[alike], np.arange(1, potentials) / potentials)
        buckets[alike] += np.digitize(spread[alike], edges)
    return buckets.astype(np.int16)


class Dealer:
    def __init__(self, rng: np.random.Generator) -> None:
        flop, turn, river = streets = [_Street(cards) for cards in (3, 4, 5)]
        self._beaten = _hands_beaten(combo_strengths(river.boards, *lookups()).T.copy())
        on_turn = [_mean_over_next_card(turn, river, self._beaten**power) for power in (1, 2)]
        on_flop = [_mean_over_next_card(flop, turn, moment) for moment in on_turn]
        self._early = _early_buckets(0, *on_flop), _early_buckets(1, *on_turn)

        decks = rng.random((_BOARDS, 52), np.float32).argsort(axis=1, kind="stable")
        boards, self._stubs = decks[:, :5], decks[:, 5:].astype(np.int8)
        self._bits = (1 << boards).sum(axis=1)
        self._places = [street.find(boards[:, : 3 + turns]) for turns, street in enumerate(streets)]
        textures = [_textures(boards[:, :cards]) for cards in (3, 4, 5)]
        self._first_buckets = np.column_stack(textures) * BUCKETS_A_TEXTURE

    def deal(self, hands: Ints, rng: np.random.Generator) -> Deals:
        """Suits and a board for `[deal, player]`. Deals in which hands collide are thrown away."""
        combos = _COMBOS_BY_HAND[_HAND_STARTS[hands] + rng.integers(COMBO_COUNTS[hands])]
        held = np.bitwise_or.reduce(COMBO_BITS[combos], axis=1)
        possible = np.bitwise_count(held) == 2 * hands.shape[1]
        hands, combos, held = hands[possible], combos[possible], held[possible]
        boards, again = np.zeros(len(hands), np.int64), np.arange(len(hands))
        while len(again):
            boards[again] = rng.integers(_BOARDS, size=len(again))
            again = again[self._bits[boards[again]] & held[again] != 0]
        return self._on_boards(combos, boards)

    def deal_many(
        self, ranges: Floats, count: int, each: int, rng: np.random.Generator
    ) -> tuple[Deals, Floats]:
        """`each` deals in a row on each of `count` boards, and the weight of each player's hand.

        A player's hands all come from his own part of the deck, so any of them can meet any of
        another player's. A part that holds much of his range weighs more.
        """
        players, boards = len(ranges), rng.integers(_BOARDS, size=count)
        size = self._stubs.shape[1] // players
        parts = self._stubs[boards, : size * players].reshape(count, players, size)
        first, second = np.triu_indices(size, 1)
        combos = COMBO_OF_CARDS[parts[..., first], parts[..., second]]
        by_combo = (ranges / HAND_CHANCES)[:, HAND_OF_COMBO]
        running = by_combo[np.arange(players)[:, None], combos].cumsum(axis=2)
        marks = (np.arange(each) + rng.random((count, players, 1))) / each * running[..., -1:]
        picks = (running[:, :, None] < marks[..., None]).sum(axis=3)
        dealt = np.take_along_axis(combos, picks, axis=2).mT.reshape(-1, players)
        weights = running[..., -1].repeat(each, axis=0) / len(first)
        return self._on_boards(dealt, boards.repeat(each)), weights

    def _on_boards(self, combos: Ints, boards: Ints) -> Deals:
        flop, turn, beaten = (
            table[rows[boards, None], RENAMED_COMBOS[names[boards, None], combos]]
            for table, (rows, names) in zip((*self._early, self._beaten), self._places, strict=True)
        )
        buckets = np.stack([flop, turn, np.digitize(beaten, _grades(_STRENGTHS[2]))], axis=1)
        buckets += self._first_buckets[boards, :, None]
        return Deals(HAND_OF_COMBO[combos], buckets.astype(np.int16), beaten)
