import re
import unicodedata

import pytest

from tests.damage import damaged
from tests.history.sites import dialect_samples as samples
from tests.history.sites.dialect_samples import ENDS, HANDS, IGNITION, PHH
from tests.history.sites.test_wpn import NEW
from tests.history.test_reading import GG, GG_SUMMARY, STARS, STARS_SUMMARY
from trainer.history.hands import files
from trainer.history.hands.hand import Hand
from trainer.history.hands.importing import import_text
from trainer.history.hands.reading import read_text
from trainer.history.hands.stored import pack, read_hands, store
from trainer.history.sites.transcript import BuyIn, Finish, Summary
from trainer.store.database import Database


def read(text, name="night.txt"):
    [item] = [each for each in read_text(text, name) if not isinstance(each, Summary)]
    return item


def ends(hand):
    return [seat.end for seat in hand.seats]


@pytest.mark.parametrize("site", HANDS)
def test_the_same_hand_reads_alike_from_every_site(site):
    hand = read(HANDS[site])
    assert (hand.site, hand.blinds, hand.ante, ends(hand)) == (site, (50, 100), 10, ENDS)
    assert (hand.hero_seat, hand.board, hand.seats[1].cards) == (0, "2c7dTsKh3c", "QsQc")
    assert hand.seats[0].cards in ("AhKd", "KdAh")
    assert [act[1:] for act in hand.acts[3:]] == [
        (1, "small blind", 50, False),
        (2, "big blind", 100, False),
        (0, "raise", 1490, True),
        (1, "call", 340, True),
        (2, "fold", 0, False),
    ]
    assert hand.time == ("" if site in ("forum", "phh", "owlpoker") else "2024-03-09T07:05:00")


def test_the_new_sites_can_share_a_file():
    texts = [text for site, text in HANDS.items() if site != "phh"]
    apart = [item for text in texts for item in read_text(text, "file")]
    assert list(read_text("\n".join(texts), "file")) == apart


@pytest.mark.parametrize("site", HANDS)
def test_a_damaged_hand_never_raises_and_never_makes_or_loses_chips(site):
    for copy in damaged(HANDS[site], 100):
        for hand in read_text(copy, "file"):
            if isinstance(hand, Hand):
                assert sum(ends(hand)) == pytest.approx(sum(seat.stack for seat in hand.seats))


@pytest.mark.parametrize(
    ("site", "old", "new", "reason"),
    [
        ("ignition", "HOLDEM", "OMAHA", "not no-limit"),
        ("ignition", "Turbo-", "Pot Limit-", "not no-limit"),
        ("ignition", "Tournament #90 ", "", "cash game"),
        ("coinpoker", "NLH", "PLO", "not no-limit"),
        ("coinpoker", "Tournament '₮5.50 Owl's Cup'", "Table", "cash game"),
        ("betonline", "Hold'em", "Hold'em Pot Limit", "not no-limit"),
        ("betonline", "Ann [Ah Kd]", "Ann [Ah Kd 4s 5s]", "not no-limit"),
        ("betonline", "Tournament #90: ", "", "cash game"),
        ("betclic", "Mode: Spin", "Mode: Cash Game", "cash game"),
        ("betclic", "NL Texas Hold'em", "PL Omaha", "not no-limit"),
        ("betclic", "Ann wins main pot of 910", "", "cut off"),
        ("unibet", ", Tournament #90, €4.65 + €0.35", "", "cash game"),
        ("forum", "5 Tournament", "$1 BB", "cash game"),
        ("forum", "SB calls", "BB calls", "out of turn"),
        ("forum", "SB calls", "SB shoves", "can't be read"),
        ("phh", '"NT"', '"FT"', "not no-limit"),
        ("phh", "p1 sm QsQc", "p1 sm ????", "doesn't say who won"),
        ("phh", "p2 f", "p2 pb", "can't be read"),
        ("phh", "players =", "finishing_stacks = [0, 1900, 2000]\nplayers =", "don't add up"),
        ("pokernow", "(1500)", "(1500.00)", "cash game"),
        ("pokernow", "No Limit Texas Hold'em", "Pot Limit Omaha Hi", "not no-limit"),
        ("owlpoker", '"tournament": true', '"tournament": false', "cash game"),
        ("owlpoker", '"NL"', '"PL"', "not no-limit"),
        ("owlpoker", '"Post SB"', '"Post Dead"', "can't be read"),
    ],
)
def test_what_cannot_be_used_is_skipped_with_the_reason(site, old, new, reason):
    assert reason in read(HANDS[site].replace(old, new)).reason


def test_another_game_in_phh_is_not_called_damage():
    assert read(PHH.replace('"NT"', '"PO"')).reason == "not no-limit hold'em"


@pytest.mark.parametrize("said", ["tosses in 25", "posts a time charge of 25", "antes up 25"])
@pytest.mark.parametrize(
    ("text", "speaker"),
    [(STARS, "Cyd: "), (GG, "Hero: "), (NEW, "Cy "), (IGNITION, "Big Blind : ")],
    ids=range(4),
)
def test_chips_moved_in_unknown_words_are_never_passed_over(text, speaker, said):
    assert "can't be read" in read(text.replace("*** HOLE", f"{speaker}{said}\n*** HOLE")).reason


CONVERTED = """\
PokerStars Hand #8:  Tournament #3, $0+$0 Hold'em No Limit - Level 1 (30/60) - 2024/03/09 07:05:00
Table 'Home' 3-max Seat #1 is the button
Seat 1: Ann (900 in chips)
Seat 2: Bob (900 in chips)
Seat 3: Cyd (900 in chips)
*** HOLE CARDS ***
Ann: posts an ante of 20
Bob: posts an ante of 20
Cyd: posts an ante of 20
Bob: posts small blind 30
Cyd: posts big blind 60
Ann: raises to 120
Bob: folds
Cyd: folds
Uncalled bet (60) returned to Ann
Ann collected 210 from pot
*** SUMMARY ***
Total pot 210 | Rake 0
"""
UNANTED = re.sub(r".* an ante .*\n", "", CONVERTED)


@pytest.mark.parametrize("text", [CONVERTED, UNANTED.replace("(30/60)", "(30/60(20))")])
def test_antes_that_equal_the_uncalled_bet_are_not_dropped(text):
    assert ends(read(text)) == [1030, 850, 820]


def test_a_hand_once_stored_without_its_antes_is_put_right_and_not_doubled(tmp_path):
    with Database.open(tmp_path / "hands.db") as database:
        store(database, [pack(read(UNANTED))], [])
        assert import_text(database, CONVERTED).added == 0
        assert [ends(hand) for hand in read_hands(database)] == [[1030, 850, 820]]


def test_accents_may_be_apart_from_their_letters():
    assert read(unicodedata.normalize("NFD", samples.PORTUGUESE)) == read(samples.PORTUGUESE)


def test_headings_may_have_lost_their_asterisks():
    assert read(STARS.replace("*", "")) == read(STARS)


@pytest.mark.parametrize(
    ("site", "old", "new"),
    [
        ("unibet", "wins 910", "wins main pot, 600\nAnn wins side pot #1, 310"),
        ("unibet", "Cyd folds", "Cyd folds\nUncalled bet returned to Ann[Unibet_00ff]: 1100"),
        ("betclic", "main pot of 910", "main pot of 600\nAnn wins 1st side pot of 310"),
        ("ignition", "Result 910", "Result-Side Pot 310\nDealer [ME] : Hand result 600"),
        ("coinpoker", "'90'", "‘90’"),
        ("phh", "# A home game", "```toml"),
        ("pokernow", "entry,at,order", "Friday's game\nEntry, At, Order"),
        ("ignition", "All-in(raise) 1490 to 1490", "Raises 1490"),
        ("betonline", "Total pot 910.00", "Total pot 310.00\nTotal pot 600.00"),
    ],
)
def test_a_sites_other_words_make_the_same_hand(site, old, new):
    assert old in HANDS[site]
    assert read(HANDS[site].replace(old, new)) == read(HANDS[site])


def test_results_are_read_from_the_hands():
    assert read(IGNITION).finishes == (Finish("Player 140", 3, 6.1),)
    assert read(samples.PORTUGUESE).finishes == (Finish("Bob", 3, 6.1),)
    assert read(samples.UNIBET).finishes == (Finish("Bob", 3, 1),)
    assert read(samples.BETCLIC).finishes == (Finish("Bob", 3, 0),)


def test_a_bust_with_no_place_wins_nothing():
    busted = CONVERTED.replace("*** SUMMARY", "Bob finished the tournament\n*** SUMMARY")
    assert read(busted).finishes == (Finish("Bob", None, 0),)


@pytest.mark.parametrize("site", [site for site in HANDS if site not in ("phh", "pokernow")])
def test_every_sites_long_file_is_cut_between_hands(site, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "BLOCK", 3000)
    (tmp_path / "long.txt").write_text(f"{HANDS[site]}\n" * 12, encoding="utf-8")
    texts = [piece.text for piece in files.pieces([tmp_path], lambda done: None)]
    found = [each for text in texts for each in read_text(text, "night.txt")]
    assert len(texts) > 1
    assert [each for each in found if not isinstance(each, Summary)] == [read(HANDS[site])] * 12


def test_buy_ins_come_from_the_header_the_title_or_the_files_name():
    assert read(samples.PORTUGUESE).buy_in == BuyIn(4.5, 0.5, 0, "USD")
    assert read(samples.COINPOKER).buy_in == BuyIn(5.5, 0, 0, "USDT")
    assert read(samples.COINPOKER.replace("₮5.50", "₮5,000 GTD")).buy_in is None
    hand = read(IGNITION, "HH20240309-070000 - 5 - MTT - Owl Cup - $1,000-$55 - HOLDEM - NL.txt")
    assert (hand.title, hand.buy_in) == ("Owl Cup", BuyIn(1000, 55, 0, "USD"))


def test_coinpoker_may_name_the_tournament_in_the_header():
    header = "Tournament #90, Owl Cup Hold'em No Limit (50/100 ante 10 play)"
    text = samples.COINPOKER.replace("NLH (50/100/10)", header)
    hand = read(text.replace("Tournament '₮5.50 Owl's Cup'", "Table"))
    assert (hand.tournament, hand.title, ends(hand)) == ("90", "Owl Cup", ENDS)


@pytest.mark.parametrize(("text", "pool"), [(samples.BETCLIC, 15), (samples.UNIBET, 10)])
def test_a_lotterys_hands_give_its_pool_once(text, pool):
    [summary] = [each for each in read_text(text + text, "file") if isinstance(each, Summary)]
    assert (summary.prize_pool, summary.entrants, summary.title[:4]) == (pool, 3, "Spin")


def test_a_unibet_summary_gives_every_prize():
    [summary] = read_text(samples.UNIBET_SUMMARY, "file")
    assert (summary.hero, summary.payouts, summary.buy_in.total) == ("Ann", (10,), 5)


@pytest.mark.parametrize(
    ("won", "last_line", "entries", "prize"),
    [
        ("0 chips", "You made 1 re-entries and received a total of 0 chips.", 2, 0),
        ("$0 Entry$7.25", "You have re-entered 3 times, and have advanced to Day2.", 4, 7.25),
        ("$1,050 Entry", "You have re-entered 1 time, and have advanced to Day2.", 2, 1050),
        ("52,000 chips", "", 1, None),
        ("$1M Main Event seat", "", 1, None),
    ],
)
def test_a_ggpoker_summary_counts_entries_and_stated_prices(won, last_line, entries, prize):
    [summary] = read_text(f"{GG_SUMMARY.partition('$1,050')[0]}{won}\n{last_line}\n", "file")
    assert (summary.entries, summary.finishes[0].prize) == (entries, prize)


def test_each_of_the_heros_places_in_a_pokerstars_summary_is_an_entry():
    [summary] = read_text(re.sub(r"You made 1 .*", "", STARS_SUMMARY), "file")
    assert summary.entries == 2


def heads_up_at_ignition(stack, play, pot):
    return read(
        f"{IGNITION.splitlines()[0]}\nSeat 1: Big Blind ({stack} in chips)\n"
        f"Seat 2: Dealer [ME] (900 in chips)\n{play}\nBig Blind : Hand Result {pot}\n"
        f"*** SUMMARY ***\nTotal Pot({pot})\n"
    )


def test_an_ignition_all_in_before_the_deal_is_an_ante_or_a_blind():
    ante = "Big Blind : All-in 4\nDealer [ME] : Ante chip 10\n"
    back = "Dealer [ME] : Return uncalled portion of bet 6\n*** HOLE CARDS ***"
    hand = heads_up_at_ignition(4, ante + back, 8)
    assert (ends(hand), hand.acts[0].verb, hand.positions[1]) == ([896, 8], "ante", "BB")
    blind = "Dealer [ME] : Small Blind 50\nBig Blind : All-in 70\n*** HOLE CARDS ***\n"
    hand = heads_up_at_ignition(70, blind + "Dealer [ME] : Call 20", 140)
    assert (ends(hand), hand.acts[1].verb) == ([830, 140], "big blind")


def test_ignitions_seats_are_in_the_order_listed_whatever_their_numbers():
    hand = read(IGNITION.replace("Seat 31", "Seat 100"))
    assert [seat.name for seat in hand.seats] == ["Hero", "Player 140", "Player 7"]


@pytest.mark.parametrize(
    "card", ["[{rank}{s}]", ":{rank}{s}", "{rank} :{suit}:", "{rank}[img]a/{suit}.gif[/img]"]
)
def test_each_forum_draws_cards_its_own_way(card):
    def drawn(found):
        return card.format(rank=found[1].replace("10", "T"), suit=found[2], s=found[2][0])

    assert read(re.sub(r"(\w+):(\w+):", drawn, samples.FORUM)) == read(samples.FORUM)


def test_the_cards_decide_a_forum_hand_that_has_no_outcome():
    assert read(samples.FORUM.partition("Outcome")[0]) == read(samples.FORUM)


def test_phh_side_pots_ties_and_mucks_are_settled_by_the_cards():
    three_way = PHH.replace('"p2 f"', '"p2 cc", "p2 sm AsKs"')
    assert ends(read(three_way)) == [1700, 0, 2200]
    assert ends(read(three_way.replace("QsQc", "7h7s"))) == [1100, 1200, 1600]
    assert ends(read(three_way.replace("sm AsKs", "sm"))) == [3400, 0, 500]


def test_heads_up_phh_lists_the_posts_the_other_way_round():
    text = (
        "variant = 'NT'\nantes = [0, 20]\nblinds_or_straddles = [10, 20]\n"
        "starting_stacks = [300, 500]\nactions = ['p2 cbr 60', 'p1 f']\n"
    )
    first, second = read_text(f"[1]\n{text}\n[2]\n{text.replace('300', '400')}", "all.phhs")
    assert (first.bb_ante, ends(first), ends(second)) == (20, [540, 260], [540, 360])


def test_an_open_hand_history_raise_may_be_the_total():
    limp = samples.OHH.replace('"amount": 1490', '"amount": 100').replace('"Raise"', '"Call"')
    text = limp.replace('"Call", "amount": 340', '"Raise", "amount": 390')
    text = text.replace('2, "action": "Fold"', '2, "action": "Fold"}, {"player_id": 0, '
                        '"action": "Call", "amount": 290}, {"action": "Sits Down"')  # fmt: skip
    assert ends(read(text)) == ENDS


def test_a_pokernow_log_names_no_hero_until_he_shows_his_cards():
    hidden = read(samples.POKERNOW.replace("shows a K♦, A♥", "shows a K♦"))
    assert (hidden.hero, ends(hidden)) == (None, ENDS)


def test_a_pokernow_log_may_be_oldest_first_and_saved_with_semicolons():
    heading, *rows = samples.POKERNOW.splitlines()
    text = "\n".join([heading.replace(",", ";"), *reversed(rows)])
    assert read(text.replace('",2024', '";2024').replace("Z,", "Z;")) == read(samples.POKERNOW)


def test_a_short_big_blind_at_pokernow_takes_the_level_from_the_log():
    log = samples.pokernow(
        "The game's small blind was changed from 10 to 40.",
        "The game's big blind was changed from 20 to 100.",
        "-- starting hand #1 (No Limit Texas Hold'em) (dead button) --",
        "Player stacks: #1 Ann (500) | #2 Bob (70)",
        "Ann posts a small blind of 40",
        "Bob posts a big blind of 70 and go all in",
        "Ann folds",
        "Bob collected 110 from pot",
        "-- ending hand #1 --",
    )
    assert read(log).blinds == (40, 100)
