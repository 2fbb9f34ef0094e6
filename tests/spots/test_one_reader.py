"""What one place understands, flags, forms, packs and the study room's line all do."""

import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.packs.appending import append_spot
from trainer.packs.pack import PackSpot
from trainer.packs.reading.files import parse_pack
from trainer.spots.fields import typed_spot
from trainer.spots.lines import read_line
from trainer.spots.reading import read_spot
from trainer.study.editing import edited
from trainer.study.one_line import read_setup
from trainer.study.setup import Setup

TYPED = {"stacks": "5200 2400 3900 3000", "blinds": "150/300", "payouts": "50/30/20"}
FOUR = Spot((5200, 2400, 3900, 3000), (150, 300), (50, 30, 20))
LABELS = {"ante": "ante ", "payouts": "pays "}


def pack(typed):
    keys = {"hero": "SB"} | typed
    text = "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
    return parse_pack(f"[[spot]]\n{text}", "p.toml")


def in_pack(typed):
    read = pack(typed)
    if read.cautions:
        raise InputError(read.cautions[0])
    return read.spots[0].spot


def in_line(typed):
    line = ", ".join(LABELS.get(key, "") + text for key, text in typed.items())
    return read_setup(line, Setup(FOUR)).spot


FRONTS = [lambda typed: read_spot(**typed), lambda typed: edited(FOUR, typed), in_pack, in_line]
DEEP = {"stacks": "520k 240k 390k 300k"}
IN_THOUSANDS = {"stacks": (520_000, 240_000, 390_000, 300_000), "blinds": (15_000, 30_000)}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ({"blinds": "150/300/300"}, {"bb_ante": 300}),
        ({"blinds": "150/300 (25)"}, {"ante": 25}),
        ({"blinds": "Level 5: 150/300 with a BB ante"}, {"bb_ante": 300}),
        ({"blinds": "150/300, 300 BB ante"}, {"bb_ante": 300}),
        ({"blinds": "150–300"}, {}),
        (DEEP | {"blinds": "15/30k"}, IN_THOUSANDS),
        (DEEP | {"blinds": "15/30/4k"}, IN_THOUSANDS | {"ante": 4000}),
        ({"blinds": "500/1k"}, {"blinds": (500, 1000)}),
        ({"ante": "12.5%"}, {"ante": 37.5}),
        ({"ante": "0.1bb"}, {"ante": 30}),
        ({"stacks": "10bb x 4"}, {"stacks": (3000,) * 4}),
        ({"stacks": "17 8 13 10 bb"}, {"stacks": (5100, 2400, 3900, 3000)}),
        ({"stacks": "BB 3000, Button: 2.4k, SB (you) 3,900, cutoff 5200"}, {}),
        ({"stacks": "BTN 8 BB, SB 13 BB, BB 10 BB"}, {"stacks": (2400, 3900, 3000)}),
        ({"payouts": "50–30–20"}, {}),
        ({"payouts": "$215 x 3"}, {"payouts": (215,) * 3}),
        ({"payouts": "2 seats"}, {"payouts": (50, 50)}),
        ({"payouts": "3 tickets worth €109"}, {"payouts": (109,) * 3}),
        ({"payouts": "winner takes all"}, {"payouts": (100,)}),
    ],
)
def test_a_table_is_read_alike(typed, meant):
    assert {read(TYPED | typed) for read in FRONTS} == {replace(FOUR, **meant)}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"stacks": "5200 1400 3900 12bb"}, "mixes chips and big blinds"),
        ({"stacks": "52 24 39 30k"}, "only for the amount that has it"),
        ({"stacks": "CO 5200, SB 3900, BB 3000"}, "Every player at the table needs an amount"),
        (DEEP | {"blinds": "15/30000"}, "far from half"),
        ({"payouts": "3"}, "one prize"),
        ({"blinds": "150/300/25", "ante": "30"}, "given twice"),
    ],
)
def test_a_slip_is_refused_alike(typed, cause):
    for read in FRONTS:
        with pytest.raises(InputError, match=cause):
            read(TYPED | typed)


def lines(text):
    """As a flag, a pack and the study room read it."""
    yield lambda: read_line(text, FOUR)
    yield (
        lambda: (
            in_pack(TYPED | {"hero": "BB", "line": text})
            and pack(TYPED | {"hero": "BB", "line": text}).spots[0].decision.line
        )
    )
    yield lambda: read_setup(f"raises, {text}, hero BB", Setup(FOUR)).decision.line


@pytest.mark.parametrize(
    "text",
    [
        "CO 2.2x, SB calls",
        "CO raises to 2,2bb, BTN folds, SB calls 660",
        "Folded to the cutoff, who raises 360 to 660, and the small blind (13bb) flats",
        "facing a 2.2x open from the CO, SB calls",
    ],
)
def test_a_line_is_read_alike(text):
    assert {read() for read in lines(text)} == {((0, ("raise", 660)), (2, ("call", 660)))}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("BTN RFI", "say how much"),
        ("BTN shoves 15bb", "15bb doesn't fit the table"),
        ("BTN (20bb) limps", "20bb doesn't fit the table"),
        ("CO raises by 300", "'by' is not understood"),
        ("SB doesn't shove", "is not understood"),
        ("HJ folds, SB shoves", "Is a stack missing"),
        ("BTN pushes any two", "BTN=100%"),
    ],
)
def test_no_word_of_a_line_is_dropped(text, cause):
    for read in lines(text):
        with pytest.raises(InputError, match=cause):
            read()


def test_a_shove_may_be_told_by_the_effective_stack():
    assert in_pack(TYPED | {"hero": "BB", "all_in": "CO shoves 10bb"}) == FOUR


def test_numbers_in_toml_are_not_parsed_as_text():
    text = '[[spot]]\nstacks = [12.500, 8.250]\nblinds = [0.5, 1]\npayouts = [1]\nhero = "SB"'
    assert parse_pack(text, "p.toml").spots[0].spot.stacks == (12.5, 8.25)


def test_a_form_keeps_what_was_not_retyped_and_a_level_replaces_its_ante():
    odd = Spot((5200, 2400, 3900, 3000), (150, 300), (3,), ante=25, field=[1000 / 3])
    assert edited(odd, {"blinds": "200/400/400"}) == replace(
        odd, blinds=(200, 400), ante=0, bb_ante=400
    )


def test_one_small_prize_that_we_write_ourselves_is_not_questioned(tmp_path):
    spin = Spot((500, 500, 500), (10, 20), (2,))
    assert read_spot(**typed_spot(spin)) == spin
    assert append_spot(tmp_path / "p.toml", PackSpot("", spin)).warnings == ()


def test_a_flag_warns_of_what_is_only_odd_and_needs_no_blinds_for_big_blinds(run):
    result = run("solve", "--stacks=60bb,60bb", "--ante=1bb", "--payouts=1", "--json")
    assert "did you mean bb_ante?" in result.stderr
    assert "small raise is often better" in json.loads(result.stdout)["warnings"][0]


WORDS = "CO SB BB bb hero ( ) , / - x k % $ 0 2 2.2 300 ante BBA to who folds raises shoves seats"


@settings(max_examples=30, derandomize=True)
@given(st.lists(st.sampled_from([*WORDS.split(), " ", " ", " "]), max_size=9).map("".join))
def test_any_words_give_a_spot_or_a_message(text):
    for key in (*TYPED, "ante", "bounties", "all_in", "line"):
        with suppress(InputError):
            assert pack(TYPED | {key: text}).size == 1
    with suppress(InputError):
        assert read_setup(text, Setup(FOUR)).spot.seats >= 2


@pytest.mark.parametrize(("text", "stacks"), [("2* 9bb", (9, 9)), ("12 (me) 9 bb", (12, 9))])
def test_a_star_may_multiply_and_a_last_bb_may_be_the_unit(text, stacks):
    assert read_spot(stacks=text, payouts="65 35").stacks == stacks
