import pytest

from tests.history.histories import IPOKER_HEADING, ipoker_game
from trainer.history.hands.reading import read_text
from trainer.history.sites.transcript import BuyIn, Finish

SESSION = IPOKER_HEADING + ipoker_game(1)


def read(text):
    return list(read_text(text, "owl.xml"))


def test_actions_are_played_by_number_and_the_uncalled_bet_is_inside_the_win():
    _, hand = read(SESSION)
    assert (hand.tournament, hand.hero, hand.blinds) == ("660011223", "R&B", (50, 100))
    assert [seat[:4] for seat in hand.seats] == [
        ("R&B", 2400, 3900, "ThTd"),
        ("Ida", 1500, 0, "As4c"),
    ]
    assert [act.added for act in hand.acts] == [50, 100, 250, 800, 2100, 600]
    assert (hand.time, hand.board) == ("2021-05-09T21:05:30", "2d9cKs6hJc")


def test_the_heading_is_a_summary_with_what_was_paid_for_rebuys():
    summary, _ = read(SESSION)
    assert (summary.buy_in, summary.extras) == (BuyIn(4.5, 0.5, 0, "EUR"), 4.5)
    assert (summary.time, summary.finishes) == ("2021-05-09T21:04:00", [Finish("R&B", 2, 13.5)])


def test_a_file_cut_short_loses_only_its_last_hand():
    _, hand, skipped = read(SESSION + ipoker_game(2)[:400])
    assert hand.id == "1"
    assert skipped == ("owl.xml:24", "the hand is cut off")


def test_a_declared_entity_is_never_expanded():
    declared = '<!DOCTYPE session [<!ENTITY who "Expanded">]>\n<session'
    *_, hand = read(SESSION.replace("<session", declared).replace("Ida", "&who;"))
    assert hand.seats[1].name == "&who;"


def test_a_big_blind_posted_short_does_not_lower_the_level():
    short = ipoker_game(2).partition('<round no="1">')[0] + "</game>"
    short = short.replace('chips="1.500"', 'chips="30"').replace('sum="100"', 'sum="30"')
    *_, hand = read(IPOKER_HEADING + short.replace("3.900", "80"))
    assert hand.blinds == (50, 100)
    assert [seat.end for seat in hand.seats] == [2430, 0]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("Holdem NL", "Omaha PL", "not no-limit"),
        ('win="3.900"', 'win="3.950"', "don't add up"),
        ('type="7"', 'type="77"', "unknown type"),
        (' chips="1.500"', "", "chips"),
    ],
)
def test_what_cannot_be_trusted_is_skipped(old, new, reason):
    assert reason in read(SESSION.replace(old, new))[-1].reason


def test_a_session_with_no_tournament_is_a_cash_game():
    heading = IPOKER_HEADING.partition("<tournamentname>")[0]
    (skipped,) = read(heading + ipoker_game(1))
    assert "cash game" in skipped.reason
