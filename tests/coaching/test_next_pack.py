import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.packs.played import calling, pack_of, pack_text, result
from tests.store.samples import unsolved
from trainer.coaching.next_pack import Miss, _write
from trainer.game.spot import Spot
from trainer.packs.reading.files import read_pack
from trainer.training.answer import WayOfAsking

HANDS = Path(__file__).parents[1] / "released" / "files" / "hands.txt"
SPOTS = [
    calling("72o", 'note = "=Too weak."'),
    calling("AA"),
    calling("32o", 'lock = ["SB=10%", "BTN=too-loose"]'),
]


def test_a_class_gets_its_most_missed_questions_again(run, tmp_path):
    (tmp_path / "week.toml").write_text(pack_text(*SPOTS), encoding="utf-8")
    pack, out = pack_of(*SPOTS), tmp_path / "week-2.xlsx"
    for name, first in (("Ana", "all-in"), ("Ben", "fold")):
        text = result(pack, (first, "all-in", "all-in"), name).text
        (tmp_path / f"{name}.json").write_text(text, encoding="utf-8")
    assert "2 of 2 missed it in Week 1" in run("pack", "next", tmp_path, out).stdout
    again = read_pack(out)
    assert (again.title, again.warnings) == ("Week 2", ())
    assert [(each.asked, each.note) for each in again.spots] == [
        (pack.spots[index].asked, pack.spots[index].note) for index in (2, 0)
    ]
    assert "--force" in run("pack", "next", tmp_path, out).stderr
    run("pack", "next", tmp_path, out, "--force", "--count", "1")
    assert read_pack(out).size == 1


def test_a_students_costliest_hand_is_asked_and_his_hands_are_not_kept(run, tmp_path, home):
    hand, out = tmp_path / "ann.txt", tmp_path / "ann.xlsx"
    text = HANDS.read_text(encoding="utf-8").split("\n\n")[0]
    hand.write_text(text, encoding="utf-8")
    ran = run("pack", "next", hand, out, "--payouts", "65,35", "--final-table", "--json")
    assert json.loads(ran.stdout) == {"file": str(out)}
    (item,) = read_pack(out).spots
    assert (item.hands, item.answer, item.spot.payouts) == (("42o",), "fold", (65, 35))
    assert not any(b"7001" in file.read_bytes() for file in home.rglob("*.db*"))
    assert json.loads(run("review", "--json").stdout)["tournaments"] == []


@pytest.mark.parametrize(("name", "cause"), [("a.xlsx", "no result file"), ("a", "end in .xlsx")])
def test_with_nothing_to_go_on_no_file_is_written(run, tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("hello", encoding="utf-8")
    ran = run("pack", "next", tmp_path / "notes.txt", tmp_path / name)
    assert (ran.exit_code, cause in ran.stderr, (tmp_path / name).exists()) == (2, True, False)


def test_any_table_is_read_back_from_the_workbook_as_it_was(tmp_path):
    rng, misses = Random(1), []
    for _ in range(25):
        seats, blind = rng.randint(2, 10), rng.choice([1, 20, 300, 50_000])
        stacks = [round(blind * rng.uniform(3, 25), 0 if blind > 1 else 2) for _ in range(seats)]
        field = [blind * 12] * rng.choice([0, 0, 3, 40])
        prizes = sorted((rng.choice([5, 120, 250.5, 1000]) for _ in range(14)), reverse=True)
        spot = Spot(
            stacks,
            (blind / 2, blind),
            [2000, *prizes][: rng.randint(1, seats + len(field))],
            **{rng.choice(["ante", "bb_ante"]): blind / 10},
            field=field,
            bounties=rng.choice([(), [rng.choice([5, 12.5]) for _ in stacks + field]]),
        )
        question = unsolved(spot, seats - 1, [0])
        misses.append(Miss(replace(question, sign=rng.choice(["€", None])), WayOfAsking(), "", ""))
    assert _write(misses, tmp_path / "a.xlsx", 99).notes == []
    read = read_pack(tmp_path / "a.xlsx").spots
    assert [each.spot for each in read] == [each.question.spot for each in misses]
