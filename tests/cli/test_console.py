import os
import signal
import subprocess
import sys

import pytest

from trainer.cli.spots import structures

PUSHFOLD = [sys.executable, "-m", "trainer"]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"PYTHONIOENCODING": "cp1252"}, b"As \x805 Zo\xeb \\u042f"),
        ({"PYTHONIOENCODING": "ascii"}, b"As EUR5 Zoe \\u042f"),
        ({"PYTHONIOENCODING": "utf-8", "PUSHFOLD_ASCII": "1"}, b"As EUR5 Zoe \\u042f"),
        ({"PYTHONIOENCODING": "utf-8", "PUSHFOLD_ASCII": "0"}, "A♠ €5 Zoë Я".encode()),
    ],
)
def test_a_console_gets_stand_ins_for_what_it_lacks(settings, expected):
    script = f"""
import click, trainer.cli
trainer.cli.pushfold.callback = lambda profile: click.echo({"A♠ €5 Zoë Я"!a})
trainer.cli.main()
"""
    printed = subprocess.check_output([sys.executable, "-c", script], env=os.environ | settings)
    assert printed.strip() == expected


@pytest.mark.parametrize("words", [["--help"], ["export", "--json"]])
def test_a_closed_pipe_ends_a_command_silently(words):
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run(PUSHFOLD + words, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (1, b"")


def test_ctrl_c_stops_a_command_with_one_word(run, monkeypatch):
    def interrupted(**_):
        raise KeyboardInterrupt

    monkeypatch.setattr(structures.command, "callback", interrupted)
    result = run("structures")
    assert (result.exit_code, result.output.strip()) == (130, "Stopped.")


@pytest.mark.skipif(os.name != "posix", reason="Windows has no death by a signal")
@pytest.mark.parametrize("module", ["click", "trainer.cli.spots.options"])
def test_ctrl_c_during_an_import_prints_nothing(module):
    script = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, about: event == "import" and about[0] == {module!r}
                 and signal.raise_signal(signal.SIGINT))
from trainer.__main__ import main
main()
"""
    command = [sys.executable, "-c", script, "solve", "--help"]
    ended = subprocess.run(command, capture_output=True, check=False)
    assert (ended.returncode, ended.stderr) == (-signal.SIGINT, b"")
