"""Use an installed `pushfold`, given as the argument, as a player would: commands, then a drill.

The drill runs in a pseudo-terminal, so this needs Linux or macOS, and an empty PUSHFOLD_HOME.
"""

import json
import os
import pty
import re
import select
import subprocess
import sys
import termios
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

PUSHFOLD = sys.argv[1]
PATIENCE_SECONDS = 60
ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
# Every question shows the key that folds.
QUESTION = re.compile(r"\bf\W+fold\b", re.IGNORECASE)
PACK = "stacks,blinds,payouts,hero,hand,note\n5200 1400 3900,150/300,65 35,SB,AJo,Zoë wins €65\n"


def output_of(arguments: str) -> str:
    command = [PUSHFOLD, *arguments.split()]
    # Windows writes to a pipe in its own code page.
    return subprocess.check_output(command, timeout=PATIENCE_SECONDS).decode("utf-8", "replace")


def json_of(arguments: str) -> Any:
    return json.loads(output_of(f"{arguments} --json"))


def answered() -> int:
    return json_of("stats")["answered"]


def check(claim: str, holds: bool) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


class Terminal:
    """The app, running at 80 × 24."""

    def __init__(self, arguments: str) -> None:
        self.keyboard, screen = pty.openpty()
        termios.tcsetwinsize(screen, (24, 80))
        self.drawn = b""
        self.app = subprocess.Popen(
            [PUSHFOLD, *arguments.split()],
            stdin=screen,
            stdout=screen,
            stderr=screen,
            env={**os.environ, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"},
            start_new_session=True,
        )
        os.close(screen)

    def text(self) -> str:
        """What has been drawn since the last key."""
        # Wine's console breaks long lines, even inside an escape code.
        return ESCAPES.sub("", re.sub(r"[\r\n]", "", self.drawn.decode("utf-8", "replace")))

    def press(self, key: str) -> None:
        self.drawn = b""
        os.write(self.keyboard, key.encode("ascii"))

    def wait_until(self, claim: str, holds: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            ended = self.app.poll() is not None
            self._read_until_quiet(deadline)
            if holds():
                return check(claim, True)
            if ended:
                break
        print(self.text()[-4000:])
        return check(claim, False)

    def _read_until_quiet(self, deadline: float) -> None:
        # A blinking or ticking screen never falls quiet, hence the second limit.
        deadline = min(deadline, time.monotonic() + 2)
        while time.monotonic() < deadline and select.select([self.keyboard], [], [], 0.3)[0]:
            try:
                self.drawn += os.read(self.keyboard, 65536)
            except OSError:  # The app has closed its side.
                return


def use_commands() -> None:
    spot = "--stacks 5200,1400,3900,3000 --blinds 150/300 --ante 25 --payouts 50,30,20"
    solution = json_of(f"solve {spot}")
    check("solve reaches an equilibrium", solution["exploitability"] <= 0.002)
    check("solve shoves aces", solution["nodes"][0]["frequency"]["AA"] > 0.99)
    for kind in ("bubble", "final-table"):
        questions = json_of(f"deal --kind {kind} --count 3 --seed 1")["questions"]
        check(f"deal gives three {kind} questions", len(questions) == 3)
    json_of("pack page course-chips-arent-money page.html")
    check("a students' page has its script", "mountPainter" in Path("page.html").read_text("utf-8"))
    Path("pack.csv").write_text(PACK, encoding="cp1252")
    check("a pack from Excel is read", len(json_of("pack check pack.csv")["questions"]) == 1)
    json_of("pack new pack.xlsx")
    check("a workbook is written and read", bool(json_of("pack check pack.xlsx")["questions"]))
    check("a new player has no answers", answered() == 0)


def play_drill() -> None:
    terminal = Terminal("drill --seed 1")
    try:
        terminal.wait_until("the drill asks a question", lambda: QUESTION.search(terminal.text()))
        terminal.press("f")
        terminal.wait_until("a fold is recorded", lambda: answered() == 1)
        terminal.press(" ")
        terminal.wait_until("the drill asks another", lambda: QUESTION.search(terminal.text()))
        terminal.press("a")
        terminal.wait_until("an all-in is recorded", lambda: answered() == 2)
        terminal.press("q")
        terminal.wait_until("q leaves cleanly", lambda: terminal.app.poll() == 0)
    finally:
        terminal.app.kill()
    check("stats counts two answers", answered() == 2)
    print(output_of("stats"))


if __name__ == "__main__":
    use_commands()
    play_drill()
