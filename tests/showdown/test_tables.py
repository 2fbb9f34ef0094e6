import numpy as np
import pytest

from trainer.cards.combos import HAND_CHANCES
from trainer.cards.deck import CARDS
from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.showdown.strength import strengths
from trainer.showdown.three_way import among_three
from trainer.showdown.two_way import against_one
from trainer.solver.pots import outcome_ranks


def weights(*hands):
    chances = np.isin(HANDS, hands) * HAND_CHANCES
    return (chances / chances.sum()).astype(np.float32)


def test_strengths_put_hands_in_the_order_that_eval7_does():
    eval7 = pytest.importorskip("eval7")
    deals = np.random.default_rng(7).random((30_000, 52)).argsort()[:, :7]
    deck = [eval7.Card(card) for card in CARDS]
    theirs = [eval7.evaluate([deck[card] for card in cards]) for cards in deals]
    ours = strengths(deals[:, :5], deals[:, None, 5:]).ravel()
    order = [np.unique(values, return_inverse=True)[1] for values in (ours, theirs)]
    assert np.array_equal(*order)


def test_aces_against_kings_are_exactly_as_ompeval_counts_them():
    results = against_one(weights("KK")[None])[0, :, HAND_INDEX["AA"]]
    counts = np.array([50371344, 285228, 10986372])
    assert results / results.sum() == pytest.approx(counts / counts.sum(), abs=1e-7)


@pytest.mark.parametrize(
    ("hand", "opponent", "percent"), [("32o", HANDS, 32.303), ("QQ", ("AA", "KK", "AKs"), 27.182)]
)
def test_a_hand_against_a_range_matches_pokerstove(hand, opponent, percent):
    win, tie, lose = against_one(weights(*opponent)[None])[0, :, HAND_INDEX[hand]]
    assert 100 * (win + tie / 2) / (win + tie + lose) == pytest.approx(percent, abs=0.001)


@pytest.mark.parametrize(
    ("first", "second", "hand", "percents"),
    [
        ("AA KK QQ JJ TT AKs AQs AKo AQo", "AA KK QQ AKs AKo", "TT", (30.845, 43.076, 26.079)),
        ("AKs AQs AJs ATs", "99 88 77", "AKo", (23.784, 46.541, 29.676)),
    ],
)
def test_three_way_equities_match_pokerstove(first, second, hand, percents):
    ranges = np.array([[weights(*text.split()) for text in (first, second, hand)]])
    chances = among_three(ranges)[0, 2, :, HAND_INDEX[hand]]
    winners = outcome_ranks(3) == outcome_ranks(3).max(axis=1, keepdims=True)
    shares = chances / chances.sum() @ (winners / winners.sum(axis=1, keepdims=True))
    assert 100 * shares == pytest.approx(percents, abs=0.2)
