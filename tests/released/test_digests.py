"""Digests that users' files hold. A failure here is mended in the code, never in the literal."""

import pytest

from trainer.packs.classes.result import fingerprint
from trainer.packs.library import earlier_editions, open_pack
from trainer.packs.reading.files import parse_pack
from trainer.training.question import Question
from trainer.training.ways.task import chance_for

PLAIN = {
    "stacks": [5200.0, 1400.0, 3900.0, 3000.0],
    "blinds": [150.0, 300.0],
    "ante": 25.0,
    "bb_ante": 0.0,
    "payouts": [50.0, 30.0, 20.0],
    "field": [],
    "bounties": [],
    "progressive": False,
    "fgs": 0,
}
STORED = {
    "facing": {},
    "whole numbers": {"spot": PLAIN | {"stacks": [5200, 1400, 3900, 3000], "ante": 25}},
    "first in": {"seat": 1, "all_in": [], "hand": "72s", "cards": "7h2h"},
    "overcall": {"all_in": [0, 2], "hand": "TT", "cards": "TsTc"},
    "fractions": {
        "spot": PLAIN
        | {
            "stacks": [12.3456789, 8.0, 1234.567, 6.5],
            "blinds": [0.5, 1.0],
            "ante": 0.0,
            "bb_ante": 1.0,
        }
    },
    "knockout": {
        "spot": PLAIN
        | {"field": [4000.0], "bounties": [5.0, 5.0, 10.0, 5.0, 5.0], "progressive": True}
    },
    "future hands": {"spot": PLAIN | {"fgs": 1}},
}
TABLE = """
stacks = [5200, 1400, 3900, 3000]
blinds = [150, 300]
payouts = [50, 30, 20]
hero = "BB"
all_in = ["SB"]
"""
SPOTS = {
    "no hand": TABLE,
    "hand": TABLE + 'hand = "AJo"',
    "cards": TABLE + 'hand = "AsJd"',
    "range": TABLE + 'hand = "22-55, A2s"\ncount = 2',
    "ante": TABLE + "ante = 25",
    "big blind ante": TABLE + "bb_ante = 300",
    "field": TABLE + 'field = "3x4k"',
    "bounties": TABLE + "bounties = [5, 5, 10, 5]\nprogressive = true",
    "future hands": TABLE + "fgs = 1",
    "type lock": TABLE + 'lock = ["SB=too-loose"]',
    "range locks": TABLE + 'lock = ["CO=20%", "SB:CO=22+, A9s+"]',
    "own lock": TABLE + 'lock = [{ seat = "SB", model = "icm", shove = 2, call = 1 }]',
    "paint": TABLE + 'ask = "paint"',
    "estimate": TABLE + 'ask = "estimate"',
    "change": TABLE + 'ask = "change"',
    "template": 'kind = "bubble"\ncount = 3',
    "filters": """
        kind = "bubble"
        players = 4
        position = "BB"
        depth = "8-12"
        action = "facing"
        cover = "covered"
        stack = "short"
        difficulty = "hard"
    """,
    "template with a read": 'kind = "bubble"\nagainst = "too-loose"',
    "template with the rest": """
        kind = "bubble"
        payouts = [65, 35]
        fgs = 1
        hand = "22+"
        ask = "paint"
    """,
}


def question(name):
    facing = {
        "spot": PLAIN,
        "seat": 3,
        "all_in": [2],
        "hand": "AJo",
        "cards": "AsJd",
        "gain": -0.5,
        "chip_gain": 1.5,
        "kind": "bubble",
        "structure": "",
    }
    return Question.from_json(facing | STORED[name])


def version(name):
    return parse_pack(f"format = 1\n[[spot]]\n{SPOTS[name]}\n", "pack.toml").version


@pytest.mark.parametrize(
    ("name", "way", "digest"),
    [
        ("facing", "decide", "640c221a"),
        ("whole numbers", "decide", "640c221a"),
        ("first in", "decide", "67af29b2"),
        ("overcall", "decide", "2a68de29"),
        ("fractions", "decide", "15901735"),
        ("knockout", "decide", "640c221a"),
        ("future hands", "decide", "640c221a"),
        ("facing", "paint", "88feea0d"),
        ("facing", "estimate", "61beda96"),
        ("facing", "change", "c418a0dc"),
    ],
)
def test_result_fingerprints(name, way, digest):
    assert fingerprint(question(name), way) == digest


@pytest.mark.parametrize(
    ("name", "first_draw"),
    [
        ("facing", 0.04742691417056544),
        ("whole numbers", 0.04742691417056544),
        ("first in", 0.10780760318144578),
        ("overcall", 0.25606260178393914),
        ("fractions", 0.7345773083510195),
        ("knockout", 0.04742691417056544),
        ("future hands", 0.04742691417056544),
    ],
)
def test_task_seeds(name, first_draw):
    assert chance_for(question(name)).random() == first_draw


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("no hand", "05245fcd20f8"),
        ("hand", "96c1a27dc72b"),
        ("cards", "1ee8808ef228"),
        ("range", "8dc02fed6499"),
        ("ante", "d93c9444ca32"),
        ("big blind ante", "2f0a8f1c07ad"),
        ("field", "8fe949f4e806"),
        ("bounties", "6b09b2b32e5e"),
        ("future hands", "73daa51aa97f"),
        ("type lock", "07bfa58d388d"),
        ("range locks", "918391e90a39"),
        ("own lock", "a81747e33145"),
        ("paint", "e92ab75816da"),
        ("estimate", "ac419458089a"),
        ("change", "4c262573537f"),
        ("template", "a876d35f1a68"),
        ("filters", "06622106cc95"),
        ("template with a read", "73a32488ba19"),
        ("template with the rest", "639ea81d3ebe"),
    ],
)
def test_pack_versions(name, digest):
    assert version(name) == digest


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("course-chips-arent-money", "78aef62bfb80"),
        ("course-first-in", "3cd8f8a53887"),
        ("course-calling-on-the-bubble", "69aecfd2b28d"),
        ("course-big-stack", "a5835ab0e8da"),
        ("course-middle-stack", "0e52f00622fb"),
        ("course-satellites", "140803da825c"),
        ("course-pay-jumps", "cfc9094c00d9"),
        ("course-overcalls", "19ba35ed8725"),
        ("course-heads-up", "9d2e756a3775"),
    ],
)
def test_course_versions(name, digest):
    assert [each.version for each in earlier_editions(open_pack(name))] == [digest]
