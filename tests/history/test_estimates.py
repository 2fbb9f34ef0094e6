"""The ladder and the players left, where no file gives them."""

from dataclasses import replace
from statistics import fmean

import pytest

from tests.history.chip_flow import errors
from tests.history.histories import stars_hands
from tests.history.played import played
from trainer.history.hands.importing import import_text
from trainer.history.sites.transcript import BuyIn, Finish, Summary
from trainer.history.tournaments.correcting import correct
from trainer.history.tournaments.ladders import borrowed, likely_ladders
from trainer.history.tournaments.listing import list_tournaments, read_tournaments
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.tournament import Corrections, assemble
from trainer.history.tournaments.valuing import EARLY, valued
from trainer.money.structures import structures
from trainer.store.database import Database

HAND = played((2000, 2400, 1600), "fold")


def ladders(entrants, pool, place=None, prize=None, title=""):
    result = [Finish("Ann", place, prize)]
    summary = Summary(
        "x", "77", "", title, "Ann", BuyIn(10, 1), 1, 0, entrants, pool, None, (), result
    )
    return [each.prizes for each in likely_ladders(assemble([], summary))]


@pytest.mark.parametrize("name", ["27-player", "90-player", "180-player", "mtt-236", "mtt-276"])
def test_a_published_ladder_is_found_from_one_of_its_prizes(name):
    real = structures()[name]
    pool = sum(real.payouts)
    likely = ladders(real.entrants, pool, 4, real.payouts[3])
    for prizes in likely:
        assert (sum(prizes), prizes[3]) == pytest.approx((pool, real.payouts[3]), rel=1e-4)
        assert list(prizes) == sorted(prizes, reverse=True)
    assert sum(map(min, likely[0], real.payouts)) > 0.85 * pool
    assert min(map(len, likely)) <= real.paid <= max(map(len, likely))


def test_every_likely_ladder_agrees_with_the_heros_finish():
    assert all(len(each) >= 25 for each in ladders(100, 1000, 25, 12))
    assert all(len(each) < 12 for each in ladders(100, 1000, 12, 0))
    assert ladders(6, 8, 2, 3, "Spin&Gold")[0] == pytest.approx((5, 3))
    assert ladders(3, 1000, 1, 800, "Spin&Gold")[0] == pytest.approx((800, 200))


def test_a_satellite_pays_equal_seats():
    assert ladders(100, 1000, title="Satellite to $125 Main") == [(125,) * 8]
    last = assemble(
        [replace(HAND, title="Satellite")], Summary("x", "77", entrants=100), final_table=True
    )
    assert valued(last, HAND).spot.payouts == (500, 500)


def test_the_players_left_are_near_the_truth():
    found = errors(entrants=120, seats=6, games=8)
    assert fmean(abs(ratio - 1) for ratio, _ in found) < 0.15
    assert fmean(is_within for _, is_within in found) > 0.85


def test_a_large_field_is_graded_for_chips_at_first_and_for_prizes_later():
    first = played((1000,) * 6, "fold", id="1")
    last = played((20_000,) * 6, "raise 20000", ends=(0,) + (24_000,) * 5, id="2")
    summary = Summary("x", "77", hero="Ann", entrants=400, finishes=[Finish("Ann", 19, 55)])
    tournament = assemble([first, last], summary)
    assert valued(tournament, first).notes == (EARLY,)
    model = valued(tournament.only([last]), last)
    assert (model.spot.players, model.spot.chips) == (19, pytest.approx(400_000))
    assert model.estimated == ("payouts", "field")


def test_the_players_left_that_the_player_gives_serve_only_their_own_stage():
    hands = [played((stack,) * 6, "fold", id=str(stack)) for stack in (2100, 9000, 21_000)]
    said = Corrections(Payouts((1,) * 30, True), players_left=40, average_stack=10_000)
    tournament = assemble(hands, Summary("x", "77", entrants=200), said)
    assert [tournament.is_field_known(hand) for hand in hands] == [False, True, False]
    assert tournament.headcounts["2100"].likeliest > 40 > tournament.headcounts["21000"].likeliest


def test_a_ladder_is_lent_to_the_same_game_and_scaled_to_its_pool():
    def running(entrants, said=None, title="Nightly"):
        summary = Summary("pokerstars", "77", entrants=entrants, prize_pool=10 * entrants)
        return assemble([replace(HAND, title=title)], summary, said)

    lenders = [running(40, Corrections(Payouts((200, 120, 80), True)))]
    assert borrowed(running(60), lenders) == {"scaled": Payouts((300, 180, 120), True)}
    assert list(borrowed(running(40), lenders)) == ["same game"]
    assert not borrowed(running(40, title="Weekly"), lenders)
    assert not borrowed(running(6), lenders)


def test_the_list_follows_a_ladder_that_is_given_and_taken_back():
    with Database.open() as database:
        import_text(database, stars_hands([1, 101]))
        for typed, lent in (("auto", None), ("70/30", (70, 30)), ("auto", None)):
            correct(database, read_tournaments(database)[0], {"payouts": typed})
            assert list_tournaments(database)[1].tournament.payouts == lent
