"""Start pushfold from a checkout, on a machine that has only Python.

    python run.py [pushfold arguments]      open the app, or run one of its commands
    python run.py test [pytest arguments]   run the tests

The first start installs the project into `.venv`, beside this file. Later starts download nothing.
"""

# Old Pythons must be able to parse this file, to be told that they are too old.
from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
# Written last, so an install that was cut short is done again.
RECEIPT = VENV / "pushfold-installed.txt"
INTERRUPTED = 130


class SetupError(Exception):
    """The message says what went wrong and what to do."""


def succeeds(*command: str, quietly: bool = False) -> bool:
    """Run a step of the set-up, which leaves standard input and output to the app."""
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        step = subprocess.run(
            command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
    except OSError:
        return False
    return step.returncode == 0


def check_python() -> None:
    if sys.version_info < OLDEST_PYTHON:
        raise SetupError(
            f"pushfold needs Python {OLDEST_PYTHON[0]}.{OLDEST_PYTHON[1]} or later, and this is "
            f"{sys.version_info[0]}.{sys.version_info[1]}. Get a newer one from python.org."
        )


def lacking(module: str) -> SetupError:
    return SetupError(
        f"Python's {module} module is missing or failed, so {VENV} can't be set up. Check that "
        "you may write to that folder. On Debian or Ubuntu, install the module with: "
        f"sudo apt install python3.{sys.version_info[1]}-venv"
    )


def environment_works() -> bool:
    """It stops working when the Python that it was made from is removed."""
    new_enough = f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    return succeeds(PYTHON, "-S", "-c", new_enough, quietly=True)


def make_environment() -> None:
    # Never empty a folder that is not an environment.
    clear = ["--clear"] if (VENV / "pyvenv.cfg").is_file() else []
    if not succeeds(sys.executable, "-m", "venv", "--without-pip", *clear, str(VENV)):
        raise lacking("venv")


def receipt_for(target: str) -> str:
    # The install points at this folder, so moving the folder calls for a new one.
    project = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    return f"{hashlib.sha256(project).hexdigest()} {target}"


def is_installed(target: str) -> bool:
    enough = (receipt_for(target), receipt_for(".[test]"))
    return RECEIPT.is_file() and RECEIPT.read_text("utf-8", "replace") in enough


def install(target: str) -> None:
    """Install the project, unless it is there and up to date."""
    works = environment_works()
    if works and is_installed(target):
        return
    print(f"Installing pushfold into {VENV}. This takes a minute, once.", file=sys.stderr)
    receipt = receipt_for(target)
    if RECEIPT.is_file():
        RECEIPT.unlink()
    if not works:
        make_environment()
    pip = (PYTHON, "-m", "pip", "--disable-pip-version-check")
    if not succeeds(*pip, "--version", quietly=True) and not succeeds(PYTHON, "-m", "ensurepip"):
        raise lacking("ensurepip")
    if not succeeds(*pip, "install", "--quiet", "--prefer-binary", "--editable", target):
        raise SetupError(
            "The install failed; pip's reasons are above. It needs an internet connection. "
            f"Run the same command to try again, or delete {VENV} first to start afresh."
        )
    RECEIPT.write_text(receipt, encoding="utf-8")


def hand_over(*arguments: str) -> int:
    """Give the terminal, Ctrl-C and the exit code to the environment's Python."""
    # -P keeps files in the current folder from being imported in place of the app's.
    command = [PYTHON, "-P", *arguments]
    if sys.platform == "win32":
        # Windows can't replace a process, and sends Ctrl-C to both.
        signal.signal(signal.SIGINT, lambda *_: None)
        return subprocess.call(command)
    return os.execv(PYTHON, command)


def main(arguments: list[str]) -> int:
    try:
        check_python()
        if arguments[:1] == ["test"]:
            install(".[test]")
            os.chdir(ROOT)
            return hand_over("-m", "pytest", "-n", "auto", *arguments[1:])
        install(".")
        return hand_over("-m", "trainer", *arguments)
    except (SetupError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. Run the same command to carry on.", file=sys.stderr)
        return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
