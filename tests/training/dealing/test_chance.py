from collections import Counter
from random import Random

import pytest

from trainer.training.dealing.chance import Quota, pick_weighted


def test_options_come_up_in_proportion_to_their_weights():
    rng = Random(1)
    counts = Counter(pick_weighted(rng, [1, 0, 3, 6]) for _ in range(10_000))
    assert [counts[index] / 10_000 for index in range(4)] == pytest.approx(
        [0.1, 0, 0.3, 0.6], abs=0.015
    )
    assert pick_weighted(rng, [0, 0]) is None
    assert pick_weighted(rng, []) is None


def drawn(quota, sorts, count):
    rng = Random(2)
    for _ in range(count):
        sort = sorts[pick_weighted(rng, map(quota.weight, sorts))]
        quota.record(sort, sorts)
        yield sort


def test_a_quota_stays_near_half_yet_counting_it_gains_little():
    heads = guessed = repeats = last = 0
    for toss, sort in enumerate(drawn(Quota({"a": 1, "b": 1}, 12), "ab", 20_000)):
        side = sort == "a"
        guessed += side == (heads < toss / 2)
        repeats += side == last
        heads, last = heads + side, side
        assert abs(heads - (toss + 1) / 2) <= 12
    assert guessed / 20_000 < 0.54
    assert repeats / 20_000 == pytest.approx(0.5, abs=0.02)


def test_a_sort_that_is_never_offered_is_owed_nothing_but_one_that_was_falls_due():
    quota = Quota({"a": 3, "b": 1, "c": 4}, 2)
    assert Counter(drawn(quota, "ab", 400))["a"] == pytest.approx(300, abs=4)
    assert "c" not in quota.overdue
    for _ in range(30):
        quota.record("a", "a")
    assert quota.overdue == {"b"}
