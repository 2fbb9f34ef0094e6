"""Every front reads a spot's fields, seats and locks alike."""

import json
from dataclasses import fields, replace

import pytest

from trainer.calculators.icm import Values
from trainer.errors import InputError
from trainer.game.locks import Opponent
from trainer.game.spot import Spot
from trainer.history.tournaments.correcting import read_given_payouts
from trainer.packs.reading.files import parse_pack
from trainer.spots.fields import FIELDS, typed_spot
from trainer.spots.opponents import read_opponent, with_locks
from trainer.spots.own_structures import read_structure
from trainer.spots.reading import read_spot
from trainer.study.editing import edited

TYPED = {"stacks": "3000 2000", "blinds": "150/300", "payouts": "65 35"}
HEADS_UP = Spot((3000, 2000), (150, 300), (65, 35))
FOUR = Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20))


def flags(typed):
    return [word for name, text in typed.items() for word in (f"--{name.replace('_', '-')}", text)]


def from_pack(typed):
    keys = "".join(f"{name} = {json.dumps(text)}\n" for name, text in typed.items())
    return parse_pack(f'format = 1\ntitle = "One"\n[[spot]]\nhero = "SB"\n{keys}', "a.toml").spots[
        0
    ]


def test_every_attribute_of_a_spot_is_declared():
    assert {*FIELDS, "locks"} == {each.name for each in fields(Spot)}


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("stacks", "2x2.5k", (2500, 2500)),
        ("blinds", "100, 200", (100, 200)),
        ("ante", "-", 0),
        ("bb_ante", "$300", 300),
        ("payouts", "1st 500; 2nd 250", (500, 250)),
        ("payouts", "Nine Max", (50, 30, 20)),
        ("field", "9k 2x4k", (9000, 4000, 4000)),
        ("field", "None", ()),
        ("bounties", "2x10", (10, 10)),
        ("fgs", "1.0", 1),
        ("fgs", "01", 1),
    ],
)
def test_the_command_the_pack_and_the_form_agree(run, name, text, value):
    typed, expected = TYPED | {name: text}, replace(HEADS_UP, **{name: value})
    assert json.loads(run("solve", *flags(typed), "--json").stdout)["spot"] == expected.to_json()
    assert from_pack(typed).spot == expected
    assert edited(HEADS_UP, {name: text}) == expected


@pytest.mark.parametrize(
    ("name", "text"), [("fgs", "1.5"), ("ante", "-5"), ("stacks", "5k lots"), ("field", "10%")]
)
def test_they_refuse_in_the_same_words(run, name, text):
    with pytest.raises(InputError) as in_form:
        edited(HEADS_UP, {name: text})
    assert in_form.value.field == name
    with pytest.raises(InputError) as in_pack:
        from_pack(TYPED | {name: text})
    assert str(in_form.value) in str(in_pack.value)
    for command in ("solve", "icm"):
        assert str(in_form.value) in run(command, *flags(TYPED | {"fgs": "1", name: text})).stderr


def test_the_icm_calculator_reads_the_same_spot():
    typed = TYPED | {"ante": "none", "bb_ante": "0.3k", "fgs": "1.0"}
    assert Values(typed).coming == replace(HEADS_UP, bb_ante=300, fgs=1)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("button=20%", [(1, None, "20%")]),
        ("big blind:cut-off and SB=QQ+", [(3, (0, 2), "QQ+")]),
        ("CO:none=AA, KK, BB:SB=22+", [(0, (), "AA, KK"), (3, (2,), "22+")]),
    ],
)
def test_a_lock_means_the_same_in_a_flag_and_in_a_pack(text, meant):
    locks = with_locks(FOUR, [text]).locks
    assert [(lock.seat, lock.all_in, lock.opponent.title) for lock in locks] == meant
    assert from_pack(typed_spot(FOUR) | {"lock": text}).spot.locks == locks


def test_an_empty_lock_flag_is_refused(run):
    assert "SEAT=RANGE" in run("solve", *flags(TYPED), "--lock", "").stderr


def test_a_spot_written_as_text_reads_back():
    spot = Spot(
        (12.125, 0.5, 30),
        (0.5, 1),
        (50, 30, 20),
        ante=0.125,
        field=(9, 9, 4),
        bounties=(1, 2, 3, 4, 4, 0),
        progressive=True,
    )
    assert read_spot(**typed_spot(spot)) == spot


def test_a_range_file_keeps_whole_numbers_and_names_a_bad_key(home):
    (home / "ranges").mkdir(parents=True)
    (home / "ranges" / "sam.toml").write_text("call = 2\nshove = 0.5", encoding="utf-8")
    (home / "ranges" / "kim.toml").write_text('call = "2"', encoding="utf-8")
    sam = read_opponent("sam", None)
    assert json.dumps([sam.call, sam.shove]) == "[2, 0.5]"
    with pytest.raises(InputError, match=r"kim\.toml: call must be .*number, not text"):
        read_opponent("kim", None)


SAM = 'format = 1\ntitle = "Sam"\nmodel = "chips"\ncall = 2\n'


@pytest.mark.parametrize(
    "text",
    [
        f"```toml\n{SAM}```\n",
        SAM.replace("chips", "Chips"),
        SAM.replace(" = ", "\xa0=\xa0"),
        SAM.replace('"Sam"', "“Sam”"),
        SAM.replace('"Sam"', '""'),
        SAM.replace("1", '"1"'),
        SAM.replace("call", "\x1b[32mcall\x1b[0m"),
    ],
)
def test_a_range_file_is_read_as_it_is_pasted_or_retyped(home, text):
    (home / "ranges").mkdir(parents=True)
    (home / "ranges" / "Sam.toml").write_text(text, encoding="utf-8")
    assert read_opponent("sam", None) == Opponent("Sam", model="chips", call=2)


@pytest.mark.parametrize("name", ["sam.toml", "sam.txt"])
def test_an_empty_range_file_is_not_taken_for_a_perfect_player(home, name):
    (home / "ranges").mkdir(parents=True)
    (home / "ranges" / name).touch()
    with pytest.raises(InputError, match=f"{name}: it is empty"):
        read_opponent("sam", None)


def test_a_drill_and_a_review_read_prizes_as_a_spot_does():
    assert read_structure("215 x 3").payouts == (215, 215, 215)
    assert read_given_payouts("65 USD 35 USD", None) == ((65, 35), True, "")
    assert read_given_payouts("65 35", None) == ((65, 35), False, "")


@pytest.mark.parametrize("prizes", [(3,) * 100, (9,) * 215, (215,) * 3, (3,), (50,) * 100])
def test_equal_prizes_read_back_however_many_there_are(prizes):
    field = FIELDS["payouts"]
    assert tuple(field.read(field.notation.write(prizes))) == prizes
