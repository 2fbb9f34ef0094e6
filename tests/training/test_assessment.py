from random import Random
from statistics import mean

import pytest

from tests.training import players
from tests.training.papers import sit
from trainer.training.assessment.blueprint import SKILLS, skill_of
from trainer.training.assessment.scoring import Measure, Result, beyond_noise, change

PAPERS = 12


def results(player, count=PAPERS):
    rng = Random(5)
    return [Result(sit(turn % PAPERS, player, rng)) for turn in range(count)]


def test_intervals_match_newcombes_worked_examples():
    # Statistics in Medicine 17 (1998), pages 857-872 and 873-890.
    share = Measure.of_share(81 / 263, 263)
    assert (share.low, share.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    step = change(Measure.of_share(48 / 80, 80), Measure.of_share(56 / 70, 70))
    assert (step.low, step.high) == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_players_are_ranked_sensibly():
    careful = players.erring(lambda question: 0.1)
    flawed = (players.chip_ev, players.too_tight, players.too_loose)
    score = {
        player: mean(result.score.value for result in results(player, 60))
        for player in (players.perfect, careful, *flawed, players.at_random)
    }
    assert score[players.perfect] == 1
    for player in flawed:
        assert score[players.at_random] < score[player] < score[careful] < 1
    assert score[players.at_random] == pytest.approx(0.5, abs=0.04)


def test_a_chip_player_captures_none_of_icms_gain_and_a_perfect_one_all():
    for result in results(players.chip_ev):
        assert result.icm_captured.value == pytest.approx(0, abs=1e-9)
    for result in results(players.perfect):
        assert (result.icm_captured.value, result.weakest) == (1, None)
    assert mean(result.icm_captured.value for result in results(players.at_random, 60)) < 0


def test_knowing_icm_half_of_the_time_captures_half_of_its_gain():
    half = players.erring(lambda question: 0.5 * (question.answer != question.chip_answer))
    captured = [result.icm_captured for result in results(half, 200)]
    assert mean(each.value for each in captured) == pytest.approx(0.5, abs=0.04)
    assert mean(each.low <= 0.5 <= each.high for each in captured) >= 0.93


def test_tight_and_loose_players_are_told_apart():
    assert all(result.too_tight > result.too_loose == 0 for result in results(players.too_tight))
    assert all(result.too_loose > result.too_tight == 0 for result in results(players.too_loose))


@pytest.mark.parametrize("skill", SKILLS[:5], ids=lambda skill: skill.key)
def test_a_weak_skill_is_usually_the_one_to_practise(skill):
    player = players.erring(lambda question: 0.7 if skill_of(question) is skill else 0.05)
    named = [result.weakest and result.weakest.skill for result in results(player, 40)]
    assert named.count(skill) >= 30


@pytest.mark.parametrize("errs", [0.1, 0.3, 0.5])
def test_intervals_cover_and_an_unchanged_player_is_seldom_told_that_he_changed(errs):
    scores = [result.score for result in results(players.erring(lambda question: errs), 400)]
    assert mean(score.low <= 1 - errs <= score.high for score in scores) >= 0.91
    assert mean(map(beyond_noise, map(change, scores, scores[1:]))) <= 0.08


def test_a_chip_player_who_learns_icm_is_told_that_he_changed():
    for before, now in zip(results(players.chip_ev), results(players.perfect), strict=True):
        assert change(before.score, now.score).low > 0


def test_answers_without_an_icm_lesson_have_no_share_of_its_gain():
    answers = sit(0, players.perfect, Random(0))
    plain = [each for each in answers if each.question.answer == each.question.chip_answer]
    assert Result(plain).icm_captured is None
