from dataclasses import replace

import pytest

from tests.tui.playing import play
from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.betting import facing_all_ins
from trainer.game.locks import Lock, Opponent
from trainer.game.spot import Spot
from trainer.packs.appending import append_spot
from trainer.packs.pack import PackSpot
from trainer.packs.reading.files import read_pack
from trainer.spots.opponents import with_locks
from trainer.study.setup import Setup
from trainer.tui.study.room import StudyScreen

THREE = Spot((3000, 2000.5, 4000), (150, 300), (65, 35))
ITEM = PackSpot("", THREE, facing_all_ins(THREE, 2, [1]), ("A9o",))
MEDDLING = """# Zoë's pack
[defaults]   # as ever
ante = 25
"BB ante" = 100
lock = "SB=20%"
count = 3
ask = "paint"
answer = "fold"
note = "Not this one."
hand = "AA"
all_in = "BTN"
depth = 10
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_adding_keeps_every_byte_and_cancels_every_default(tmp_path, encoding):
    path, before = tmp_path / "p.toml", MEDDLING.replace("\n", "\r\n").encode(encoding)
    path.write_bytes(before)
    item = replace(ITEM, decision=Decision(1), hands=())
    append_spot(path, item)
    assert path.read_bytes().startswith(before)
    assert replace(read_pack(path).spots[0], where="") == item


@pytest.mark.parametrize("start", ["", "# Mine\n", "spot = []  # soon\n"])
def test_locks_and_notes_come_back_as_they_went_in(tmp_path, start):
    own = Lock(0, Opponent("Mine", model="chips", shove=0.75), ())
    spot = with_locks(replace(THREE, locks=[own]), ["SB=too-loose", "BB:BTN,SB=QQ+, AKs"])
    item, path = replace(ITEM, spot=spot, note='"]\\ [[spot]]\nhero = 1'), tmp_path / "p.toml"
    path.write_text(start, encoding="utf-8")
    append_spot(path, item)
    append_spot(path, ITEM)
    assert [replace(each, where="") for each in read_pack(path).spots] == [item, ITEM]


@pytest.mark.parametrize("text", ["titel = 'x'\n", "not toml\n"])
def test_a_file_that_is_no_sound_pack_is_left_alone(tmp_path, text):
    (path := tmp_path / "p.toml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match="line 1"):
        append_spot(path, ITEM)
    assert path.read_text(encoding="utf-8") == text


def test_the_starter_checks_without_warnings_and_never_replaces_a_file(run, tmp_path):
    path = tmp_path / "first-steps.toml"
    assert run("pack", "new", path).exit_code == 0
    assert run("pack", "new", path, "--title", "Other").exit_code == 2
    assert read_pack(path).title == "First steps"
    assert '"warnings": []' in run("pack", "check", path, "--json").stdout
    assert "random" not in run("pack", "check", path).stdout


def test_k_adds_the_study_rooms_spot_and_remembers_the_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def script(user):
        await user.sees("Pack file", after=["k"])
        await user.sees("Added as question 1", after=["p", "enter"])
        await user.sees("Pack file", after=["k"])
        await user.sees("Added as question 2", after=["q", "enter"])

    play(StudyScreen(Setup(THREE, decision=ITEM.decision, hand="A9o")), script)
    spots = read_pack(tmp_path / "p.toml").spots
    assert [replace(each, where="") for each in spots] == [ITEM, replace(ITEM, note="q")]
