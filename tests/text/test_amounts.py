import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.errors import InputError
from trainer.spots.amounts import read_list
from trainer.spots.prizes import read_prizes
from trainer.text.amounts import read_amount, read_amounts


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("5,000 3,000 2,000", (5000, 3000, 2000)),
        ("5,000, 3,000, 2,000", (5000, 3000, 2000)),
        ("5k,3K,2.5k", (5000, 3000, 2500)),
        ("1.1k 1.5m 2 M", (1100, 1_500_000, 2_000_000)),
        ("50/30/20", (50, 30, 20)),
        ("50 / 30 ; 20", (50, 30, 20)),
        ("$500, $300", (500, 300)),
        ("$500,$300", (500, 300)),
        ("$1,500,$900", (1500, 900)),
        ("$ 500 $ 300", (500, 300)),
        ("500 € 300 €", (500, 300)),
        ("£1,250.50 £800", (1250.5, 800)),
        ("50%,30%,20%", (50, 30, 20)),
        ("50 %, 30 %, 20 %", (50, 30, 20)),
        ("50/30/20%", (50, 30, 20)),
        ("500,300,200", (500, 300, 200)),
        ("500 300 200", (500, 300, 200)),
        ("5200,1400, 3900", (5200, 1400, 3900)),
        ("1,000/2,000", (1000, 2000)),
        ("0.5/1", (0.5, 1)),
        (".5,12.125,0", (0.5, 12.125, 0)),
        ("[50, 30, 20]", (50, 30, 20)),
        ("'5,000 3,000'", (5000, 3000)),
        ("\ufeff5000\t3000\r\n2000\n", (5000, 3000, 2000)),
        ("5\u202f000 3'000", (5000, 3000)),
        ("５００，３００", (500, 300)),
        ("1e3,2.5e-1", (1000, 0.25)),
    ],
)
def test_lists_are_read_as_people_type_them(text, amounts):
    assert read_list(text, "payouts").values == amounts


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("5,000,3,000", "'000'"),
        ("5 000 3 000", "'000'"),
        ("5 200; 1 400", "'5 200'"),
        ("5.000 3.500", "'5.000'"),
        ("12,5 7,5", "'12,5'"),
        ("500,,300", "item 2"),
        ("500, , 300", "item 2"),
        ("500/300/", "item 3"),
        ("  ", "no amount"),
        ("[]", "empty"),
        ("500,nan", "'nan'"),
        ("inf,500", "'inf'"),
        ("1e999,5", "'1e999'"),
        ("1e-999,5", "'1e-999'"),
        ("500,-300", "'-300' in '500,-300' is negative"),
        ("1_000,5", "'1_000'"),
        ("5²,5", "'5²'"),
        ("10bb,5bb", "in big blinds"),
        ("$500,€300", "mixes units"),
        ("50%,300,200", "mixes units"),
        ("70%,40%", "110%"),
        pytest.param("9" * 5000, "999...", id="huge"),
        pytest.param("1," * 60_000, "characters long", id="long"),
    ],
)
def test_a_bad_or_ambiguous_list_is_refused_by_name(text, named):
    with pytest.raises(InputError) as refusal:
        read_prizes(text)
    assert named in str(refusal.value)
    assert len(str(refusal.value)) < 300
    assert refusal.value.field == "payouts"


def test_a_control_character_is_spelled_out_in_the_refusal():
    with pytest.raises(InputError, match=r"\\x1b"):
        read_amounts("5,\x1b[31m", "stacks")


def test_stacks_are_not_percentages():
    with pytest.raises(InputError, match="'50%'"):
        read_amounts("50%,50%", "stacks")


def test_a_comma_in_a_single_amount_marks_thousands():
    assert read_amount("25,000", "ante") == 25_000
    for text in ("0,5", "0,125", "25 50", "1.000"):
        with pytest.raises(InputError, match=text):
            read_amount(text, "ante")


@given(
    st.lists(st.integers(0, 10**12), min_size=2, max_size=10),
    st.sampled_from([("{}", ","), ("{:,}", " "), ("${:,}", ", "), ("{:,}", "/"), ("{:,}€", "; ")]),
)
def test_every_usual_style_reads_back(amounts, style):
    form, separator = style
    assert read_amounts(separator.join(map(form.format, amounts)), "stacks") == tuple(amounts)


@given(st.text("0123456789,. /;$€%kme-[]'", max_size=12))
def test_any_text_gives_amounts_or_a_message(text):
    try:
        assert min(read_amounts(text, "stacks")) >= 0
    except InputError as error:
        assert error.field == "stacks"
