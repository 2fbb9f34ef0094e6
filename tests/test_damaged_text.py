"""Whatever is done to a text, its reader takes it or refuses it with a message."""

import json
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from tests.damage import damaged
from tests.history.histories import IPOKER_HEADING, ipoker_game
from tests.history.sites import test_wpn
from trainer.cards.ranges import Range
from trainer.errors import PushfoldError
from trainer.history.hands.hand import Hand
from trainer.history.hands.reading import read_text
from trainer.history.sites.transcript import Summary
from trainer.packs.classes.result import parse_result
from trainer.packs.classes.roster import parse_roster
from trainer.packs.reading.files import parse_pack
from trainer.spots.prizes import read_prizes
from trainer.store.settings import parse_settings


def kept(path):
    return (Path(__file__).parent / path).read_text(encoding="utf-8")


READERS = {
    "range": (Range.parse, "22+, A2s+, KTo-K7o, AhKd, QJs:0.5"),
    "TOML pack": (partial(parse_pack, name="a.toml"), kept("packs/formats/1.toml")),
    "CSV pack": (partial(parse_pack, name="a.csv"), kept("packs/formats/1.csv")),
    "result": (parse_result, kept("packs/results/1.json")),
    "roster": (parse_roster, 'First name,Last name,Year\nAnn,Lee,1\n"Bo, Jr",Ng,2\n'),
    "ladder": (read_prizes, "1st $1,000.50\n2nd $600\n3rd-4th $300\n"),
    "settings": (parse_settings, kept("store/formats/1.toml")),
}
HISTORIES = {
    "iPoker": IPOKER_HEADING + ipoker_game(1),
    "WPN": test_wpn.NEW,
    "old WPN": test_wpn.OLD,
    "WPN summary": test_wpn.ots(14, 7, 0),
}


@pytest.mark.parametrize(("read", "text"), READERS.values(), ids=READERS)
def test_damaged_text_is_read_or_refused(read, text):
    read(text)
    taken = 0
    for copy in damaged(text, 150):
        with suppress(PushfoldError):
            read(copy)
            taken += 1
    assert 0 < taken < 150


@pytest.mark.parametrize("text", HISTORIES.values(), ids=HISTORIES)
def test_a_damaged_history_is_accounted_for_and_its_figures_are_sound(text):
    for copy in damaged(text, 150):
        items = list(read_text(copy, "T9911.txt"))
        assert items
        for item in items:
            if isinstance(item, Hand):
                assert sum(seat.end - seat.stack for seat in item.seats) == pytest.approx(0)
            elif isinstance(item, Summary):
                json.dumps(vars(item), allow_nan=False)
