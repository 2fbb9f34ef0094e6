import csv
import io
from contextlib import suppress
from itertools import combinations, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.errors import InputError, PushfoldError
from trainer.game.betting import facing_all_ins
from trainer.game.spot import Spot
from trainer.packs.reading.files import parse_pack, read_pack
from trainer.solver.tree import decisions_of

FORMATS = Path(__file__).parent / "formats"
TOML, CSV = ((FORMATS / f"1.{kind}").read_text(encoding="utf-8") for kind in ("toml", "csv"))
VERSION = "a13d4a117235"
ROW = {
    "stacks": "52 14 39 30",
    "blinds": "1/2",
    "payouts": "50 30 20",
    "hero": "BB",
    "all_in": "SB",
}


def sheet(**cells):
    row = ROW | cells
    return ";".join(row) + "\n" + ";".join(row.values())


def refusal(text, name="p.csv"):
    with pytest.raises(InputError) as raised:
        parse_pack(text, name)
    return str(raised.value)


def test_format_1_keeps_its_meaning_and_its_version_in_both_kinds_of_file():
    pack = read_pack(FORMATS / "1.toml")
    first, second, template = pack.spots
    assert (pack.id, pack.author, pack.exam, pack.shuffle) == ("bubble-1", "Zoë", True, True)
    assert first.spot == Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20), 25)
    assert first.decision == facing_all_ins(first.spot, 3, [2])
    assert (first.hands, first.answer) == (("AJo",), "fold")
    assert [(lock.seat, lock.all_in) for lock in second.spot.locks] == [(3, (2,)), (0, None)]
    assert (template.template.depth, pack.size) == ((8, 12), 6)
    assert pack.version == read_pack(FORMATS / "1.csv").version == VERSION


def test_only_a_change_in_what_is_asked_makes_a_new_version():
    reworded = TOML.replace("covers", "has").replace('"fold"', '"call"').replace("Calling", "X")
    assert parse_pack(reworded, "p.toml").version == VERSION
    assert parse_pack(TOML.replace("AJo", "AQo"), "p.toml").version != VERSION


@given(
    separator=st.sampled_from(",;\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    case=st.sampled_from([str, str.upper, str.lower, str.title]),
    point=st.sampled_from(".,"),
    gaps=st.integers(0, 2),
)
def test_a_sheet_means_the_same_however_it_is_saved(
    tmp_path_factory, separator, encoding, ending, case, point, gaps
):
    header, *rows = csv.reader(io.StringIO(CSV))
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator=ending)
    for row in [["Zoë and Ann’s bubble", ""], [key.replace("_", " ") for key in header], *rows]:
        cells = [case(cell).replace(".", point) for cell in row[:-1]]
        writer.writerows([[*cells, row[-1]], *[[""] * len(header)] * gaps])
    path = tmp_path_factory.mktemp("sheet") / "p.csv"
    # Spreadsheets mark their UTF-16, and chardet can take the unmarked kind for Chinese.
    mark = "\ufeff" if encoding == "utf-16-be" else ""
    path.write_bytes((mark + text.getvalue()).encode(encoding))
    pack = read_pack(path)
    assert (pack.version, pack.title) == (VERSION, case("Zoë and Ann’s bubble"))


@given(kind=st.sampled_from(["toml", "csv"]), at=st.floats(0, 1), typed=st.text(max_size=4))
def test_a_slip_of_the_keyboard_gives_a_pack_or_a_message(kind, at, typed):
    text = TOML if kind == "toml" else CSV
    cut = int(at * len(text))
    try:
        assert parse_pack(text[:cut] + typed + text[cut + 2 :], f"p.{kind}").size > 0
    except InputError as error:
        assert f"p.{kind}" in str(error)


def test_a_word_processors_quotes_are_read_and_a_notes_own_are_kept():
    text = TOML.replace('["SB"]', "[“sb”]").replace('"AJo"', "“ajo”").replace("covers", "“has”")
    pack = parse_pack(text, "p.toml")
    assert pack.version == VERSION
    assert "“has”" in pack.spots[0].note


def test_every_fault_is_told_at_once_with_its_place_and_a_suggestion():
    text = TOML.replace("hero", "heor", 1).replace("AJo", "AZo").replace('"paint"', '"pant"')
    assert refusal(text, "p.toml").splitlines()[:2] == [
        "the pack has 3 problems:",
        "p.toml, spot 1 (line 19): unknown key 'heor'; did you mean hero?",
    ]
    assert "spot 1 (line 21), hand: " in refusal(text, "p.toml")
    assert "did you mean paint?" in refusal(text, "p.toml")


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        *(({"blinds": day}, "date") for day in ("10-May", "05/10/2026", "2026-05-10", "46152")),
        ({"blinds": "10. Mai"}, "date"),
        ({"stacks": "5,20014E+15"}, "one number"),
        ({"stacks": "520140390"}, "one number"),
        ({"payouts": "503020"}, "50 30 20 run together"),
        ({"stacks": "5.250 14 39 30", "ante": "0,5"}, "ambiguous"),
        ({"hero": "SB", "all_in": "BB"}, "BB acts after SB"),
        ({"all_in": "SB BB"}, "BB is the one to decide"),
        ({"all_in": "CO BTN SB"}, "at most 3 players"),
        ({"all_in": ""}, "BB has no decision"),
        ({"stacks": "52 14 39 2"}, "posting put him all in"),
        ({"lock": "BB=20%"}, "is the hero"),
        ({"position": "BTN"}, "means the same as hero"),
        ({"note": "one; two"}, "no name in the header"),
        ({"note": '"open'}, "not closed"),
        ({"count": "5001"}, "5,000 questions"),
        ({"id": "../up"}, "letters, digits and dashes"),
    ],
)
def test_a_bad_cell_is_named_for_what_it_is(cells, cause):
    assert cause in refusal(sheet(**cells))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[spot]]\n" * 5001, "5,000 questions"),
        ("a = " + "[" * 9000, "nested"),
        ("a." * 9000 + "a = 1", "nested"),
        (TOML.replace("5200, 1400", "5,200, 1,400"), "every comma"),
        (TOML.replace("format = 1", "format = 2\nnovel = 1"), "format 2"),
        (TOML.replace('"0.5/1"', "0.5/1"), "line 27"),
        ("title = 'Empty'", "no spots"),
        ("spot = [" + "{count = 0}, " * 5001 + "]", "5,000 questions"),
    ],
    ids=range(8),
)
def test_bad_toml_is_refused_with_its_cause(text, cause):
    assert cause in refusal(text, "p.toml")


@pytest.mark.parametrize(
    "keys, advice",
    [
        ('kind = "bubble"\nall_in = "SB"', 'write action = "facing"'),
        ('kind = "bubble"\nlock = "SB=20%"', 'write against = "too-loose"'),
        ('stacks = "9bb 9bb"\nagainst = "too-loose"', "a read is a lock"),
    ],
)
def test_a_key_of_the_other_kind_of_spot_is_told_what_to_write_instead(keys, advice):
    assert advice in refusal(f"[[spot]]\n{keys}", "p.toml")


def test_a_template_keeps_a_hundred_equal_prizes():
    text = '[[spot]]\nkind = "satellite"\npayouts = "100 seats worth 3"'
    assert parse_pack(text, "p.toml").spots[0].template.payouts == (3,) * 100


def test_a_switch_that_is_on_is_not_taken_to_mean_no():
    assert "did you mean" not in refusal(sheet(progressive="on"))


def test_a_pack_with_too_many_faults_names_each_of_the_first_once():
    heading, *faults = refusal("stacks,hand\n" + "10 20 30,AA\n" * 100).split("\n")
    assert heading == "the pack has at least 200 problems:"
    assert len(faults) == len(set(faults)) == 200


@pytest.mark.parametrize("nobody", ['" "', '[""]', "[]", '"-"'])
def test_a_blank_list_of_seats_is_nobody(nobody):
    text = '[[spot]]\nstacks = [9, 9]\nblinds = [1, 2]\npayouts = [1]\nhero = "SB"\n'
    text += f"all_in = {nobody}"
    assert parse_pack(text, "p.toml").spots[0].decision == (0, ())


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "p.toml").write_bytes(b"#" * 5_000_001)
    with pytest.raises(PushfoldError, match="limit"):
        read_pack(tmp_path / "p.toml")


@pytest.mark.parametrize("start", [b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", b"%PDF-1.7"])
def test_a_workbook_or_a_document_is_named_for_what_it_is(tmp_path, start):
    (tmp_path / "p.csv").write_bytes(start + bytes(16) + bytes(range(256)))
    with pytest.raises(InputError, match="a workbook or a document"):
        read_pack(tmp_path / "p.csv")


def test_the_readers_own_ranges_never_change_a_pack(home):
    (home / "ranges").mkdir(parents=True)
    for name in ("broadway", "mine"):
        (home / "ranges" / f"{name}.txt").write_text("72o", encoding="utf-8")
    assert "KQs" in parse_pack(sheet(hand="broadway"), "p.csv").spots[0].hands
    assert "lock" in refusal(sheet(lock="SB=mine"))


def test_a_pack_pasted_with_its_code_fence_and_colours_is_the_same_pack():
    for kind, text in (("toml", TOML), ("csv", CSV)):
        pasted = f"```{kind}\n{text}```\n".replace("AJo", "\x1b[32mAJo\x1b[0m")
        assert parse_pack(pasted, f"p.{kind}").version == VERSION


def test_control_characters_are_dropped():
    pack = parse_pack(TOML.replace("covers", "\\u001b[31m\\u001b\x07\u202e"), "p.toml")
    assert pack.spots[0].note.startswith("He  you")


@settings(max_examples=25)
@given(stacks=st.lists(st.sampled_from([1, 2, 3, 5, 9]), min_size=2, max_size=5))
def test_a_pack_may_ask_and_lock_just_where_the_solver_has_a_decision(stacks):
    spot = Spot(stacks, (1, 2), (1,))
    decisions, seats = set(decisions_of(spot)), range(spot.seats)

    def read(seat, all_in, **more):
        cells = {"stacks": " ".join(map(str, stacks)), "payouts": "1", "hero": str(seat)}
        return parse_pack(sheet(**cells, all_in=" ".join(map(str, all_in)), **more), "p.csv")

    asked = set()
    for seat, size in product(seats, range(4)):
        for all_in in combinations(seats, size):
            with suppress(InputError):
                asked.add(read(seat, all_in).spots[0].decision)
    assert asked == decisions
    for hero in sorted(decisions)[:1]:
        locked = {hero.seat}
        for seat in seats:
            with suppress(InputError):
                read(hero.seat, hero.all_in, lock=f"{seat}=20%")
                locked.add(seat)
        assert locked == {decision.seat for decision in decisions}


@pytest.mark.parametrize(
    ("typed", "due"),
    [
        ("2026-05-10", "2026-05-10 23:59:59"),
        ("2026-05-10T18:00:00+02:00", "2026-05-10 18:00:00+02:00"),
        ('"Sun 10 May 2026, 6pm"', "2026-05-10 18:00:00"),
    ],
)
def test_a_due_date_is_read_from_either_kind_of_file_and_is_no_part_of_the_version(typed, due):
    in_toml = parse_pack(f"due = {typed}\n{TOML}", "p.toml")
    in_sheet = parse_pack(f"Deadline,{typed}\n{CSV}", "p.csv")
    assert {(str(pack.due), pack.version) for pack in (in_toml, in_sheet)} == {(due, VERSION)}


def test_a_due_date_is_never_guessed():
    assert "2026-05-10 or 2026-10-05" in refusal(f'due = "5/10/2026"\n{TOML}', "p.toml")
    pack = parse_pack(f"Week 1\nDue: Friday\n{sheet()}", "p.csv")
    assert (pack.due, pack.lesson) == (None, "Due: Friday") and "not a date" in pack.warnings[0]
