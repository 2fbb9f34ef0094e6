import random

import pytest

from tests.history.sites import prose_samples as samples
from tests.history.sites.prose_samples import PARTY, only, read
from trainer.history.hands.hand import Hand

HANDS = ["WINAMAX", "POKER888", "PARTY", "PARTY_EXPORT"]


@pytest.mark.parametrize(
    "notice",
    [
        "Uma: Wes folds",
        "Wes: he calls [500] with that?",
        "Wes will be using his time bank for this hand.",
        "Xan has joined the table.",
        "Uma wins $5 USD bounty for eliminating Vic",
        "Wes has rebought and received 1,500 chips",
        ">You have options at Table 9 Table!.",
    ],
)
def test_chat_and_notices_change_nothing(notice):
    assert only(PARTY.replace("Wes folds", f"{notice}\nWes folds")) == only(PARTY)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Wes posts dead blind [100 + 200]", "can't be read"),
        ("Xan calls [1,200]", "Xan acts but has no seat"),
    ],
)
def test_a_line_that_moves_chips_is_never_passed_over(line, reason):
    assert reason in only(PARTY.replace("Wes folds", f"{line}\nWes folds")).reason


def test_chips_moved_in_unknown_words_fail_the_ledger():
    text = PARTY.replace("Vic is all-In  [2,350]", "Vic shoves [2,350]")
    assert only(text).reason.startswith("hand 880001: ")


@pytest.mark.parametrize("name", HANDS)
def test_a_cut_off_hand_does_not_stop_the_next(name):
    text = getattr(samples, name)
    skipped, hand = read(text[: len(text) // 2] + text)
    assert skipped.where.startswith("file.txt:")
    assert hand == only(text)


@pytest.mark.parametrize("name", HANDS)
def test_indented_and_double_spaced_text_reads_the_same(name):
    text = getattr(samples, name)
    assert only(text.replace("\n", " \n\n  ")) == only(text)


@pytest.mark.parametrize("name", [*HANDS, "WINAMAX_SUMMARY", "POKER888_SUMMARY"])
def test_damaged_text_never_raises_and_never_loses_chips(name):
    rng = random.Random(name)
    original = getattr(samples, name)
    scraps = ["", "", "\n", " ", "9" * 400, "²", "(", "]", "/", ",", "-", "0", "k", "\0", ":"]
    for _ in range(400):
        text = original
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(scraps) + text[at + rng.choice([0, 1, 3, 40]) :]
        for item in read(text):
            if isinstance(item, Hand):
                before = sum(player.stack for player in item.seats)
                assert sum(player.end for player in item.seats) == pytest.approx(before)
