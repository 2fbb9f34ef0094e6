import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.cards.ranges import Range
from trainer.errors import InputError


@pytest.mark.parametrize(
    ("text", "combos", "canonical"),
    [
        ("22+", 78, "22+"),
        ("A2s+", 48, "A2s+"),
        ("T9s-65s", 20, "T9s, 98s, 87s, 76s, 65s"),
        ("55 – qq", 48, "QQ-55"),
        ("A3o-A5o", 36, "A5o-A3o"),
        ("Kx+", 368, "A2s+, A2o+, K2s+, K2o+"),
        ("Qxs", 40, "Q2s+"),
        ("kh ah", 1, "AhKh"),
        ("A♠K♦;AcAs", 2, "AsAc, AsKd"),
        ("AhTh+", 4, "AhKh, AhQh, AhJh, AhTh"),
        ("AKs:0.5", 2, "AKs:0.5"),
        ("AKS:50%", 2, "AKs:0.5"),
        ("[25]AA, KK[/25], QQ", 9, "KK+:0.25, QQ"),
        ("random", 1326, "random"),
        ("Any two", 1326, "random"),
        ("100%", 1326, "random"),
        ("A10s\n1010", 10, "TT, ATs"),
        ("KA", 16, "AKs, AKo"),
        ("JJ+, QQ+, AsAh,", 24, "JJ+"),
        ("KK+ AA:0.5", 9, "AA:0.5, KK"),
        ("{ JJ+, AKs }", 28, "JJ+, AKs"),
        ("5.9%, 88+ AJs+ AQo+", 78, "88+, AJs+, AQo+"),
        ("1%, 72o", 24, "KK+, 72o"),
        ("32.6%, 22+ Ax K5s+", 302, "22+, A2s+, A2o+, K5s+"),
        ("6%, 88+ AJs+ AQo+", 78, "88+, AJs+, AQo+"),
        ("88+ AJs+ AQo+ 5.9%", 78, "88+, AJs+, AQo+"),
        ("top 0.9%, 72o 32s", 28, "KK+, 72o, 32s"),
        ("11.5%, JJ-22 AQs-A2s", 104, "JJ-22, AQs-A2s"),
        ("2%, 22+", 78, "22+"),
        ("2%, AA:0.5", 21, "AA:0.5, KK-JJ"),
        ("top 2.0%, AA, AK", 40, "JJ+, AKs, AKo"),
        ("76s+", 32, "AKs, KQs, QJs, JTs, T9s, 98s, 87s, 76s"),
        ("QhJh+", 3, "AhKh, KhQh, QhJh"),
        ("86s+", 8, "86s+"),
        ("AKs, KQs+:0.5", 6, "AKs, KQs:0.5"),
        ("AK-JTs", 16, "AKs, KQs, QJs, JTs"),
        ("A5o-A3", 36, "A5o-A3o"),
        ("QQ@50", 3, "QQ:0.5"),
        ("QQ@1, JJ@50", 3.06, "QQ:0.01, JJ:0.5"),
        ("QQ@1, JJ@0.5", 9, "QQ, JJ:0.5"),
        ("AA:1.005,KK:0.5", 9, "AA, KK:0.5"),
        ("AA,KK:1e-3", 6.006, "AA, KK:0.001"),
        ("*", 1326, "random"),
        ("top 2%", 24, "JJ+"),
        ("1-2%", 12, "QQ-JJ"),
    ],
)
def test_notation_from_other_programs_is_read(text, combos, canonical):
    read = Range.parse(text)
    assert (read.combos, read.text) == (combos, canonical)


def test_fifteen_percent_is_pokerstoves_fifteen_percent():
    assert Range.parse("15%") == Range.parse("77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("22+, AZs, KK", "'AZs' at character 6"),
        ("AA KKK", "'KKK'"),
        ("AhAh", "same card twice"),
        ("AAs", "can't be suited"),
        ("150%", "0 to 100"),
        ("AKs:2", "0 to 1"),
        ("QQ@1, 22", "'QQ@1'.*write @100% or @1%"),
        ("QQ@150", "0 to 1"),
        ("40%, 22+ Ax K5s+", "'40%'.* are 22.8%"),
        ("41.0%, JJ-22 AQs-A2s", "'41.0%'.* are 7.8%"),
        ("10%, JJ-22 AQs-A2s", "'10%'.* are 7.8%"),
        ("32.6%, QQ+", "'32.6%'.*write top 32.6%"),
        ("22+ Ax K5s+, 32.6%", "'32.6%'"),
        ("AKs 50%, QQ", "write AKs:50%"),
        ("AKs:0,55", "point for decimals"),
        ("22,5%", "point for decimals"),
        ("AKs-72s", "its ends"),
        ("AKs-ATo", "its ends"),
        ("AA-AK", "its ends"),
        ("QQ-", "'QQ-'"),
        ("", "empty"),
        ("0%", "empty"),
        ("AA," * 20_000, "at most"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_range_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        Range.parse(text)


def test_an_unknown_token_is_pointed_at():
    with pytest.raises(InputError) as refusal:
        Range.parse("22+, AZs")
    assert str(refusal.value).splitlines()[1:] == ["  22+, AZs", "       ^^^"]


@given(st.integers(0, 2**32), st.sampled_from([0, 0.02, 1]))
def test_canonical_text_reads_back_the_same(seed, stray):
    rng = np.random.default_rng(seed)
    weights = Range.of_hands(rng.choice([0, 1, 1, rng.random()], 169)).weights
    made = Range(np.where(rng.random(1326) < stray, rng.random(1326).round(1), weights))
    assert np.array_equal(Range.parse(made.text).weights, made.weights)


@given(st.text("AKQT92x10shdco+-:%., []/", max_size=12))
def test_any_text_is_a_range_or_a_message(text):
    try:
        read = Range.parse(text)
    except InputError as error:
        assert str(error)
    else:
        assert Range.parse(read.text) == read


@pytest.mark.parametrize(
    ("words", "notation"),
    [
        ("any suited ace", "A2s+"),
        ("Suited  Aces", "A2s+"),
        ("any other ace", "AA, A2+"),
        ("other broadways and other A8+", "A8+, KT+, QT+, JT"),
        ("any king", "KK, AK, K2+"),
        ("suited Kx", "K2s+"),
        ("kings, pocket sixes", "KK, 66"),
        ("broadways", "AT+, KT+, QT+, JT"),
        ("any two broadway cards", "AT+, KT+, QT+, JT"),
        ("off-suit broadways", "ATo+, KTo+, QTo+, JTo"),
        ("suited connectors:0.5", "AKs-32s:0.5"),
        ("suited one-gappers", "AQs-42s"),
        ("offsuit 5-high or lower", "52o+, 42o+, 32o"),
        ("suited wheel aces", "A5s-A2s"),
        ("two suited cards 9 or higher", "A9s+, K9s+, Q9s+, J9s+, T9s"),
        (
            "any two suited and 22+",
            "22+, Axs, Kxs, Qxs, Jxs, Txs, 9xs, 8xs, 7xs, 6xs, 5xs, 4xs, 32s",
        ),
        ("any pair A9o+ and suited broadways.", "22+, A9o+, ATs+, KTs+, QTs+, JTs"),
    ],
)
def test_players_words_are_read(words, notation):
    assert Range.parse(words) == Range.parse(notation)


@pytest.mark.parametrize(
    "text",
    ["pairs 77+", "suited connectors 54s+", "any suited A5+", "any AK", "ace king", "suited pairs"],
)
def test_words_that_could_mean_fewer_hands_are_refused(text):
    with pytest.raises(InputError, match="can't read"):
        Range.parse(text)
