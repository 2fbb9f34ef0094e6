"""Every word and cell of a coach's sheet is used, or is reported."""

import json
import zipfile
from dataclasses import replace

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Font

from tests.packs.test_coach_words import BUBBLE, HEADER, TABLE, read, sheet
from tests.packs.test_reading import refusal
from tests.study.test_one_line import HAND
from trainer.errors import InputError
from trainer.packs.answer_key import AnswerKey
from trainer.packs.reading.files import parse_pack, read_pack
from trainer.packs.starter import write_starter

NO_ANTE = sheet({"Ante": None})
NAMES = HEADER.split(",")
CELLS = ["5200 1400 3900 3000", "150/300", 25, "50 30 20", "BB", "SB shoves", "KQo"]


def saved(folder, *rows, change=lambda sheet: None, edit=lambda xml: xml):
    """`edit` changes the XML of each part, as other programs would write it."""
    book = Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(folder / "plain.xlsx")
    with (
        zipfile.ZipFile(folder / "plain.xlsx") as plain,
        zipfile.ZipFile(folder / "w.xlsx", "w", zipfile.ZIP_DEFLATED) as edited,
    ):
        for name in plain.namelist():
            edited.writestr(name, edit(plain.read(name).decode()))
    return folder / "w.xlsx"


@pytest.mark.parametrize(
    ("row", "meant"),
    [
        ("Ante 25", {}),
        ("Antes are 25.", {}),
        ("BB ante: 300", {"ante": 0, "bb_ante": 300}),
        ("Ante (bb)\t0,1", {"ante": 30}),
        ("25 ante, PKO, $10 bounties", {"bounties": (10,) * 4, "progressive": True}),
    ],
)
def test_a_row_above_the_header_is_used(row, meant):
    pack = read(f"Week 1\n{row}\n{NO_ANTE}")
    assert (pack.spots[0].spot, pack.warnings) == (replace(BUBBLE, **meant), ())
    assert (pack.title, pack.lesson) == ("Week 1", "")


@pytest.mark.parametrize(
    "row", ["All spots have a 25 ante", "PKO", "Players left: 18", "Ask: paint"]
)
def test_or_else_it_stays_in_the_lesson_and_is_reported(row):
    pack = read(f"Week 1\n{row}\n{NO_ANTE}")
    (warning,) = pack.warnings
    assert (pack.version, pack.lesson.strip()) == (read(NO_ANTE).version, row)
    assert f"{row!r} is only shown as text" in warning


def test_a_row_that_every_spot_overrules_is_reported_and_prose_stays_prose():
    pack = read(f"Week 1\nBlinds 200/400\nMind the bounty\n{sheet({'KO': '5'})}")
    assert pack.lesson.split() == ["Blinds", "200/400", "Mind", "the", "bounty"]
    assert pack.warnings == ("line 2: '200/400' is not used: every row has its own blinds",)


def test_an_exam_never_goes_out_with_its_answers_in_silence():
    assert all(read(f"Week 1\n{row}\n{NO_ANTE}").exam for row in ("Exam mode", "EXAM", "Exam: yes"))
    assert "speaks of an exam" in read(f"Final exam\n{NO_ANTE}").warnings[0]
    practice = read(f"Exam\nMode: practice\n{NO_ANTE}")
    assert (practice.title, practice.exam, practice.warnings) == ("Exam", False, ())


@pytest.mark.parametrize(
    ("heading", "first", "currency"),
    [("Prizes ($k)", 50_000, "$"), ("Prizes in € (000s)", 50_000, "€"), ("Prizes (EUR)", 50, "€")],
)
def test_a_heading_gives_the_unit_and_the_scale(heading, first, currency):
    item = read(sheet({"Prizes": None, heading: "50 30 20"})).spots[0]
    assert (item.spot.payouts[0], item.currency) == (first, currency)


def test_the_rest_of_a_heading_is_reported():
    pack = read(sheet({"Stacks": None, "Stacks (BB first)": "3000 3900 1400"}))
    assert pack.spots[0].spot.stacks == (3000, 3900, 1400) and "'BB first'" in pack.warnings[0]


def test_a_range_without_a_seat_is_the_only_opponents():
    assert read(sheet({"Villain range": "40%"})).version == read(sheet({"Read": "SB=40%"})).version
    assert "whose range" in refusal(sheet({"Read": "40%", "Action": "CO shoves, SB calls"}))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"Action": "SB shoves 20bb"}, "20bb doesn't fit"),
        ({"Action": "folded to the CO", "Position": "BTN"}, "the hero is BTN"),
        ({"Action": "CO shoves, SB folds", "Position": "BTN"}, "SB doesn't act before"),
    ],
)
def test_a_pack_with_a_slip_still_opens_but_fails_its_check(changes, cause):
    assert cause in read(sheet(changes)).cautions[0]


def test_hidden_rows_and_columns_are_left_out_and_named(tmp_path):
    def hide(sheet):
        sheet.row_dimensions[2].hidden = sheet.column_dimensions["C"].hidden = True
        sheet.parent.create_sheet("Settings").append(["Mode", "exam"])

    pack = read_pack(saved(tmp_path, NAMES, CELLS, [*[None] * 6, "99"], change=hide))
    (item,) = pack.spots
    assert (item.spot, item.hands) == (replace(BUBBLE, ante=0), ("99",))
    for name, warning in zip(("'Settings'", "'Ante'", "row 2"), pack.warnings, strict=True):
        assert name in warning


@pytest.mark.parametrize("column", "AB")
def test_an_ante_beside_merged_cells_reaches_every_row(tmp_path, column):
    rows = NAMES, CELLS, [*CELLS[:2], None, *CELLS[3:]]
    path = saved(tmp_path, *rows, change=lambda sheet: sheet.merge_cells(f"{column}2:{column}3"))
    assert [item.spot for item in read_pack(path).spots] == [BUBBLE, BUBBLE]


@pytest.mark.parametrize("names_on_top", [True, False])
def test_a_header_of_two_rows_is_one_and_numbers_stay_numbers(tmp_path, names_on_top):
    names = ["Position", "Ante", "Cards"]
    top = ["Stacks (bb)", None, None, "Bounties", None, None, "Prizes", None]
    below = ["BTN", "SB", "BB", "BTN", "SB", "BB", "1st", "2nd"]
    header = (top + names, below) if names_on_top else (top, below + names)
    row = [12.125, "8,5", 9, 1, 2, 3, 65, 35, "SB", 0.125, 99]
    pack = read_pack(saved(tmp_path, *header, row))
    spot = pack.spots[0].spot
    assert (spot.stacks, spot.bounties, spot.ante) == ((12.125, 8.5, 9), (1, 2, 3), 0.125)
    assert (spot.payouts, pack.warnings) == ((65, 35), ())


def test_a_formulas_placeholder_is_not_taken_for_its_result(tmp_path):
    def with_result(result):
        def edit(xml):
            return xml.replace("<v />", "<v></v>").replace("<v></v>", f"<v>{result}</v>")

        return read_pack(saved(tmp_path, NAMES, [*CELLS[:2], "=50/2", *CELLS[3:]], edit=edit))

    assert with_result(25).spots[0].spot == BUBBLE
    with pytest.raises(InputError, match=r"C2 .* never calculated"):
        with_result(0)


def test_a_strict_workbook_and_its_escaped_line_breaks_are_read(tmp_path):
    def strict(xml):
        usual = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
        return xml.replace(usual, "http://purl.oclc.org/ooxml/spreadsheetml/main")

    path = saved(tmp_path, [*NAMES, "Notes"], [*CELLS, "One_x000D_\ntwo"], edit=strict)
    assert read_pack(path).spots[0].note == "One\ntwo"


def test_empty_formatted_rows_are_passed_over_or_named_as_the_cause(tmp_path):
    empty = "".join(f'<row r="{at}"><c r="ZZ{at}" s="0"/></row>' for at in range(3, 30_000))

    def padded(times):
        end = "</sheetData>"
        return saved(tmp_path, NAMES, CELLS, edit=lambda xml: xml.replace(end, empty * times + end))

    assert read_pack(padded(1)).spots[0].spot == BUBBLE
    (path := padded(1)).write_bytes(path.read_bytes() + bytes(5_000_000))
    with pytest.raises(InputError, match="empty rows are formatted"):
        read_pack(path)


def test_a_workbook_that_the_library_kept_as_csv_still_opens():
    pack = parse_pack(f"Week 1\r\n\r\n{HEADER}\r\n{TABLE},BB,SB shoves,AJo\r\n", "w.xlsx")
    assert (pack.version, pack.spots[0].where) == (read(sheet({})).version, "row 4")


def test_a_hand_history_is_named_for_what_it_is():
    for name in ("hands.txt", "hands.csv", "hands.toml"):
        assert refusal(HAND * 3, name).startswith(f"{name}: it is a hand history")


def test_the_check_reads_the_table_back_and_the_worksheet_repeats_its_warnings(run, tmp_path):
    text = sheet({"Prizes": "€500 €300 €200", "KO": "€20", "Cards": "AA", "My answer": "Fold"})
    (path := tmp_path / "p.csv").write_text(f"Week 1\nExam mode\n{text}", encoding="utf-8")
    shown = " ".join(run("pack", "check", path).stdout.split())
    for fact in (
        "An exam",
        "SB 3,900 13.0 bb €20",
        "Blinds 150/300, ante 25",
        "Prizes €500 / €300 / €200",
        "SB shoves, and BB decides",
    ):
        assert fact in shown
    assert json.loads(run("pack", "check", path, "--json").stdout)["mode"] == "exam"
    written = run("pack", "worksheet", path, "-o", tmp_path / "p.html")
    assert "the stated answer is fold" in written.stderr
    assert "€500" in (tmp_path / "p.html").read_text(encoding="utf-8")


def test_the_line_that_is_offered_for_a_rare_one_does_happen():
    table = {"Stacks": "9000 9000 9000", "Cards": "AA"}
    rare = AnswerKey(read(sheet(table | {"Action": "BTN shoves, SB calls"}))).warnings
    (offered,) = (each.split('"')[1] for each in rare if "almost never" in each)
    assert offered in ("BTN shoves", "SB shoves")
    assert "almost never" not in str(AnswerKey(read(sheet(table | {"Action": offered}))).warnings)


@pytest.mark.parametrize("row", ["With antes", "FGS 1", "With raises", "Prizes in $k"])
def test_a_setting_that_is_only_text_is_reported(row):
    (warning,) = read(f"Week 1\n{row}\n{NO_ANTE}").warnings
    assert f"{row!r} is only shown as text" in warning


def test_one_row_may_speak_of_both_the_pack_and_its_tables():
    pack = read(f"Week 1\nMode - exam, shuffle, ante 25\n{NO_ANTE}")
    assert (pack.exam, pack.shuffle, pack.spots[0].spot, pack.warnings) == (True, True, BUBBLE, ())


def test_comments_and_what_is_struck_through_are_reported(tmp_path):
    def mark(sheet):
        sheet["C2"].comment = Comment("BB ante, really", "Coach")
        sheet["G3"].font = Font(strike=True)

    struck, commented = read_pack(saved(tmp_path, NAMES, CELLS, CELLS, change=mark)).warnings
    assert struck.startswith("in G3, what is struck through still counts")
    assert commented.startswith("in C2, comments are not read")
    assert read_pack(write_starter(tmp_path / "new.xlsx")).warnings == ()


@pytest.mark.parametrize(
    "stacks", ["CO 5200, BTN 1400, SB 3900, Hero 3000", "5200 1400 3900 3000*"]
)
def test_the_hero_may_be_marked_in_place_of_his_seat(stacks):
    (item,) = read(sheet({"Stacks": stacks, "Position": None})).spots
    assert (item.spot, item.decision.seat) == (BUBBLE, 3)


def test_a_count_of_places_or_prizes_is_not_taken_for_something_else():
    assert read(sheet({"Prizes": "215 x 3"})).spots[0].spot.payouts == (215,) * 3
    with pytest.raises(InputError, match="how many places are paid"):
        read(sheet({"Prizes": "top 3 paid"}))


def test_settings_may_stand_side_by_side(tmp_path):
    top = ["Week 1", None, "Exam mode", None, "Bounty:", 10]
    pack = read_pack(saved(tmp_path, top, NAMES, CELLS))
    assert (pack.title, pack.exam, pack.spots[0].spot.bounties) == ("Week 1", True, (10,) * 4)


def test_a_row_of_no_height_is_hidden(tmp_path):
    flat = saved(
        tmp_path, NAMES, CELLS, CELLS, edit=lambda xml: xml.replace('row r="3"', 'row r="3" ht="0"')
    )
    assert read_pack(flat).size == 1


def test_an_ante_beside_only_the_last_of_merged_rows_is_questioned(tmp_path):
    first = [*CELLS[:2], None, *CELLS[3:]]
    path = saved(tmp_path, NAMES, first, CELLS, change=lambda sheet: sheet.merge_cells("A2:A3"))
    (warning,) = read_pack(path).warnings
    assert warning.startswith("row 2: it has no ante")
