from statistics import fmean

from tests.store.samples import question
from tests.training import players
from tests.training.pool import play, pool
from trainer.training.difficulty import difficulty
from trainer.training.progress.rating import Rating, chance, ratings


def rated(player, seed, count=300, questions=None):
    played = play(player, count, seed, questions)
    return ratings((difficulty(asked), cost == 0) for asked, cost in played)[-1]


def of_strength(rating):
    return players.erring(lambda asked: 1 - chance(rating, difficulty(asked)))


def test_close_questions_and_those_that_defy_chips_are_harder():
    assert difficulty(question(0.2)) > difficulty(question(1)) > difficulty(question(4))
    assert difficulty(question(-1)) > difficulty(question(1))


def test_flawed_players_rank_between_the_perfect_and_the_random():
    def mean(player):
        return fmean(rated(player, seed).value for seed in range(5))

    best, worst = mean(players.perfect), mean(players.at_random)
    for flawed in (players.chip_ev, players.too_tight, players.too_loose):
        assert worst + 100 < mean(flawed) < best - 300


def test_the_interval_holds_the_true_strength_and_narrows_with_play():
    found = [(true, rated(of_strength(true), true)) for true in range(1300, 2000, 7)]
    assert sum(abs(rating.value - true) <= rating.margin for true, rating in found) >= 90
    assert max(rating.deviation for _, rating in found) < Rating().deviation / 2


def test_easy_and_hard_questions_give_one_player_the_same_rating():
    ranked = sorted(pool(), key=difficulty)
    easy, hard = (
        fmean(rated(of_strength(1600), seed, questions=half).value for seed in range(20))
        for half in (ranked[: len(ranked) // 2], ranked[len(ranked) // 2 :])
    )
    assert abs(easy - hard) < 60


def test_guessing_at_hard_questions_earns_no_rating():
    hard = sorted(pool(), key=difficulty)[-200:]
    assert fmean(rated(players.at_random, seed, questions=hard).value for seed in range(20)) < 1500
