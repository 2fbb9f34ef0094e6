"""Plays the solved game for every hand, and stores how the pots end."""

from collections.abc import Callable, Iterator
from itertools import product

import numba
import numpy as np

from tools.tables.flops.buckets import Dealer, Deals
from tools.tables.flops.learning import learn
from tools.tables.flops.rows import TABLES, add_product, find_rows, set_product
from tools.tables.flops.streets import Streets, Tree, finish_of, finishes
from trainer.arrays import Floats, Ints, normalised
from trainer.cards.combos import HAND_CHANCES, unblocked
from trainer.showdown.flop_tables import DEPTHS, FOLDER, KINDS, PRESSED

_SEED = 0
# Deals on which the solved game is played. Two-way: for each pair of hands, and further ones for
# each hand against the other player's range. Three-way: for each hand in each position.
_DEALS_A_PAIR, _DEALS_AGAINST_A_RANGE, _THREE_WAY_DEALS = 15, 11_000, 3000
_TRAITS = {2: 36, 3: 20}
_STRAYS = 0.03
"""The part of each range that is any two cards, so that every hand learns how to play."""


def settings(players: int) -> tuple[Floats, Floats]:
    """What the tables of a kind are solved for: `[table]` depths, `[table, player]` factors."""
    grid = np.array(list(product(DEPTHS[players], *[(1, PRESSED)] * players)))
    return grid[:, 0], grid[:, 1:]


def with_strays(ranges: Floats) -> Floats:
    mixed: Floats = ranges + _STRAYS * (HAND_CHANCES - ranges)
    return mixed


@numba.njit
def _add_endings(
    counts: Floats, tree: Tree, strategy: Floats, shares: Floats, buckets: Ints, cells: Ints
) -> None:
    """`counts` is `[cell, ending, table]`. A cell is a group and a finish, and they come sorted."""
    parents, ends = tree.parent, np.flatnonzero(tree.is_end)
    kinds_of_finish, nodes, endings = shares.shape[:3]
    reach, rows = np.zeros((nodes, TABLES), np.float32), np.empty(nodes, np.int64)
    inner = np.flatnonzero(tree.is_end == 0)[1:]
    reach[0] = 1
    for deal, cell in enumerate(cells):
        find_rows(tree, buckets[deal], rows)
        for node in inner:
            set_product((reach, node), (reach, parents[node]), (strategy, rows[node]))
        # The ends add up over all the deals of a cell.
        for node in ends:
            add_product((reach, node), (reach, parents[node]), (strategy, rows[node]))
        if deal + 1 == len(cells) or cells[deal + 1] != cell:
            for node in ends:
                first = (cell % kinds_of_finish * nodes + node) * endings
                for ending in range(endings):
                    row = cell * endings + ending
                    add_product((counts, row), (reach, node), (shares, first + ending))
                reach[node] = 0


def _count(streets: Streets, strategy: Floats, deals: Deals, groups: Ints) -> Floats:
    """`[table, group, showdown outcome, ending]`: how many of the deals end that way."""
    shares, ranks = streets.ending_shares(), finishes(streets.players)
    cells = groups * len(ranks) + finish_of(deals.strengths)
    order = cells.argsort(kind="stable")
    counts = np.zeros((groups.max() + 1, len(ranks), *shares.shape[2:]), np.float32)
    _add_endings(counts, streets.tree, strategy, shares, deals.buckets[order], cells[order])
    # Outcomes are numbered as in `count_outcomes`.
    digits = np.sign(ranks[:, 1:] - np.maximum.accumulate(ranks, axis=1)[:, :-1]) + 1
    outcomes = digits @ 3 ** np.arange(streets.players - 1)[::-1]
    matches = np.eye(3 ** (streets.players - 1), dtype=np.float32)[outcomes]
    by_outcome: Floats = matches.T @ counts.transpose(3, 0, 1, 2)
    return by_outcome


def _split(counts: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The usual endings of each showdown outcome, and `[table, group, ending]`: the difference.

    The app knows the odds of a showdown exactly, so this takes out much of the luck of the deals.
    """
    deals = counts.sum(axis=(2, 3))
    usual = normalised(np.einsum("tg,tgoe->toe", weights / deals, counts))
    return usual, (counts.sum(axis=2) - counts.sum(axis=3) @ usual) / deals[..., None]


def _solved(
    players: int, dealer: Dealer, say: Callable[[str], None]
) -> Iterator[tuple[Streets, Floats, Floats]]:
    """For each kind of pot: its game, its strategy, and `[player, hand]`, its mean ranges."""
    typical = np.load(FOLDER / f"{players}_way_ranges.npy")
    for kind in KINDS[players]:
        say(f"Solving flops: {kind.name.lower().replace('_', ' ')} (half a minute)")
        depths, factors = settings(players)
        streets = Streets(players, kind, depths)
        ranges = with_strays(normalised(typical[kind.value] * HAND_CHANCES))
        rng = np.random.default_rng(_SEED)
        strategy = learn(streets, streets.utilities(factors)[None], ranges, dealer, rng)
        yield streets, strategy, ranges.mean(axis=0)


def _two_way(dealer: Dealer, say: Callable[[str], None]) -> Iterator[tuple[Floats, Floats]]:
    rng, pairs = np.random.default_rng(_SEED), np.indices((169, 169), np.int16).reshape(2, -1).T
    for streets, strategy, ranges in _solved(2, dealer, say):
        # More are dealt where more will collide.
        times = (_DEALS_A_PAIR + _DEALS_AGAINST_A_RANGE * np.add.outer(*ranges)) / unblocked()
        deals = dealer.deal(pairs.repeat(times.ravel().astype(int), axis=0), rng)
        counts = _count(streets, strategy, deals, deals.hands @ np.array([169, 1]))
        usual, rest = _split(counts, np.outer(*ranges).ravel())
        yield usual, rest.reshape(TABLES, 169, 169, -1) * unblocked()[..., None]


def _three_way(dealer: Dealer, say: Callable[[str], None]) -> Iterator[tuple[Floats, Floats]]:
    rng, every_hand = np.random.default_rng(_SEED), np.arange(169).repeat(_THREE_WAY_DEALS)
    for streets, strategy, ranges in _solved(3, dealer, say):
        counts = []
        for player in range(3):
            hands = np.column_stack([rng.choice(169, len(every_hand), p=each) for each in ranges])
            hands[:, player] = every_hand
            deals = dealer.deal(hands, rng)
            counts.append(_count(streets, strategy, deals, deals.hands[:, player]))
        usual, rest = _split(np.concatenate(counts, axis=1), ranges.ravel())
        yield usual, rest.reshape(TABLES, 3, 169, -1)


def _traits(by_pairs: list[Floats]) -> Floats:
    """The principal components of how either hand changes the ending."""
    spread = np.zeros((169, 169))
    for pairs in by_pairs:
        for axis in (1, 2):
            by_hand = np.moveaxis(pairs, axis, 0).reshape(169, -1).astype(float)
            spread += by_hand @ by_hand.T
    basis = np.linalg.eigh(spread).eigenvectors[:, ::-1][:, : _TRAITS[2]]
    largest = np.take_along_axis(basis, np.abs(basis).argmax(axis=0)[None], axis=0)
    return np.asarray(basis * np.sign(largest), np.float32)


def build_flops(say: Callable[[str], None]) -> Iterator[tuple[str, Floats]]:
    """The files that `trainer.showdown.flop_tables` reads, by name."""
    say("Sorting hands into buckets (half a minute)")
    dealer = Dealer(np.random.default_rng(_SEED))
    usual, rest = zip(*_two_way(dealer, say), strict=True)
    traits = _traits(list(rest))
    by_hands = [np.einsum("tabe,ai,bj->tiej", each, traits, traits, optimize=True) for each in rest]
    yield "traits", traits
    yield "2_way_usual", np.array(usual, np.float32)
    yield "2_way_by_hands", np.array(by_hands, np.float16)
    usual, rest = zip(*_three_way(dealer, say), strict=True)
    yield "3_way_usual", np.array(usual, np.float32)
    yield "3_way_by_hands", (np.array(rest).mT @ traits[:, : _TRAITS[3]]).astype(np.float16)
