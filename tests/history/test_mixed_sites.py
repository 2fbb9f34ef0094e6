import json
from itertools import permutations

import pytest

from tests.history.histories import stars_hands
from tests.history.sites.prose_samples import PARTY, WINAMAX
from tests.history.sites.test_wpn import NEW, ots
from trainer.history.hands.hand import Hand
from trainer.history.hands.reading import read_text
from trainer.history.sites.transcript import Summary

STARS = stars_hands([1])


@pytest.mark.parametrize("texts", list(permutations([STARS, WINAMAX, PARTY])))
def test_the_hands_of_several_sites_in_one_file_are_all_read(texts):
    apart = [hand for text in texts for hand in read_text(text, "file")]
    assert len({hand.site for hand in apart}) == 3
    assert list(read_text("\n".join(texts), "file")) == apart


def test_a_skipped_hand_of_the_second_site_has_its_line_in_the_file():
    _, skipped = read_text(STARS + WINAMAX[:300], "file")
    assert skipped.where == f"file:{len(STARS.splitlines()) + 1}"


def test_another_sites_name_in_chat_does_not_split_a_hand():
    chatty = STARS.replace("*** HOLE", 'Ann said, "Winamax Poker - is better"\n*** HOLE')
    assert list(read_text(chatty, "file")) == list(read_text(STARS, "file"))


OTS = ots(14, 7, 0).replace("P2", 'a}\\"b')
PRETTY = json.dumps(json.loads(ots(21, 0, 0)), indent=2)


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("texts", list(permutations([OTS, PRETTY, NEW, STARS], 3)))
def test_an_ots_summary_joined_to_other_text_loses_nothing(texts, gap):
    apart = [item for text in texts for item in read_text(text, "file")]
    assert [type(item) for item in apart if type(item) not in (Hand, Summary)] == []
    assert list(read_text(gap.join(texts), "file")) == apart


def test_what_follows_an_ots_summary_is_read_or_reported():
    skipped, hand = read_text(f"{OTS[:150]}\n{STARS}", "file")
    assert ("cut off" in skipped.reason, hand.id) == (True, "7001")
    _, skipped = read_text(f"{OTS}\nmy notes", "file")
    assert skipped.reason.startswith("not a hand history")


@pytest.mark.parametrize("text", [STARS, WINAMAX, PARTY, NEW])
def test_a_terminals_colours_are_no_part_of_a_history(text):
    coloured = "".join(f"\x1b[1;32m{line}\x1b[0m\x1b[K\n" for line in text.splitlines())
    assert list(read_text(coloured, "file")) == list(read_text(text, "file"))
