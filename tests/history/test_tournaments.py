from dataclasses import replace

from tests.history.played import played
from trainer.history.sites.transcript import BuyIn, Finish, Summary
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.tournament import Corrections, assemble

START = played((1500,) * 6, "fold", id="1", table_size=6)
BUST = played((2000, 3000, 4000), "raise 2000", ends=(0, 2900, 6100), id="2", table_size=6)


def summary(**fields):
    return Summary("pokerstars", "77", hero="Ann", **fields)


def test_payouts_come_from_the_player_the_summary_the_flag_and_then_a_structure():
    given, said = Payouts((7, 3), True), Corrections(Payouts((70, 30), False))
    full, bare = summary(entrants=6, payouts=(40, 20)), summary(entrants=6)
    found = [
        assemble([START], full, said, given=given),
        assemble([START], full, given=given),
        assemble([START], bare, given=given),
        assemble([START], bare),
        assemble([START]),
    ]
    assert [(each.payouts, each.payouts_source) for each in found] == [
        ((42, 18), "correction"),
        ((40, 20), "summary"),
        ((7, 3), "given"),
        ((39, 21), "structure"),
        (None, "unknown"),
    ]
    assert "a guess" in found[3].payouts_text


def test_no_structure_is_guessed_against_a_known_prize_or_with_bounties():
    second = summary(entrants=6, finishes=[Finish("Ann", 2, 30)])
    knockout = replace(START, buy_in=BuyIn(5, 1, 5, "USD"))
    assert assemble([START], second).payouts is None
    assert assemble([knockout], summary(entrants=6)).payouts is None


def test_prizes_announced_in_the_hands_count_only_if_none_is_missing():
    results = (Finish("P1", 1, 33), Finish("P2", 2, 27), Finish("Ann", 3, None))
    assert assemble([replace(BUST, finishes=results)]).payouts == (33, 27)
    assert assemble([replace(BUST, finishes=results[::2])]).payouts_source != "hands"


def test_one_table_of_several_does_not_hold_everyone_until_it_has_all_the_chips():
    final = played((9000, 4000, 5000), "fold", id="3", table_size=6)
    tournament = assemble([START, BUST, final], summary(entrants=12))
    assert tournament.final_hands == {"3"}


def test_few_seats_alone_are_not_a_final_table():
    assert not assemble([START, BUST]).final_hands
    assert not assemble([played((9000, 7000), "fold", table_size=3)]).final_hands


def test_a_finish_in_the_tables_own_last_place_shows_that_everyone_was_there():
    def finishing(place):
        return assemble([START, BUST], summary(finishes=[Finish("Ann", place, 0)])).final_hands

    assert (finishing(3), finishing(14)) == ({"1", "2"}, set())


def test_the_player_can_say_where_the_final_table_began():
    assert assemble([START, BUST], None, Corrections(final_table="2")).final_hands == {"2"}
    assert not assemble([START], summary(entrants=6), Corrections(final_table="no")).final_hands


def test_cost_has_fees_reentries_and_rebuys_and_the_prize_has_bounties():
    result = summary(entries=2, extras=5, finishes=[Finish("Ann", 4, 30, 7.5)])
    tournament = assemble([START], result)
    assert (tournament.cost, tournament.prize, tournament.place) == (27, 37.5, 4)
