from collections import Counter
from itertools import combinations, product
from random import Random

import numpy as np
import pytest

from trainer.cards.combos import COMBOS
from trainer.cards.deck import CARDS, read_cards
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.showdown import calculator


def equity(*texts, **known):
    return calculator.equity([Range.parse(text) for text in texts], **known)


# PokerStove's outputs, as recorded in sweeterthancandy/CandyPoker.
@pytest.mark.parametrize(
    ("texts", "percents"),
    [
        (("99+, AJs+, AQo+", "55"), (63.597, 36.403)),
        (("QQ", "KK+, AsKs, AcKs, AdKs, AhKs"), (27.708, 72.292)),
        (("32o", "random"), (32.303, 67.697)),
        (("2c2s", "AhAs"), (17.783, 82.217)),
        (("AA", "QQ", "93o"), (70.739, 18.304, 10.957)),
        (("AKs", "QJs", "T9s"), (46.832, 28.643, 24.525)),
    ],
)
def test_equities_are_those_of_pokerstove(texts, percents):
    result = equity(*texts)
    assert result.exact
    assert 100 * np.array(result.equity) == pytest.approx(percents, abs=0.002)


def test_wins_and_ties_are_the_counts_of_ompeval():
    counts = np.array([50371344, 10986372, 285228])
    result = equity("AA", "KK")
    assert [*result.win, result.tie[0]] == pytest.approx(counts / counts.sum(), abs=1e-12)
    counts = np.array([348272820, 119882736, 303253020, 37653912, 74015280, 1266624, 3904200])
    result = equity("AA,KK", "KK,QQ", "QQ,AA")
    assert result.win == pytest.approx(counts[:3] / counts.sum(), abs=1e-12)


def test_the_flop_example_wins_ties_and_loses_as_published():
    result = equity("QsKd", "4cQc", board="Tc Ac 6h")
    assert [*result.win, result.tie[0]] == pytest.approx([0.5263, 0.4515, 0.0222], abs=5e-5)


def brute_force(texts, board, dead):
    eval7 = pytest.importorskip("eval7")
    deck, finishes = [eval7.Card(card) for card in CARDS], Counter()
    board, dead = read_cards(board, None), read_cards(dead, None)
    weights = [Range.parse(text).weights for text in texts]
    for deal in product(*map(np.flatnonzero, weights)):
        hands = COMBOS[list(deal)].tolist()
        left = set(range(52)).difference(board, dead, *hands)
        if len(left) == 52 - len(board + dead) - 2 * len(deal):
            weight = np.prod([each[combo] for each, combo in zip(weights, deal, strict=True)])
            for rest in combinations(left, 5 - len(board)):
                values = [eval7.evaluate([deck[c] for c in (*h, *board, *rest)]) for h in hands]
                finishes[tuple(sorted(set(values)).index(v) + 1 for v in values)] += weight
    return {order: weight / finishes.total() for order, weight in finishes.items()}


FEW_LEFT = " ".join(Random(1).sample(CARDS[:44], 35))


@pytest.mark.parametrize(
    ("texts", "board", "dead"),
    [
        (("AK:0.3, TT", "AKs, KK:0.5"), "Th Jh 2c 3h", "Kd"),
        (("AKs:0.3, TT", "AKs, KK:0.5", "AhQh, 99"), "Th Jh 2c 3h", ""),
        (("AhKh", "AsKd", "KsKc"), "", FEW_LEFT),
    ],
)
def test_every_order_of_finish_is_as_likely_as_by_brute_force(texts, board, dead):
    expected = brute_force(texts, board, dead)
    assert equity(*texts, board=board, dead=dead).finishes == pytest.approx(expected)


@pytest.mark.parametrize("dead", ["Ah", "2c 2d 2h 2s 9c 9d 9h 9s"])
def test_sweeping_boards_with_dead_cards_agrees_with_listing_deals(monkeypatch, dead):
    listed = equity("AKs, QQ:0.5", "KK", dead=dead)
    monkeypatch.setattr(calculator, "count_deals", lambda showdown: None)
    assert equity("AKs, QQ:0.5", "KK", dead=dead).finishes == pytest.approx(listed.finishes)


def test_sampling_colliding_weighted_ranges_is_unbiased(monkeypatch):
    texts = ("AA, KK:0.01", "AA, QQ:0.3", "AK, QQ:0.2", "KK+")
    exact = equity(*texts, board="2c 7d Jh")
    monkeypatch.setattr(calculator, "count_deals", lambda showdown: None)
    sampled = equity(*texts, board="2c 7d Jh")
    assert not sampled.exact
    assert 0 < sampled.error <= 0.0003
    assert sampled.equity == pytest.approx(exact.equity, abs=4 * sampled.error)


@pytest.mark.parametrize(
    ("texts", "dead"),
    [
        (["AA"] * 3, ""),
        (["random"] * 5 + ["Ax"] * 5, ""),
        (["Kx+"] * 9, ""),
        (["77+"] * 10, "7c 8d 9h Ts Jc Qd Kh"),
    ],
)
def test_ranges_that_cannot_be_dealt_together_are_refused(texts, dead):
    with pytest.raises(InputError, match="can't be dealt together"):
        equity(*texts, dead=dead)


def test_a_watcher_can_cancel_sampling():
    def watch(done):
        if done > 0:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        equity("random", "random", "random", watch=watch)
