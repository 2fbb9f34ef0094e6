"""`pushfold simulate`"""

import json

import pytest

from trainer.play import simulation

TINY = ("simulate", "--stacks", "4,6", "--blinds", "1/2", "--payouts", "65,35", "--seed", 1)


def test_ganzfried_and_sandholms_tournament(run):
    """From "Computing an Approximate Jam/Fold Equilibrium for 3-player No-Limit Texas Hold'em
    Tournaments" (AAMAS 2008): the table at which ICM is furthest off."""
    table = "--stacks", "300,12300,900", "--blinds", "300/600", "--payouts", "50,30,20"
    told = run("simulate", *table, "--level-hands", 0, "--runs", 25, "--seed", 1, "--json")
    seats = json.loads(told.stdout)["seats"]
    assert [seat["luck_free"] for seat in seats] == pytest.approx([25.45, 48.69, 25.856], abs=0.3)
    assert seats[2]["icm"] - 25.856 == pytest.approx(2.99, abs=0.01)
    for seat in seats:
        assert seat["luck_free"] == pytest.approx(seat["prize"], abs=3 * seat["prize_error"])
        assert 5 * seat["luck_free_error"] < seat["prize_error"]
        shares = zip(seat["places"], (50, 30, 20), strict=True)
        assert seat["prize"] == pytest.approx(sum(share * prize for share, prize in shares))


def test_a_lock_follows_its_player_and_costs_him(run):
    told = run(*TINY, "--lock", "SB=none", "--level-hands", 0, "--runs", 5, "--hands", "--json")
    data = json.loads(told.stdout)
    hands = [hand for game in data["games"] for hand in game["hands"]]
    assert {hand["players"].index(0) for hand in hands} == {0, 1}
    assert all(hand["players"][move["seat"]] for hand in hands for move in hand["line"])
    assert data["seats"][0]["luck_free"] < data["seats"][0]["icm"] - 2


def test_the_tables_and_one_run(run):
    assert "Against ICM" in run(*TINY, "--runs", 1).stdout
    assert json.loads(run(*TINY, "--runs", 1, "--json").stdout)["seats"][0]["prize_error"] is None


def test_a_game_that_never_ends_is_an_error(run, monkeypatch):
    monkeypatch.setattr(simulation, "MOST_HANDS", 5)
    told = run(*TINY, "--lock", "SB=none", "--lock", "BB=none", "--level-hands", 0)
    assert told.exit_code == 2
    assert "still going after 5 hands" in told.stderr
