from itertools import zip_longest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.errors import InputError
from trainer.money.structures import structures, usual_ladder
from trainer.spots.prizes import read_prizes


@pytest.mark.parametrize(
    "text",
    [
        "1 $5,000\n2 $3,000\n3-5 $1,250",
        "1st: 5,000, 2nd: 3,000, 3rd - 5th: 1,250",
        "1st:5,000,2nd:3,000,3-5:1,250",
        "1st $5,000 2nd $3,000 3rd–5th $1,250",
        "1 5000; 2 3000; 3 to 5 1250;",
        "\ufeffPayouts\r\nPlace\tPrize\r\n1\t5,000.00\r\n\r\n2\t3,000.00\r\n3 - 5\t1,250.00\r\n",
        "Place Prize; 1 5,000; 2 3,000; 3-5 1,250",
        'place,prize\n1,"$5,000"\n2,3000\n3-5,1250',
        "1st\n$5,000\n2nd\n$3,000\n3rd-5th\n$1,250",
        "1. 5k €\n2. 3k €\n3.-5. 1,250 € each",
        "1st place - 5000; 2nd place - 3000; 3rd-5th place - 1250",
        "3-5 $1,250\n2 $3,000\n1 $5,000",
        "5000 / 3000 / 3 x 1250",
        'Rank\tName\tWon\n1\t777\t5000\n2\t"Al $5\t3000\n3-5\t\t1250\n6\tNo 9\t\nTotal\t\t11750',
        'Player,Place,Bounties won,Prize\n"Li, 2nd",1,90,"$5,000"\nMo,2,5,3000\nVi,3-5,0,1250',
        "Place Player Prize; 1 ace_1 $5,000; 2 4 Kings $3,000; 3-5 Ca$h 99 $1,250; 6 Pat55",
        "1\t777\t5000\n2\tAl 5\t3000\n3-5\tBo\t1250\n6\t99",
        "1\tUS$5,000\tAl1\n2\tUS$3,000\t22\n3-5\tUS$1,250\t",
        "Place;Player;Prize\n1;Al;€5.000,00\n2;Bo;€3.000\n3-5;Cy;€1.250,00",
        "1\t5 000,00 €\n2\t3\xa0000 €\n3-5\t1 250,00 €",
        "Sunday Cup,\n,\nprize,place\n5000,1\n3000,2\n,\n1250,3-5\nTotal,",
        '"Place"\t"Player"\t"Prize"\n"1"\t"Al"\t"5000"\n"2"\t""\t"3000"\n"3-5"\t""\t"1250"',
        "Place,Prize\n1,5000\n2,3000\n3-5 1250",
        "1st Zoë 5,000\n2nd x9 3,000\n3rd Al 1,250\n4th Bo 1,250\n5th Cy 1,250",
        "1: Al (Peru), $5,000 (42.5%)\n2: Bo (Chad), $3,000 (25.5%)\n3-5: Cy, $1,250\n6: Di,",
        '{"structures": [{"name": "5%", "prizes": {"1": 5e3, "2": 3000, "3": 1250, "5": 1250}}]}',
        '{"folders": [{"structures": [{"prizes": {"5": 1250, "3": 1250, "2": 3000, "1": 5000}}]}]}',
    ],
)
def test_a_ladder_reads_the_same_however_a_lobby_shows_it(text):
    assert read_prizes(text).values == (5000, 3000, 1250, 1250, 1250)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 $500; 3-4 $100", "gap before '3-4 \\$100': no prize for place 2"),
        ("10-12 $1,250", "no prize for places 1 to 9"),
        ("1-3 $500; 3-4 $100", "overlap: both pay place 3"),
        ("1 $500; 1 $500", "overlap"),
        ("1 $500; 4-2 $100", "must rise"),
        ("1-999999999 $5", "must rise"),
        ("1st: -500", "negative"),
        ("1st $500; 2 - 3", "is not places and a prize"),
        ("1st 5 500; 2nd 3 200", "is not places and a prize"),
        ("1st $100; 2nd $500", "more than place 1"),
        ("1st $500; 2nd 30%", "mixes units"),
        ("1 Al $500 $25; 2 Bo $300 $10", "can't tell the prize in '1 Al"),
        ("1 Al $500; 2 Player 22", "can't tell the prize in '2 Player"),
        ("1 Al 1 500 €; 2 Bo 900 €", "can't tell the prize"),
        ("1 Al $500; 2 Bo Main Event ticket", "can't tell the prize"),
        ("1 Al $500; 2 Bo; 3 Cy $100", "no prize for place 2"),
        ("Place,Player,Prize\n1,Al,$1,250\n2,Bo,$800", "first row's columns"),
        ('{"structures": [{"prizes": {"1": 5}}, {"prizes": {"1": 6}}]}', "2 structures"),
        ('{"structures": [{"prizes": {"2": 5}}]}', "no prize for place 1"),
        ('{"structures": [{"prizes": {"1": "lots"}}]}', "not a HoldemResources.*prizes"),
        ("Place;Player;Prize\n1;Al;12,50\n2;Bo;a seat", "'2;Bo;a seat' doesn't have a place and"),
        ("1\tAl\t$500\t$25\n2\tBo\t$300\t$10", "can't tell the prize in '1 Al"),
        ("1\t500\t50\n2\t300\t30", "more than place 1"),
        ("Place from\tPlace to\tPrize\n1\t1\t$500\n2\t3\t$100", "is not"),
        ('{"structures": []}', "no prizes"),
        ("1 500", "more than place 1"),
    ],
)
def test_a_faulty_ladder_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_prizes(text)


@given(st.integers(2, 20_000), st.integers(1, 10**6), st.integers(0, 99))
def test_a_usual_ladder_falls_and_adds_up_to_the_cent(entrants, buy_in, odd):
    cents = entrants * buy_in + odd
    prizes = usual_ladder(entrants, cents / 100)
    assert sum(round(100 * prize) for prize in prizes) == cents
    assert list(prizes) == sorted(prizes, reverse=True)
    assert 0 < len(prizes) < entrants


@pytest.mark.parametrize(
    ("name", "entrants"),
    [("six-max", 6), ("nine-max", 9)]
    + [(f"{entrants}-player", entrants) for entrants in (18, 27, 45, 50, 90, 180)]
    + [(f"mtt-{entrants}", entrants) for entrants in (236, 276, 6643)],
)
def test_a_usual_ladder_puts_most_of_the_pool_where_a_real_one_does(name, entrants):
    real = structures()[name].payouts
    usual = usual_ladder(entrants, 1_000_000)
    pairs = zip_longest(real, usual, fillvalue=0)
    assert sum(min(prize / sum(real), ours / 1_000_000) for prize, ours in pairs) > 0.84
