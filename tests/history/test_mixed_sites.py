from itertools import permutations

import pytest

from tests.history.histories import stars_hands
from tests.history.sites.prose_samples import PARTY, WINAMAX
from trainer.history.reading import read_text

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
