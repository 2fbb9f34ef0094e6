from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.training.progress.scores import Score


def test_no_answers_score_nothing():
    assert list(vars(Score([], [])).values()) == [0] * 6


@given(st.lists(st.sampled_from([0, 0, 0, 0.05, 0.4, 3]), min_size=1))
def test_a_score_agrees_with_a_tally_of_ticks_and_crosses(costs):
    tally = "".join("x" if cost else "v" for cost in costs)
    runs = [len(run) for run in tally.split("x")]
    score = Score(iter(costs), (not cost for cost in costs))
    assert (score.answered, score.correct) == (len(tally), tally.count("v"))
    assert (score.streak, score.best_streak) == (runs[-1], max(runs))
    assert score.accuracy == pytest.approx(fmean(mark == "v" for mark in tally))
    assert score.lost_per_100 == pytest.approx(100 * fmean(costs))
