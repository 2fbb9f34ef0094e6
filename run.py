"""Start pushfold from a checkout, on a machine that has only Python.

    python run.py [pushfold arguments]      open the app, or run one of its commands
    python run.py test [pytest arguments]   run the tests

The first start installs the project into `.venv`, beside this file. Later starts download nothing.
"""

# Python 3.6 must get far enough to be told that it is too old, hence the quoted annotations.

import contextlib
import hashlib
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
# Says what is installed, or that an install began and was cut short.
RECEIPT = VENV / "pushfold-installed.txt"
UNFINISHED = "unfinished"
INTERRUPTED = 130


class SetupError(Exception):
    """The message says what went wrong and what to do."""


def succeeds(*command: str) -> bool:
    nowhere = subprocess.DEVNULL
    try:
        return subprocess.call(command, stdin=nowhere, stdout=nowhere, stderr=nowhere) == 0
    except OSError:
        return False


def run_step(title: str, command: "list[str]", advice: str) -> None:
    """Run a step of the set-up behind a row of dots. What it prints is shown only if it fails."""
    print(f"{title} ", end="", file=sys.stderr, flush=True)
    with tempfile.TemporaryFile("w+", encoding="locale", errors="replace") as log:
        step = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        try:
            while step.poll() is None:
                print(".", end="", file=sys.stderr, flush=True)
                with contextlib.suppress(subprocess.TimeoutExpired):
                    step.wait(timeout=1)
        finally:
            step.kill()
            step.wait()
            print(file=sys.stderr)
        if step.returncode:
            log.seek(0)
            print(log.read(), file=sys.stderr)
            raise SetupError(advice)


def check_python() -> None:
    if sys.version_info < OLDEST_PYTHON:
        raise SetupError(
            f"pushfold needs Python {OLDEST_PYTHON[0]}.{OLDEST_PYTHON[1]} or later, and this is "
            f"{sys.version_info[0]}.{sys.version_info[1]}. Get a newer one from python.org."
        )


def environment_works() -> bool:
    """It stops working when the Python that it was made from is removed."""
    new_enough = f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    return succeeds(PYTHON, "-S", "-c", new_enough)


def lacking(module: str) -> str:
    return (
        f"Python's {module} module is missing or failed, so {VENV} can't be set up. Check that "
        "you may write to that folder. On Debian or Ubuntu, install the module with: "
        f"sudo apt install python3.{sys.version_info[1]}-venv"
    )


def make_environment() -> None:
    # Never empty a folder that is not an environment.
    clear = ["--clear"] if (VENV / "pyvenv.cfg").is_file() else []
    command = [sys.executable, "-m", "venv", "--without-pip", *clear, str(VENV)]
    run_step(f"Making {VENV}", command, lacking("venv"))


def receipt_for(target: str) -> str:
    # The install points at this folder, so moving the folder calls for a new one.
    project = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    return f"{hashlib.sha256(project).hexdigest()} {target}"


def run_pip(*arguments: str) -> None:
    pip = [PYTHON, "-m", "pip"]
    if not succeeds(*pip, "--version"):
        run_step("Setting up pip", [PYTHON, "-m", "ensurepip"], lacking("ensurepip"))
    run_step(
        "Installing pushfold (a minute or so, once)",
        [*pip, "--disable-pip-version-check", "--no-input", "--quiet", *arguments],
        "The install failed; pip's reasons are above. It needs an internet connection. "
        f"Run the same command to try again, or delete {VENV} first to start afresh.",
    )


def point_home() -> None:
    """Name this folder to the environment by a relative path, which is plain ASCII.

    pip writes the full path in UTF-8, but on Windows older Pythons read it in the local code page.
    A player whose folder has an accent in its name could not start.
    """
    for pointer in VENV.glob("Lib/site-packages/*pushfold*.pth"):
        pointer.write_text(os.path.relpath(ROOT, pointer.parent), encoding="ascii")


def install(target: str) -> None:
    """Install the project, unless it is there and up to date."""
    if not environment_works():
        make_environment()
    before = RECEIPT.read_text(encoding="utf-8", errors="replace") if RECEIPT.exists() else ""
    wanted = receipt_for(target)
    if before in (wanted, receipt_for(".[test]")):
        return
    RECEIPT.write_text(UNFINISHED, encoding="utf-8")
    # pip would take a half-written package for a whole one.
    repair = ["--force-reinstall"] if before == UNFINISHED else []
    try:
        run_pip("install", *repair, "--prefer-binary", "--editable", target)
    except SetupError:
        # pip undoes a failed install, so an app that started offline still does.
        RECEIPT.write_text(before, encoding="utf-8")
        raise
    point_home()
    RECEIPT.write_text(wanted, encoding="utf-8")


def hand_over(*arguments: str) -> int:
    """Give the terminal, Ctrl-C and the exit code to the environment's Python."""
    # -P keeps files in the current folder from being imported in place of the app's.
    command = [PYTHON, "-P", *arguments]
    if sys.platform == "win32":
        # Windows can't replace a process, and sends Ctrl-C to both.
        signal.signal(signal.SIGINT, lambda *_: None)
        return subprocess.call(command)
    return os.execv(PYTHON, command)


def main(arguments: "list[str]") -> int:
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
        print("Stopped. Run the same command to carry on.", file=sys.stderr)
        return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
