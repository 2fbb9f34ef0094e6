"""A process that is told to end, or killed, leaves nothing behind."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

posix = pytest.mark.skipif(os.name != "posix", reason="Windows ends a process without a signal")

SOLVES_FOR_EVER = """
import os, time
from trainer.solver import pool

def work(shared, job):
    if job:
        print("working", flush=True)
        time.sleep(120)

if __name__ == "__main__":
    pool.WORTH_A_POOL = pool._TRIAL = 0
    pool.cores = lambda: 2
    pool.run_jobs(work, range(3), None)
"""

STUCK = """
import signal, time
from trainer import interrupts
interrupts._SECONDS_TO_TIDY_UP = 0
signal.signal(signal.SIGHUP, signal.SIG_IGN)
with interrupts.when_told_to_end(lambda code: time.sleep(120)):
    signal.raise_signal(signal.SIGHUP)
    signal.raise_signal(signal.SIGTERM)
"""

AS_A_COMMAND = """
import os, signal, sqlite3, sys, time
from trainer import cli
from trainer.cli.spots import structures
from trainer.solver import pool

def work(shared, job):
    if job:
        print("working", flush=True)
        time.sleep(120)

def in_a_pool(**flags):
    pool.WORTH_A_POOL = pool._TRIAL = 0
    pool.cores = lambda: 2
    pool.run_jobs(work, range(3), None)

def in_sqlite(**flags):
    connection = sqlite3.connect(":memory:")
    connection.set_trace_callback(lambda query: print("working", flush=True))
    connection.execute("WITH n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n")

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    structures.command.callback = globals()[sys.argv.pop()]
    cli.main()
"""


@posix
@pytest.mark.parametrize(("where", "last"), [("in_a_pool", [b"Stopped."]), ("in_sqlite", [])])
def test_ctrl_c_is_answered_once_and_ends_work_that_would_go_on(tmp_path, where, last):
    script = tmp_path / "command.py"
    script.write_text(AS_A_COMMAND, encoding="utf-8")
    command = subprocess.Popen(
        [sys.executable, script, "structures", where],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    assert command.stdout.readline().startswith(b"working")
    time.sleep(0.2)
    while command.poll() is None:
        os.killpg(command.pid, signal.SIGINT)
        time.sleep(0.02)
    # The pipe stays open for as long as any worker lives.
    _, said = command.communicate(timeout=60)
    assert (command.returncode, said.split()) == (130, [b"Stopping...", *last])


def test_workers_end_with_a_parent_that_is_killed(tmp_path):
    script = tmp_path / "solves.py"
    script.write_text(SOLVES_FOR_EVER, encoding="utf-8")
    parent = subprocess.Popen(
        [sys.executable, script], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    assert parent.stdout.readline().startswith(b"working")
    parent.kill()
    # The pipe stays open for as long as any worker lives.
    parent.communicate(timeout=60)


@posix
def test_a_process_that_cannot_tidy_up_still_ends_and_nohup_is_obeyed():
    assert subprocess.run([sys.executable, "-c", STUCK], timeout=60).returncode == 143


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_the_app_puts_the_terminal_back(name):
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    before, number, drawn = termios.tcgetattr(ours), getattr(signal, name), b""
    app = subprocess.Popen(
        [sys.executable, "-m", "trainer"],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    os.close(theirs)
    while b"ICM" not in drawn:
        drawn += os.read(ours, 65536)
    app.send_signal(number)
    with suppress(OSError):  # Linux's way to say that the other side has closed.
        while more := os.read(ours, 65536):
            drawn += more
    assert app.wait() == 128 + number
    # The alternate screen, the mouse and the cursor.
    for changed, put_back in [(b"1049h", b"1049l"), (b"1000h", b"1000l"), (b"25l", b"25h")]:
        assert drawn.rindex(b"\x1b[?" + changed) < drawn.rindex(b"\x1b[?" + put_back)
    assert termios.tcgetattr(ours) == before
    os.close(ours)
