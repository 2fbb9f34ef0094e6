"""Text from files can't steer the terminal, whichever way it leaves the program."""

import csv
import io
import zipfile

import click
import pytest
from textual.content import Content
from textual.widgets import Static

from tests.tui.playing import play
from trainer.cli.screening import styled
from trainer.cli.spots import structures
from trainer.reports.spreadsheet import csv_text
from trainer.tui.screens.base import BaseScreen

NASTY = "a\x1b[31mb\x1b]0;c\x07d\x9be\u202ef\x08g\rh"
HARMFUL = set("\x1b\x07\x9b\u202e\x08\r")


@pytest.mark.parametrize("command", ["hands", "restore", "pack check", "solve", "glossary"])
def test_an_error_names_a_file_harmlessly(run, command):
    result = run(*command.split(), NASTY, color=True)
    assert result.exit_code == 2 and not HARMFUL & set(result.output)


def test_a_name_inside_a_zip_is_harmless(run, tmp_path):
    with zipfile.ZipFile(tmp_path / "hands.zip", "w") as archive:
        archive.writestr(f"{NASTY}.txt", "no hands")
    output = run("hands", tmp_path / "hands.zip", color=True).output
    output = output.replace("\x1b[1m", "").replace("\x1b[0m", "")  # Our own bold headings.
    assert "h.txt" in output and not HARMFUL & set(output)


def test_only_our_own_styles_reach_the_terminal(run, monkeypatch):
    def careless(**_):
        click.echo(f"{styled(NASTY, bold=True)} {NASTY}")
        print(NASTY)

    monkeypatch.setattr(structures.command, "callback", careless)
    clean = "ab]0;cdefgh"
    assert run("structures", color=True).output == f"\x1b[1m{clean}\x1b[0m {clean}\n{clean}\n"
    assert run("structures").output == f"{clean} {clean}\n{clean}\n"


def test_a_spreadsheet_is_clean_and_a_control_hides_no_formula():
    rows = csv.reader(io.StringIO(csv_text([NASTY], [["\u202e=1+1"], ["Zoë\nLee"]])))
    assert list(rows) == [["ab]0;cdefgh"], ["'=1+1"], ["Zoë\nLee"]]


def test_a_widget_that_cleans_nothing_is_still_harmless():
    class Careless(BaseScreen):
        def compose_body(self):
            yield Static(Content(f"{NASTY} end"))

    async def script(user):
        user.app.notify(f"{NASTY} toast", markup=False)
        return await user.sees("toast")

    shown = play(Careless(), script)
    assert "h end" in shown and not HARMFUL & set(shown)
