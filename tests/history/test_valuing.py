from dataclasses import replace

import pytest

from tests.history.played import PRIZES, final_table, played
from trainer.errors import InputError
from trainer.history.hands.stored import pack, store
from trainer.history.review.faced import find_decisions
from trainer.history.sites.transcript import BuyIn, Finish, Flag, Summary
from trainer.history.tournaments.bounties import Bounties
from trainer.history.tournaments.correcting import correct, read_model
from trainer.history.tournaments.listing import read_tournaments
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.tournament import assemble
from trainer.history.tournaments.valuing import field_text
from trainer.store.database import Database

MONEY = Payouts((40, 20), True)
PLAIN = played((2000, 2400, 1600), "fold")
KNOCKOUT = replace(PLAIN, buy_in=BuyIn(10, 1, 5, "USD"))


def showing(*bounties, **fields):
    seats = (seat._replace(bounty=head) for seat, head in zip(PLAIN.seats, bounties, strict=True))
    return replace(KNOCKOUT, seats=tuple(seats), **fields)


def faced(tournament, fgs="", **typed):
    return next(find_decisions(read_model(typed, fgs)(tournament), tournament.hands[0], 15))


@pytest.mark.parametrize(
    ("hand", "bounties", "progressive", "guessed"),
    [
        (KNOCKOUT, (5, 5, 5), False, True),
        (replace(KNOCKOUT, finishes=(Finish("P1", None, None, 5),)), (5, 5, 5), False, False),
        (showing(5, 7.5, 10), (5, 7.5, 10), True, False),
        (showing(5, 5, 5), (5, 5, 5), True, True),
        (showing(5, 7.5, 5, sitting_out=(900,)), (5, 7.5, 5, 5.833333), True, False),
    ],
)
def test_bounties_come_from_the_seats_or_the_buy_in(hand, bounties, progressive, guessed):
    tournament = final_table(hand, payouts=MONEY)
    spot = faced(tournament).spot
    assert (spot.bounties, spot.progressive) == (bounties, progressive)
    assert ("a guess" in Bounties(tournament).text()) == guessed


def test_progressive_bounties_that_are_not_shown_grow_with_the_stacks():
    summary = Summary("ggpoker", "77", entrants=12, starting_stack=500)
    found = faced(assemble([replace(KNOCKOUT, site="ggpoker")], summary, given=MONEY))
    # A quarter of the field is left, so the average head has doubled.
    assert found.spot.bounties == (10, 11, 9)
    assert (found.spot.progressive, found.estimated) == (True, ("bounties",))


def test_a_bounty_in_the_fee_is_what_the_pool_lacks():
    paid, flags = BuyIn(7, 3, 0, "EUR"), (Flag.BOUNTY,)
    summary = Summary("winamax", "77", buy_in=paid, entrants=3, prize_pool=21, flags=flags)
    assert faced(assemble([replace(PLAIN, buy_in=paid)], summary)).spot.bounties == (2, 2, 2)


def test_mystery_bounties_are_won_only_late():
    summary = Summary("ggpoker", "77", entrants=18, prize_pool=270, starting_stack=1000)
    hand = replace(KNOCKOUT, site="ggpoker", title="Mystery Battle Royale", table_size=5)
    short = replace(hand, seats=tuple(seat._replace(stack=seat.stack / 2) for seat in hand.seats))
    early, late = (faced(assemble([each], summary)).spot for each in (short, hand))
    assert early.payouts == late.payouts == pytest.approx((80, 60, 40))
    assert (early.bounties[:3], sum(early.bounties)) == ((0, 0, 0), pytest.approx(90))
    assert late.bounties == (10,) * 9


def test_early_in_a_large_knockout_a_bounty_is_worth_the_chips_that_it_would_buy():
    found = faced(assemble([KNOCKOUT], Summary("pokerstars", "77", entrants=900)))
    assert (found.in_chips, found.spot.bounties) == (True, (1000, 1000, 1000))


def test_beside_shares_of_a_known_pool_bounties_are_shares_too():
    summary = Summary("pokerstars", "77", prize_pool=50)
    tournament = assemble([KNOCKOUT], summary, given=PRIZES, final_table=True)
    assert faced(tournament).spot.bounties == (10, 10, 10)


def test_a_field_brings_in_prizes_past_the_tenth_and_keeps_the_average():
    tournament = assemble([PLAIN], given=Payouts(tuple(range(30, 10, -1)), True))
    spot = faced(tournament, players_left="21", average_stack="3k").spot
    assert (spot.players, spot.chips) == (21, pytest.approx(63_000))
    assert spot.prizes[-2:] == (11, 0)
    assert "makes 500 chips" in faced(tournament, players_left="5", average_stack="100").reason


def test_a_field_is_not_used_at_a_final_table_and_that_is_said():
    tournament = read_model({"field": "900"})(final_table(PLAIN))
    assert not faced(tournament).spot.field
    assert "not used" in field_text(tournament)


def test_future_hands_are_used_within_the_limits_and_explained_past_them():
    assert faced(final_table(PLAIN), "2").spot.fgs == 2
    found = faced(final_table(played((2000,) * 7, "fold")), "1")
    assert found.spot.fgs == 0
    assert "the limit for 7 players is 0" in found.notes[0]
    limp = faced(final_table(played((2000,) * 3, "call 200")), "1")
    assert (limp.spot.fgs, limp.menu.raises) == (0, True)
    assert "without future hands" in limp.notes[0]


@pytest.mark.parametrize(
    ("typed", "fgs"),
    [
        ({"players_left": "40"}, ""),
        ({"players_left": "4.5", "average_stack": "9"}, ""),
        ({"field": "900", "players_left": "40", "average_stack": "9"}, ""),
        ({"field": "900,0"}, ""),
        ({"field": "900"}, "1"),
        ({"knockouts": "big"}, ""),
        ({}, "7"),
    ],
)
def test_a_model_that_makes_no_sense_is_refused(typed, fgs):
    with pytest.raises(InputError):
        read_model(typed, fgs)


def test_a_corrected_field_is_kept_replaced_and_taken_back():
    with Database.open() as database:
        store(database, [pack(PLAIN)], [])

        def after(**typed):
            correct(database, read_tournaments(database)[0], typed)
            return faced(read_tournaments(database)[0])

        assert after(payouts="50,30,20", field="9k 4k").spot.field == (9000, 4000)
        assert after(players_left="4", average_stack="2000").spot.field == (2000,)
        assert "other tables" in after(field="auto").notes[0]
