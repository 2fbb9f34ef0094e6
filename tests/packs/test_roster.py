import openpyxl
import pytest

from trainer.errors import InputError
from trainer.packs.classes.names import Roster, nearest_name
from trainer.packs.classes.roster import parse_roster, read_roster

CLASS = ["Ana Lima", "José Núñez", "Ben Ode"]


def match_names(roster, names):
    roster = roster if isinstance(roster, Roster) else Roster(dict.fromkeys(roster, ()))
    return {name: who[0] for name in names if len(who := roster.called(name)) == 1}


@pytest.mark.parametrize(
    "text",
    [
        "Ana Lima\n\n  José   Núñez \nBen Ode\nANA LIMA\n",
        "# Tuesdays\nStudents:\n1. Ana Lima\n2. José Núñez <j@example.org>\n- Ben Ode",
        "Ana Lima, José Núñez, Ben Ode",
        "Lima, Ana\nNúñez, José\nOde, Ben",
        "Roster;;\n;;\nID;NAME;Email\n1;Ana Lima;a@example.org\n2;José Núñez;\n3;Ben Ode;",
        "Last name\tFirst name\tGroup\nLima\tAna\tA\nNúñez\tJosé\tB\nOde\tBen\tA",
        'sep=,\n#,Student\n1,"Lima, Ana"\n2,"Núñez, José"\n3,"Ode, Ben"',
        "Name\nLima, Ana\nNúñez, José\nOde, Ben",
        "Ana Lima,a@example.org,A\nJosé Núñez,j@example.org,B\nBen Ode,b@example.org,A",
    ],
)
def test_a_roster_names_the_same_class_however_it_is_laid_out(text):
    roster = parse_roster(text)
    assert list(match_names(roster, CLASS)) == CLASS
    assert len(roster.students) == 3


def test_names_match_across_case_spacing_and_composition_but_not_across_spelling():
    names = ["JOSE\u0301  nu\u0301n\u0303ez", "AnaLima", "Ben Oda"]
    assert match_names(CLASS, names) == {names[0]: "José Núñez", "AnaLima": "Ana Lima"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n", "no names"),
        ("Email,Group\na@example.org,A", "headed Name"),
        ("Ana,Lima,A\nBen,Ode,B", "line 1"),
        ('"Ana\nBen\nCy', "quotation"),
        ("Name,E-mail\nSam Ng,a@example.org\nsam ng,b@example.org", "lines 2 and 3 are two"),
    ],
)
def test_a_roster_that_is_empty_or_ambiguous_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_roster(text)


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("heading", ["", "Name\r\n"])
def test_a_cyrillic_roster_reads_the_same_however_it_is_saved(tmp_path, encoding, heading):
    names = ["Иван Петров", "Ольга Смирнова", "Ana Lima"]
    path = tmp_path / "class.csv"
    path.write_bytes((heading + "\r\n".join(names)).encode(encoding))
    assert list(read_roster(path).students) == names


@pytest.mark.parametrize(
    ("typed", "entry"),
    [
        ("jose garcia", "José García"),
        ("garcia, jose", "José García"),
        ("Lukasz Oberg", "Łukasz Øberg"),
        ("jean luc oneil", "Jean-Luc O’Neil"),
        ("Nguyen Duc", "Nguyễn Đức"),
    ],
)
def test_names_match_without_their_accents(typed, entry):
    assert match_names([*CLASS, entry], [typed]) == {typed: entry}


def test_two_entries_that_differ_only_in_accents_stay_apart():
    roster = parse_roster("Ana Peña\nAna Pena\n")
    found = match_names(roster, ["ana peña", "ana pena", "ána pena"])
    assert found == {"ana peña": "Ana Peña", "ana pena": "Ana Pena"}


@pytest.mark.parametrize(
    ("typed", "near"),
    [("Jsoe Nunes", "José Núñez"), ("ana", "Ana Lima"), ("Lyma Ana", "Ana Lima"), ("Xi Wu", None)],
)
def test_the_nearest_name_is_suggested(typed, near):
    assert nearest_name(typed, CLASS) == near


def test_a_roster_is_read_from_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Spring"], [], ["No", "Last name", "First name"], [1, "García", "José"], [2]):
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    assert list(read_roster(tmp_path / "class.xlsx").students) == ["José García"]


@pytest.mark.parametrize(
    "pair",
    [("Daniel A", "Daniela"), ("Li Na", "Lina"), ("Kim Lee", "Lee Kim"), ("Al (tall)", "Al (red)")],
)
def test_names_that_the_roster_keeps_apart_stay_apart(pair):
    roster = parse_roster("\n".join(pair))
    assert [roster.called(name.upper()) for name in pair] == [[name] for name in pair]


def test_a_space_is_overlooked_only_where_it_makes_no_other_name():
    roster = parse_roster("Daniel A\n王 小明")
    assert [roster.called(name) for name in ("Daniela", "DanielA", "王小明")] == [
        [],
        ["Daniel A"],
        ["王 小明"],
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Jon Velk (jv88, Jonny)\nSam Orlo (Sammy)\nSam Tivik (Sammy)",
        "Name;Nicknames\nJon Velk;jv88, Jonny\nSam Orlo;Sammy\nSam Tivik;Sammy",
        "First,Last,Screen name,Alias\nJon,Velk,jv88,Jonny\nSam,Orlo,,Sammy\nSam,Tivik,Sammy",
    ],
)
def test_a_roster_lists_nicknames_and_one_that_is_shared_is_in_doubt(text):
    roster, sams = parse_roster(text), ["Sam Orlo", "Sam Tivik"]
    assert list(roster.students) == ["Jon Velk", *sams]
    assert roster.called("JV88") == roster.called("jonny") == ["Jon Velk"]
    assert roster.called("Sammy") == roster.called("sam") == sams
    assert roster.called("Jon") == []


@pytest.mark.parametrize(
    ("name", "saved", "read"),
    [
        ("Bjørn Tavé", "cp1252", "cp1250"),
        ("Jiří Šťastný", "cp1250", "cp1252"),
        ("Çağrı Öz", "cp1254", "cp1252"),
        ("Zoë Ré", "utf-8", "cp1252"),
        ("Łucja Ré", "cp1252", "cp1252"),
    ],
)
def test_a_name_that_its_encoding_garbled_takes_the_students_spelling(name, saved, read):
    roster = parse_roster(name.encode(saved, "replace").decode(read, "replace") + "\nJörg Ott")
    assert list(roster.respelled([name, "Jürg Ott"]).students) == [name, "Jörg Ott"]


@pytest.mark.parametrize("line", ['Jon "jv88" Velk', "Jon Velk aka jv88", "Jon Velk (@jv88)"])
def test_a_nickname_may_be_written_as_people_write_one(line):
    assert parse_roster(f"Ana Lima\n{line}\n").called("jv88") == ["Jon Velk"]
