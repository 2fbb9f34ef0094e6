from collections import Counter
from random import Random

import pytest

from trainer.training.dealing.chance import SteeredCoin, pick_weighted


def test_options_come_up_in_proportion_to_their_weights():
    rng = Random(1)
    counts = Counter(pick_weighted(rng, [1, 0, 3, 6]) for _ in range(10_000))
    assert [counts[index] / 10_000 for index in range(4)] == pytest.approx(
        [0.1, 0, 0.3, 0.6], abs=0.015
    )
    assert pick_weighted(rng, [0, 0]) is None
    assert pick_weighted(rng, []) is None


def test_the_coin_stays_near_half_yet_counting_it_gains_little():
    rng, coin = Random(2), SteeredCoin()
    heads = guessed = repeats = last = 0
    for toss in range(20_000):
        side = coin.toss(rng)
        coin.record(side)
        guessed += side == (heads < toss / 2)
        repeats += side == last
        heads, last = heads + side, side
        assert abs(heads - (toss + 1) / 2) <= SteeredCoin.SLACK
    assert guessed / 20_000 < 0.54
    assert repeats / 20_000 == pytest.approx(0.5, abs=0.02)
