"""Results that were once silently wrong, and what is done about those already stored."""

import json
from dataclasses import replace

import pytest

from tests.history.played import played
from tests.history.sites.dialect_samples import OHH, PHH
from tests.history.sites.test_layouts import ots
from tests.history.test_reading import STARS, STARS_SUMMARY, read
from tests.store.samples import sql
from trainer.history.hands.importing import import_text
from trainer.history.hands.stored import oldest_first, pack, read_hands, store
from trainer.history.sites.common import fingerprint
from trainer.history.sites.transcript import BuyIn, Finish, Flag, Summary
from trainer.history.tournaments.listing import list_tournaments
from trainer.history.tournaments.stored import save_corrections
from trainer.history.tournaments.summaries import fullest
from trainer.history.tournaments.tournament import Corrections, assemble
from trainer.history.winnings.report import missing
from trainer.history.winnings.totals import ONE_SIDED, Luck, Winnings
from trainer.store.database import Database

BUST = played((2000, 3000, 4000), "raise 2000", ends=(0, 2900, 6100), id="2")
ALIVE = played((2100, 3000, 3900), "fold", ends=(2000, 3000, 4000), id="1")


@pytest.fixture
def database():
    with Database.open() as database:
        yield database


def listed(database):
    return {each.tournament.key: each.tournament for each in list_tournaments(database)}


def spin(number, won, price=10):
    ends = (9000, 0, 0) if won else (0, 0, 9000)
    facts = {"site": "winamax", "title": "Expresso", "buy_in": BuyIn(price, 0, 0, "EUR")}
    return replace(played((3000,) * 3, "raise 3000", ends=ends, **facts), tournament=str(number))


def totals(*tournaments):
    return Winnings(Luck(each, [], {}) for each in tournaments)


def test_losses_are_not_totalled_where_wins_have_no_price():
    lost, cheaper, won = (assemble([each]) for each in (spin(1, 0), spin(2, 0, 5), spin(3, 1)))
    known = Summary("winamax", "4", hero="Ann", prize_pool=40, finishes=[Finish("Ann", 1, 40)])
    winnings = totals(lost, cheaper, won, assemble([spin(4, 1)], known))
    [series] = winnings.series
    assert (series.actual[-1], len(series.left_out)) == (30, 3)
    assert "3 more, which cost 25.00" in missing(series)
    assert [each.reason for each in winnings.incomplete].count(ONE_SIDED) == 2
    assert totals(lost, cheaper).series[0].actual[-1] == -15
    typed = assemble([spin(3, 1)], None, Corrections(prize=20))
    assert totals(lost, cheaper, typed).series[0].actual[-1] == -5


def test_spins_for_a_ticket_with_no_price_are_left_out_won_or_lost_and_the_others_stay():
    def summary(winner, prize, price):
        losers = [Finish(name, 2, 0) for name in {"Ann", "Bob", "Cyd"} - {winner}]
        finishes = [Finish(winner, 1, prize), *losers]
        return Summary("pokerstars", "1", hero="Ann", buy_in=BuyIn(price), finishes=finishes)

    games = [("Ann", None, 5), ("Bob", None, 3), ("Ann", 10, 5), ("Bob", 10, 5)]
    [series] = totals(*(assemble([], summary(*game)) for game in games)).series
    assert (series.actual, len(series.left_out)) == ([0, 5, 0], 2)


def test_a_cash_hand_that_was_taken_for_a_tournament_goes_when_read_again(database):
    import_text(database, PHH)
    import_text(database, PHH + 'currency = "USD"')
    assert not listed(database)


def test_a_file_that_stops_short_leaves_the_others_counted():
    lost = assemble([replace(BUST, finishes=(Finish("Ann", 50, 0),))])
    assert totals(lost, assemble([ALIVE])).series[0].actual[-1] == -11


@pytest.mark.parametrize(("place", "prize"), [(16, 0), (1, None)])
def test_wpn_gives_the_heros_prize_when_he_busts(place, prize):
    summary = Summary("wpn", "77", finishes=[Finish("Ann", place, None)])
    assert assemble([BUST], summary).prize == prize


def test_a_summary_that_names_no_hero_is_read_by_the_sites_other_tournaments(database):
    import_text(database, STARS_SUMMARY.partition("You finished")[0].replace("#77", "#78"))
    assert listed(database)["pokerstars/78"].prize is None
    import_text(database, STARS)
    assert listed(database)["pokerstars/78"].prize == 5.6


def test_a_bust_with_no_place_wins_nothing():
    [summary] = read(STARS_SUMMARY.replace("in 2nd place", "the tournament (eliminated)"))
    assert assemble([], summary).prize == 0


def test_prizes_keep_their_own_currency():
    [summary] = read(STARS_SUMMARY.replace("$4.00/$1.00 USD", "100 FPP"))
    tournament = assemble([], summary)
    assert (tournament.currency, tournament.payouts_text[:6]) == ("FPP", "$10.40")


@pytest.mark.parametrize(
    ("parts", "title", "cost"),
    [
        ((125, 0.02, 105), "Royale $0.25", 0.25),
        ((125, 0.02, 105), "Royale", 0.25),
        ((0.25, 0, 0), "Step to $250", 0.25),
        ((500, 0, 0), "Royale", None),
    ],
)
def test_a_buy_in_is_checked_against_the_title_and_the_pool(parts, title, cost):
    summary = Summary("ggpoker", "1", "", title, "Hero", BuyIn(*parts, "USD"), 1, 0, 18, 4.14)
    assert assemble([], fullest([summary])).cost == cost


def test_the_order_of_play_survives_the_clocks_going_back():
    first, last = replace(ALIVE, time="2026-10-25T02:59:00"), replace(BUST, time="2026-10-25T02:00")
    assert oldest_first([last, first]) == [first, last]
    # Ids that don't count up are no reason to leave the clock.
    first, last = replace(ALIVE, id="9"), replace(BUST, time="2024-03-01T20:01:00")
    assert oldest_first([last, first]) == [first, last]


def test_chips_in_reserve_are_no_re_entry():
    hands = [replace(hand, title="Owl All-in or Fold") for hand in (BUST, replace(ALIVE, id="3"))]
    assert assemble(hands).entries == 1


@pytest.mark.parametrize(
    ("title", "flags", "has_bounties"),
    [
        ("Saturday KO", (), True),
        ("$10 Satellite to Mystery Bounty", (), False),
        ("Bounty Main, Step 2", (), False),
        ("Kill the Owl", (Flag.BOUNTY,), True),
    ],
)
def test_a_satellite_to_a_knockout_is_not_one(title, flags, has_bounties):
    assert assemble([], Summary("x", "1", title=title, flags=flags)).has_bounties == has_bounties


def test_chico_hands_that_were_merged_are_parted_with_their_correction(database):
    texts = [STARS.replace("#77,", f"#916-{n}abc,").replace("#501", f"#50{n}") for n in (1, 2)]
    as_once_read = [
        replace(hand, site="pokerstars", tournament="916", title=f"{n}abc, {hand.title}")
        for n, [hand] in enumerate(map(read, texts), 1)
    ]
    store(database, [pack(replace(hand, buy_in=BuyIn(1))) for hand in as_once_read], [])
    save_corrections(database, "pokerstars", "916", Corrections(prize=7), regrade=False)
    found = {key: (each.cost, each.prize) for key, each in listed(database).items()}
    assert found == {"chico/916-1abc": (8, None), "chico/916-2abc": (8, 7)}
    assert import_text(database, "\n".join(texts)).added == 0


def test_a_weekly_event_that_was_merged_is_parted(database):
    texts = [
        f'{PHH}event = "Weekly"\nyear = 2025\nmonth = 3\nday = {n}\nhand = {n}' for n in (2, 9)
    ]
    merged = [replace(read(text)[0], tournament=fingerprint("Weekly")) for text in texts]
    store(database, [*map(pack, merged)], [])
    assert sum(import_text(database, text).added for text in texts) == 0
    assert len(listed(database)) == 2


def test_a_summary_that_was_filed_under_wpn_joins_its_hands(database):
    [hand] = import_text(database, OHH).hands
    record = ots(tournament_number=hand.tournament, start_date_utc=hand.time)
    old = vars(read(json.dumps(record))[0]) | {"site": "wpn"}
    del old["flags"]
    row = f"'wpn', '{hand.tournament}', '1', '{json.dumps(old)}'"
    sql(database.path, f"INSERT INTO summaries VALUES ({row})")
    save_corrections(database, "wpn", hand.tournament, Corrections(place=3, prize=9), regrade=False)
    save_corrections(database, hand.site, hand.tournament, Corrections(place=2), regrade=False)
    [tournament] = listed(database).values()
    assert (tournament.site, tournament.prize_pool) == ("owlpoker", 15)
    assert tournament.corrections == Corrections(place=2, prize=9)


def test_a_hand_that_is_read_again_replaces_the_old_reading(database):
    [hand] = read(STARS)
    unpriced = replace(hand, finishes=(hand.finishes[0], Finish("Bob", 4, None)))
    misdivided = replace(hand, seats=tuple(seat._replace(end=1300) for seat in hand.seats))
    for old in (unpriced, misdivided):
        sql(database.path, "DELETE FROM hands")
        store(database, [pack(old)], [])
        assert import_text(database, STARS).added == 0
        assert read_hands(database) == [hand]
