"""Released flags and JSON keys stay. Additions pass; nothing is ever taken off the lists."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.released.json_keys import keys_in
from tests.solved_once import light_dealing  # noqa: F401

FILES = Path(__file__).parent / "files"
FLAGS = json.loads((FILES / "flags.json").read_text(encoding="utf-8"))
# By command line. The commands before a `&&` prepare for the last.
KEYS = json.loads((FILES / "keys.json").read_text(encoding="utf-8"))


def flags_in(help_text):
    """Those that head an option's line, and not those that a description mentions."""
    heads = re.findall(r"^  (-\S.*?)(?:  |$)", help_text, re.MULTILINE)
    return set(re.findall(r"(?<!\S)--?[a-z][a-z-]*", " ".join(heads)))


@pytest.mark.parametrize("command", FLAGS)
def test_released_flags_remain(run, command):
    result = run(*command.split()[1:], "--help")
    assert result.exit_code == 0, result.output
    assert set(FLAGS[command].split()) - flags_in(result.stdout) == set()


@pytest.mark.parametrize("line", KEYS)
def test_released_json_keys_remain(run, tmp_path, monkeypatch, line):
    monkeypatch.chdir(shutil.copytree(FILES, tmp_path / "files"))
    for command in f"{line} --json".split(" && "):
        result = run(*shlex.split(command))
        assert result.exit_code == 0, result.output
    assert set(KEYS[line]) - keys_in(json.loads(result.stdout)) == set()
