import openpyxl
import pytest

from trainer.errors import InputError
from trainer.packs.classes.roster import match_names, nearest_name, parse_roster, read_roster

CLASS = ["Ana Lima", "José Núñez", "Ben Ode"]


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
    assert len(roster) == 3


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
    assert read_roster(path) == names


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
    assert read_roster(tmp_path / "class.xlsx") == ["José García"]
