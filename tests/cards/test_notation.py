import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.cards.hands import HANDS
from trainer.cards.notation import hands_text


def text_of(weights):
    return hands_text(weights.get(hand, 0) for hand in HANDS)


@pytest.mark.parametrize(
    ("hands", "text"),
    [
        ("", ""),
        ("AA", "AA"),
        ("AA KK QQ 99 88 22", "QQ+, 99-88, 22"),
        ("AKs AQs A5s A4s A3s AKo KQs KJs 32o", "AQs+, A5s-A3s, AKo, KJs+, 32o"),
    ],
)
def test_runs_of_hands_are_written_as_players_write_them(hands, text):
    assert text_of(dict.fromkeys(hands.split(), 1)) == text


def test_every_hand_is_random():
    assert hands_text([1] * 169) == "random"
    assert hands_text([0.5] * 169) == "random:0.5"


def test_weights_are_rounded_and_part_a_run():
    weights = {"AA": 0.999, "KK": 1, "QQ": 0.501, "JJ": 0.5, "TT": 0.004}
    assert text_of(weights) == "KK+, QQ-JJ:0.5"


@given(st.sets(st.sampled_from(HANDS), min_size=1, max_size=160))
def test_eval7_reads_the_text_back_as_the_same_hands(hands):
    eval7 = pytest.importorskip("eval7")
    text = text_of(dict.fromkeys(hands, 1))
    read = [cards for cards, _ in eval7.HandRange(text.replace(" ", "")).hands]
    names = set()
    for cards in read:
        low, high = sorted(cards, key=lambda card: card.rank)
        suits = "" if low.rank == high.rank else "s" if low.suit == high.suit else "o"
        names.add(str(high)[0] + str(low)[0] + suits)
    assert names == hands
    assert len(read) == sum({"": 6, "s": 4, "o": 12}[hand[2:]] for hand in hands)
