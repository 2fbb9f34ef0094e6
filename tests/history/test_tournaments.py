from dataclasses import replace

import pytest

from tests.history.played import played
from trainer.history.sites.transcript import BuyIn, Finish, Summary
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.summaries import fullest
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
    results = (Finish("P1", 1, 33), Finish("P2", 2, 27), Finish("Ann", 3, 0))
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


def test_busting_and_sitting_down_again_is_another_entry():
    hands = [BUST, replace(START, id="3"), replace(BUST, id="4", finishes=(Finish("Ann", 412, 0),))]
    tournament = assemble(hands)
    assert (tournament.entries, tournament.cost, tournament.place) == (2, 22, 412)
    assert assemble(hands, summary(entries=3)).cost == 33
    assert assemble(hands, summary(extras=10)).cost == 21
    assert assemble([START, BUST]).cost == 11


def test_a_lost_entry_is_not_the_result_of_the_next():
    lost, again = replace(BUST, finishes=(Finish("Ann", 900, 0),)), replace(START, id="3")
    playing = assemble([lost, again])
    assert (playing.cost, playing.place, playing.prize) == (22, None, None)
    ticket = assemble([lost, replace(again, finishes=(Finish("Ann", 1, None),))])
    assert (ticket.place, ticket.prize) == (1, None)


@pytest.mark.parametrize(("winner", "prize"), [("Ann", None), ("Bob", 0)])
def test_a_ticket_with_no_price_is_not_taken_for_the_buy_ins(winner, prize):
    others = [Finish(name, 2, 0) for name in {"Ann", "Bob"} - {winner}]
    spin = summary(entrants=3, buy_in=BuyIn(4, 1), finishes=[Finish(winner, 1, None), *others])
    tournament = assemble([], spin)
    assert (tournament.payouts, tournament.prize) == (None, prize)
    assert assemble([], spin, Corrections(Payouts((109,), True))).prize == (
        109 if prize is None else 0
    )


def test_a_ticket_below_the_cash_prizes_leaves_the_payouts_unknown():
    results = (Finish("P1", 1, 33), Finish("Ann", 2, None), Finish("P2", 3, 0))
    tournament = assemble([replace(BUST, finishes=results)])
    assert (tournament.payouts, tournament.prize) == (None, None)


@pytest.mark.parametrize(
    ("site", "entrants", "paid"),
    [("pokerstars", 18, 4), ("winamax", 18, 0), ("pokerstars", 45, 0), ("winamax", 9, 3)],
)
def test_several_tables_are_guessed_only_where_the_sites_prizes_are_known(site, entrants, paid):
    final = played((750 * entrants,) * 2, "fold", site=site)
    tournament = assemble([final], summary(entrants=entrants, starting_stack=1500))
    assert len(tournament.payouts or ()) == paid


def test_of_two_summaries_the_one_that_says_more_counts():
    early, late = summary(), replace(summary(finishes=[Finish("Ann", 2, 9)]), hero=None)
    assert assemble([], fullest([early, late])).prize == 9
    assert fullest([early, summary(entries=3), early]).entries == 3


@pytest.mark.parametrize(
    ("site", "finish", "cashed"),
    [
        ("pokerstars", Finish("Ann", 40, 0, 15), False),
        ("pokerstars", Finish("Ann", 4, 30, 15), True),
        ("ggpoker", Finish("Ann", 40, 15), None),
        ("ggpoker", Finish("Ann", 40, 0), False),
    ],
)
def test_bounties_alone_are_not_a_finish_in_the_money(site, finish, cashed):
    result = replace(summary(buy_in=BuyIn(5, 1, 5), finishes=[finish]), site=site)
    assert assemble([], result).cashed is cashed


def test_no_pool_is_made_of_buy_ins_that_hide_their_fee():
    hand = replace(START, site="coinpoker", buy_in=BuyIn(11))
    assert assemble([hand], summary(entrants=6)).prize_pool is None
    assert assemble([hand], summary(entrants=6), Corrections(buy_in=BuyIn(10, 1))).prize_pool == 60
