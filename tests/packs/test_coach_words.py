"""First drafts as coaches write them, each against the spot that was meant."""

import json
import zipfile
from dataclasses import replace
from datetime import datetime

import pytest
from openpyxl import Workbook

from tests.packs.test_reading import refusal
from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.packs.library import add_pack, open_pack
from trainer.packs.reading.files import parse_pack, read_pack
from trainer.store.database import Database

BUBBLE = Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20), 25)
HEADER = "Stacks,Blinds,Ante,Prizes,Position,Action,Cards"
TABLE = "5200 1400 3900 3000,150/300,25,50 30 20"
ROW = dict(zip(HEADER.split(","), f"{TABLE},BB,SB shoves,AJo".split(","), strict=True))
KNOCKOUT = "stacks;blinds;payouts;bounties;hero;all_in;hand\n15 9 24;1/2;65% 35%;$50;BB;SB;Q8o"


def sheet(changes):
    row = {name: cell for name, cell in (ROW | changes).items() if cell is not None}
    return "\t".join(row) + "\n" + "\t".join(row.values())


def read(text):
    return parse_pack(text, "p.csv")


def asked(item):
    return item.spot, item.decision.seat, item.decision.all_in, item.hands


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"Position": None, "Seat": "Big blind", "Cards": "AJ offsuit"},
        {"Action": "CO folds, button folds, small blind goes all-in for 3,875"},
        {"Action": "Folded to the SB, who shoves (13bb)."},
        {"Action": "1 fold, then folds to the SB, he ships it! Action on you."},
        {"Action": "SB (13bb) puts you all in", "Position": "in the big blind"},
        {"Action": None, "Situation": "SB shoves", "Blinds": None, "Stakes": "150/300"},
        {"Position": None, "Hero's seat": "BB", "Cards": None, "Our hand": "AJo"},
        {"Stacks": "3000 (BB), 5200 (cutoff), 1400 (BTN) and 3,900 (SB)"},
        {"Stacks": "CO 5200 BTN 1400 SB 3900 BB 3000"},
        {"Stacks": "5200-1400-3900-3000", "Blinds": "150/300 (ante 25)", "Ante": None},
        {"Action": None, "All in": "SB jams", "Players": "4", "Bounty": "-"},
        {"Stacks": None, "Stack": "BB 3,000, CO: 5.2k, Button 1400, SB 3900"},
        {"Stacks": None, "CO": "5200", "BTN": "1400", "SB": "3900", "BB": "3000", "HJ": ""},
        {"Blinds": None, "Small blind": "150", "Big blind": "300"},
        {"Stacks": None, "CO": "5200", "BTN": "1400", "SB": "3900", "BB": "3000"}
        | {"Blinds": None, "Small blind": "150", "Big blind": "300"},
        {"Blinds": "150/300/25", "Ante": None, "Prizes": "50-30-20"},
        {"Prizes": None, "1st": "50", "2nd": "30", "3rd": "20"},
        {"Stacks": None, "Stacks (UTG to BB)": ROW["Stacks"], "Players left": "4"},
    ],
)
def test_a_coachs_words_mean_the_same_spot(changes):
    pack = read(sheet(changes))
    assert (asked(pack.spots[0]), pack.warnings) == ((BUBBLE, 3, (2,), ("AJo",)), ())


@pytest.mark.parametrize(
    ("changes", "meant"),
    [
        ({"Stacks": "12bb 9bb 15 BB", "Ante": "0.1bb"}, {"stacks": (3600, 2700, 4500), "ante": 30}),
        (
            {"Stacks": None, "Stacks (bb)": "12,5 9", "Blinds": None, "Ante": "0,1"},
            {"stacks": (12.5, 9), "blinds": (0.5, 1), "ante": 0.1},
        ),
        ({"Ante": "", "BBA": "yes"}, {"ante": 0, "bb_ante": 300}),
        ({"Bounty": "10", "PKO": "yes"}, {"bounties": (10,) * 4, "progressive": True}),
        (
            {"Players left": "5", "Avg. stack": "10bb", "KO": "5"},
            {"field": (1500,), "bounties": (5,) * 5},
        ),
        (
            {"Prizes": "nine-max", "Prize pool": "$900", "Bounty": "$50"},
            {"payouts": (450, 270, 180), "bounties": (50,) * 4},
        ),
        (
            {"Field": "3000 4000", "KO": "10 10 30 10"},
            {"field": (3000, 4000), "bounties": (10, 10, 30, 10, 15, 15)},
        ),
        ({"Prizes": None, "Entrants": "9", "Pool": "100"}, {"payouts": (51.1, 29.46, 19.44)}),
    ],
)
def test_amounts_are_taken_in_the_unit_that_they_are_given_in(changes, meant):
    pack = read(sheet(changes))
    assert (pack.spots[0].spot, pack.warnings) == (replace(BUBBLE, **meant), ())


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"Ante": None, "Amte": "25"}, "did you mean ante?"),
        ({"Ante": None, "Ante size": "25"}, "did you mean ante?"),
        ({"Bountys": "10"}, "did you mean bounties?"),
        ({"Action": None, "Villain": "SB"}, "did you mean all_in?"),
        ({"Hand": "AA"}, "'Cards' and 'Hand' both give it"),
        ({"Action": "BTN 2bb, SB shoves"}, "say what BTN does"),
        ({"Action": "shove"}, "who is all in"),
        ({"Stacks": "5200 1400 10bb"}, "mixes chips and big blinds"),
        ({"Stacks": "12bb 9bb", "Blinds": ""}, "25 looks like chips"),
        ({"Stacks": "12bb 9bb", "Ante": "0.1"}, "write 0.1bb"),
        ({"Stacks": "9x3000", "Action": "MP shoves"}, "could be more than one seat"),
        ({"Ante": "300 BB"}, "bb_ante"),
        ({"Blinds": "150/300 (30)"}, "given twice, as 25 and as 30"),
        ({"Stacks": "17 5 13 10"}, "write 17bb"),
        ({"Players left": "18"}, "give the average stack"),
        ({"Bounty": "100100100100"}, "run together"),
        ({"Prizes": "50 30", "Prize pool": "900"}, "neither 100% nor this pool"),
    ],
)
def test_what_could_be_misread_is_refused(changes, cause):
    assert cause in refusal(sheet(changes))


def test_columns_of_no_use_are_each_named_in_a_warning():
    more = {"#": "1", "Date": "May", "Status": "ok", "Hand no": "7", "Format": "9-max"}
    more |= {"Scenario": "A shove on the bubble", "Hero stack": "3000", "Difficulty": "3"}
    pack = read(sheet(more))
    assert pack.version == read(sheet({})).version
    for name, warning in zip(more, pack.warnings, strict=True):
        assert repr(name).lower() in warning.lower()


def test_raises_are_told_in_the_same_words():
    told = "Folds to the cutoff, who opens 2x and the button flats. Action on you!"
    plain = {"Action": None, "Line": "CO raise 600, BTN call"}
    assert read(sheet({"Action": told})).version == read(sheet(plain)).version


def test_an_ante_of_a_big_blind_is_doubted():
    assert "did you mean bb_ante?" in read(sheet({"Ante": "300"})).warnings[0]


def test_a_row_without_stacks_is_at_the_table_above():
    rows = [f"{TABLE},BB,SB shoves,AJo", ",,,,,,QQ", ",,50,,Button,folded to me,K9s", ",,,,SB,,22"]
    higher = replace(BUBBLE, ante=50)
    assert list(map(asked, read("\n".join([HEADER, *rows])).spots)) == [
        (BUBBLE, 3, (2,), ("AJo",)),
        (BUBBLE, 3, (2,), ("QQ",)),
        (higher, 1, (), ("K9s",)),
        (higher, 2, (), ("22",)),
    ]
    assert "\n" not in refusal("\n".join([HEADER, *rows]).replace("1400", "lots"))


def test_a_heading_between_the_rows_is_skipped_and_said_to_be():
    pack = read(f"{HEADER}\n{TABLE},BB,SB shoves,AJo\nPart 2: shoving\n,,,,SB,we're first in,22")
    assert asked(pack.spots[1]) == (BUBBLE, 2, (), ("22",))
    assert pack.warnings == ("line 3: 'Part 2: shoving' is taken for a heading, and skipped",)


def test_a_template_may_stand_below_a_table():
    pack = read(f"{HEADER.replace('Action', 'All in')},hero\n{TABLE},,,,SB\n,,,,BB")
    assert (pack.spots[0].spot, pack.spots[1].template.positions) == (BUBBLE, ("BB",))


def test_what_every_row_shares_may_stand_above_the_header():
    text = "Blinds: 150/300\nAnte,25\nPrizes: 50, 30, 20\nStacks,Seat\n5200 1400 3900 3000,SB"
    assert read(text).spots[0].spot == BUBBLE


@pytest.mark.parametrize("slip", ["positon", "acton", "playrs", "prises", "staks", "dept", "card"])
def test_a_key_that_is_suggested_is_then_taken(slip):
    values = {"position": "SB", "hero": "SB", "action": "folded to me", "players_left": "2"}
    values |= {"payouts": "1", "hand": "AA", "stacks": "9 9"}
    spot = {"stacks": "9 9", "blinds": "1/2", "payouts": "1", "hero": "SB"}

    def toml(keys):
        return "[[spot]]\n" + "".join(f'{key} = "{text}"\n' for key, text in keys.items())

    _, suggests, key = refusal(toml(spot | {slip: "x"}), "p.toml").partition("did you mean ")
    assert suggests or slip == "dept"
    if suggests:
        assert parse_pack(toml(spot | {key[:-1]: values[key[:-1]]}), "p.toml").size == 1


def test_percent_beside_money_needs_the_pool_but_a_pack_in_use_still_opens(run, tmp_path):
    (path := tmp_path / "p.csv").write_text(KNOCKOUT, encoding="utf-8")
    flags = ["solve", "--stacks=15,9,24", "--blinds=1/2", "--payouts=65%,35%", "--bounties=$50"]
    for refused in (run("pack", "check", path), run(*flags)):
        assert refused.exit_code == 2 and "prize pool" in refused.stderr
    added = run("pack", "add", path)
    assert added.exit_code == 0 and "prize pool" in added.stderr
    assert read_pack(path).spots[0].spot.payouts == (65, 35)
    spot = json.loads(run(*flags, "--prize-pool=300", "--json").stdout)["spot"]
    assert (spot["payouts"], spot["bounties"]) == ([195, 105], [50, 50, 50])
    assert not any(read(KNOCKOUT.replace(sign, "")).cautions for sign in "$%")


def workbook(path, *rows, change=lambda sheet: None):
    book = Workbook()
    spots = book.create_sheet("Week 1")
    for row in (["Week 1"], [], [*HEADER.split(","), "Notes", "Bounty"], *rows):
        spots.append(row)
    change(spots)
    book.save(path)
    return path


CELLS = ["5200 1400 3900 3000", "150/300", 25, "50% 30% 20%", "BB", "SB shoves"]


def test_a_workbook_reads_as_its_author_sees_it_and_is_kept_in_the_library(tmp_path, home):
    def change(spots):
        spots.merge_cells("C4:C5")
        spots["G5"].number_format, spots["I5"].number_format = "0%", "[$€-407]#,##0"

    rows = [*CELLS, 99, "Two\nlines"], [*CELLS, 0.05, None, 10]
    path = workbook(tmp_path / "w.xlsx", *rows, change=change)
    pack = read_pack(path)
    first, second = pack.spots
    assert (pack.title, first.note, second.where) == ("Week 1", "Two\nlines", "row 5")
    assert asked(first) == (BUBBLE, 3, (2,), ("99",))
    assert second.spot.ante == 25 and "AKs" in second.hands and pack.cautions
    with Database.open() as database:
        add_pack(database, path)
        assert open_pack("week-1") == pack


@pytest.mark.parametrize(
    ("cell", "cause"), [(datetime(2026, 5, 10), "row 4, blinds: .* date"), ("=C4*6", "B4")]
)
def test_a_date_or_a_formula_without_a_result_is_named(tmp_path, cell, cause):
    with pytest.raises(InputError, match=cause):
        read_pack(workbook(tmp_path / "w.xlsx", [CELLS[0], cell, *CELLS[2:]]))


def test_a_cell_with_no_heading_is_ignored_unless_it_may_belong_to_the_one_before(tmp_path):
    pack = read_pack(workbook(tmp_path / "w.xlsx", [*CELLS, "AJo", None, None, "ask Ann"]))
    assert pack.warnings == ("column 10 is ignored: it has no heading",)
    numbered = read(f",{HEADER}\n1,{TABLE},BB,SB shoves,AJo")
    assert (numbered.version, len(numbered.warnings)) == (pack.version, 1)
    with pytest.raises(InputError, match="column 10 holds '20'"):
        read_pack(workbook(tmp_path / "w.xlsx", [*CELLS, "AJo", None, 10, 20]))


def test_a_damaged_or_swollen_workbook_is_refused(tmp_path):
    path = workbook(tmp_path / "w.xlsx", CELLS)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("more.xml", bytes(20_000_001))
    with pytest.raises(InputError, match="limit"):
        read_pack(path)
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(InputError, match="damaged"):
        read_pack(path)


def test_the_starter_is_written_as_its_name_says(run, tmp_path):
    paths = [tmp_path / name for name in ("a.csv", "a.xlsx")]
    for path in paths:
        assert run("pack", "new", path, "--title", "=Zoë, 1").exit_code == 0
    one, other = map(read_pack, paths)
    assert (one.title, other.title, one.version) == ("=Zoë, 1", "=Zoë, 1", other.version)
    assert json.loads(run("pack", "check", paths[1], "--json").stdout)["warnings"] == []
    assert ".toml, .csv or .xlsx" in run("pack", "new", tmp_path / "a.doc").stderr


def test_a_position_at_the_default_table_is_the_hero_or_else_is_said_not_to_be():
    text = (
        '[defaults]\nstacks = "9 8 7"\nblinds = "1/2"\npayouts = "2 1"\n[[spot]]\nposition = "SB"\n'
    )
    alone = parse_pack(text, "p.toml")
    assert alone.spots[0].template and "write hero" in alone.warnings[0]
    beside = parse_pack(text + '[[spot]]\nposition = "BB"\naction = "SB shoves"', "p.toml")
    assert [item.decision.seat for item in beside.spots] == [1, 2]


def test_players_left_count_towards_the_limit_on_amounts():
    header, row = sheet({"Left": "5000", "Average": "3000"}).split("\n")
    assert refusal("\n".join([header, *[row] * 70])).count("300,000 amounts") == 1
