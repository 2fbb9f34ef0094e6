"""Every flag and argument of every command, found by walking the tree, meets bad values."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import click
import pytest

from tests.history.histories import stars_hand
from tests.solved_once import solved_once  # noqa: F401
from trainer.cli import pushfold

PACK = """format = 1
title = "Small"
[[spot]]
stacks = [3000, 2000]
blinds = [150, 300]
payouts = [65, 35]
hero = "SB"
hand = "AJo"
"""
PRIZES = {"--stacks": "3000,2000", "--payouts": "65,35"}
SPOT = PRIZES | {"--blinds": "150/300"}
CALL = {"--pot": "100", "--call": "50", "--equity": "40%"}
# What a command needs in order to get as far as reading the rest.
NEEDS = {
    "solve": SPOT,
    "study": SPOT,
    "sensitivity": SPOT | {"--seat": "SB", "--hand": "AJo"},
    "charts": {"--players": "2", "--payouts": "65,35", "--depths": "5"},
    "icm": PRIZES,
    "chop": PRIZES,
    "bubble-factors": PRIZES,
    "ev call": CALL,
    "ev shove": CALL | {"--risk": "500", "--fold-equity": "0.5"},
    "equity": {"words": "AhKh vs QsQd"},
    "deal": {"--count": "1"},
    "drills": {"--save": "mine"},
    "structures": {"--save": "mine", "--payouts": "60,40"},
    "pack worksheet": {"file": "pack.toml"},
    "pack export": {"pack": "pack.toml"},
    "pack report": {"places": "folder"},
    "tournaments": {"number": "500"},
}
INTERACTIVE = {"plan", "drill", "study", "pack play"}
BAD = [
    *("-1", "nan", "inf", "1e999", "9" * 5000, "²", "\udcff", "[/b]{0}%s", "\0"),
    *("none/none.toml", "random.bin", "deep.toml", "@random.bin", "@folder"),
]
# These are free text, or name a file to write or hands to skip, so some of the above suit them.
FREE = {"--save", "--title", "--author", "--name", "--seed", "--html", "--csv", "file", "paths"}
MAY_BE_EMPTY = {"--board", "--dead", "--title", "--author", "--name"}


def commands(group=pushfold, above=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*above, name))
        else:
            yield " ".join((*above, name)), command


COMMANDS = dict(commands())


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("folder").mkdir()
    Path("pack.toml").write_text(PACK, encoding="utf-8")
    Path("hands.txt").write_text(stars_hand(1), encoding="utf-8")
    Path("deep.toml").write_text("a = " + "[" * 5000, encoding="utf-8")
    Path("random.bin").write_bytes(Random(1).randbytes(2000))


def words(name, values):
    flags = [f"{key}={text}" for key, text in values.items() if key.startswith("-")]
    arguments = [text for key, text in values.items() if not key.startswith("-")]
    as_json = [] if name in INTERACTIVE else ["--json"]
    return [*name.split(), *as_json, *flags, "--", *arguments]


def test_every_command_that_prints_has_json():
    without = {
        name for name, each in COMMANDS.items() if all("--json" not in p.opts for p in each.params)
    }
    assert without == INTERACTIVE


@pytest.mark.parametrize("name", COMMANDS)
def test_a_bad_value_is_refused_with_a_message(run, name):
    if name == "tournaments":
        run("hands", "hands.txt")
    rng = Random(name)
    keys = [p.opts[0] for p in COMMANDS[name].params if not getattr(p, "is_flag", False)]
    # Free text comes last: once saved, it would be a good name for another flag.
    for key in sorted(keys, key=FREE.__contains__):
        # Commands share their flags, so a few values each bring every reader many of them.
        values = rng.sample(BAD, 2) + (["x" * 300, "\0", "\udcff"] if key in FREE else [])
        for value in values if key in MAY_BE_EMPTY else [*values, ""]:
            result = run(*words(name, NEEDS.get(name, {}) | {key: value}))
            if key in FREE and value and "Error: " not in result.stderr:
                assert json.loads(result.stdout, parse_constant=pytest.fail)
            elif not (key in FREE and value):
                assert (result.exit_code, result.stdout) == (2, ""), (key, value)
                assert "needs a terminal" not in result.stderr, (key, value)


@pytest.mark.parametrize("command", ["hands", "review", "restore", "pack add", "pack check"])
def test_random_bytes_are_refused_by_name(run, command):
    result = run(*command.split(), "random.bin")
    assert result.exit_code == 2
    assert "random.bin" in result.stderr


def test_an_amount_that_the_shell_ate_erases_no_correction(run):
    run("hands", "hands.txt")
    before = run("tournaments", "500", "--prize", "$5", "--json").stdout
    assert "--prize: it is empty" in run("tournaments", "500", "--prize", "").stderr
    assert run("tournaments", "500", "--json").stdout == before


@pytest.mark.parametrize("command", ["hands", "review"])
@pytest.mark.parametrize("pattern", ["Ann [[]*/*.txt", "Ann [1]/HH?.txt", "**/HH*", "~/Ann*"])
def test_wildcards_that_no_shell_expanded_find_the_hands(run, monkeypatch, command, pattern):
    for home in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(home, str(Path.cwd()))
    Path("Ann [1]").mkdir()
    for number in (2, 3):
        Path(f"Ann [1]/HH{number}.txt").write_text(stars_hand(number), encoding="utf-8")
    assert run(command, pattern).exit_code == 0
    assert "Hands: 2," in run("tournaments").stdout


def test_a_wildcard_serves_wherever_one_file_is_read(run):
    Path("prizes.txt").write_text("65 35", encoding="utf-8")
    run("backup", "mine.db")
    for line in (
        "pack check p*.toml",
        "pack add p*.toml",
        "pack report p*.toml fold*",
        "restore *.db",
        "icm --stacks 2,1 --payouts @pri*",
    ):
        assert run(*line.split()).exit_code == 0, line
    assert "matches 2 files" in run("pack", "check", "*.toml").stderr
    assert "no file or folder *.zip" in run("hands", "*.zip").stderr


def test_on_windows_a_dollar_amount_is_not_taken_for_a_variable():
    as_windows = (
        "import os, types, click.core, trainer.cli;"
        "click.core.os = types.SimpleNamespace(**vars(os) | {'name': 'nt'});"
        "trainer.cli.main()"
    )
    line = ["icm", "--stacks", "1,1", "--payouts", "$500, $300", "--json"]
    printed = subprocess.check_output(
        [sys.executable, "-c", as_windows, *line], env=os.environ | {"500": "900"}
    )
    assert json.loads(printed)["equity"] == [400, 400]


@pytest.mark.parametrize(
    ("stacks", "level"),
    [
        ("1,2,3", "--blinds 150/300 --ante 25"),
        ("0.2,5,0.1", "--blinds 0.5/1 --bb-ante 1"),
        ("5,3,2.5", "--blinds 0/1"),
        ("5e9,3e9,2e9", "--blinds 150m/300m"),
    ],
)
def test_an_extreme_but_legal_spot_is_solved_and_loses_no_money(run, stacks, level):
    result = run("solve", "--stacks", stacks, *level.split(), "--payouts", "50,30,20", "--json")
    assert sum(json.loads(result.stdout)["equity_after"]) == pytest.approx(100)
