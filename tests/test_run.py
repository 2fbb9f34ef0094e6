"""run.py, in real environments but with stand-ins for pip, pytest and the app: nothing downloads.

.ci/run starts with the real ones.
"""

import ast
import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parent.parent

PIP = """
import os, signal, sys, time
if "--version" in sys.argv:
    sys.exit(os.environ["PIP_DOES"] == "not exist")
print("pip's chatter", sys.stdin.read())
with open("installs.txt", "a", encoding="utf-8") as log:
    print("repair:" * ("--force-reinstall" in sys.argv) + sys.argv[-1], file=log)
if os.environ["PIP_DOES"] == "meet ctrl-c":
    print("Traceback", file=sys.stderr, flush=True)
    os.kill(os.getppid(), signal.SIGINT)
    time.sleep(30)
sys.exit(os.environ["PIP_DOES"] == "fail")
"""
ECHO = """
import json, os, sys
name = os.path.basename(__file__)
print(json.dumps([name, sys.argv[1:], sys.stdin.read(), sys.prefix, os.getcwd()]))
sys.exit(7 if "--fail" in sys.argv else 0)
"""


class Project:
    def __init__(self, folder):
        self.root = folder / "my poker é"
        self.modules = folder / "modules"
        self.elsewhere = folder / "elsewhere"
        for made in (self.root, self.modules, self.elsewhere):
            made.mkdir()
        for name in ("run.py", "pyproject.toml"):
            shutil.copy(CHECKOUT / name, self.root)
        for name, source in (("pip", PIP), ("trainer", ECHO), ("pytest", ECHO)):
            self.add_module(name, source)

    def add_module(self, name, source):
        (self.modules / f"{name}.py").write_text(source, encoding="utf-8")

    def start(self, *arguments, pip="work"):
        return subprocess.run(
            [sys.executable, self.root / "run.py", *arguments],
            cwd=self.elsewhere,
            env={**os.environ, "PYTHONPATH": str(self.modules), "PIP_DOES": pip, "PYTHONUTF8": "1"},
            input="typed",
            capture_output=True,
            encoding="utf-8",
        )

    def installs(self):
        return (self.root / "installs.txt").read_text(encoding="utf-8").split()


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path.resolve())


def test_the_first_start_installs_and_leaves_input_output_and_folder_to_the_app(project):
    (project.elsewhere / "trainer.py").write_text("raise SystemExit(9)", encoding="utf-8")
    result = project.start("solve", "--stacks", "5,000 3,000")
    assert json.loads(result.stdout) == [
        "trainer.py",
        ["solve", "--stacks", "5,000 3,000"],
        "typed",
        str(project.root / ".venv"),
        str(project.elsewhere),
    ]
    assert "Installing pushfold" in result.stderr
    later = project.start("--fail")
    assert (later.returncode, later.stderr, project.installs()) == (7, "", ["."])


def test_the_tests_get_their_extra_once_and_every_core(project):
    project.start()
    name, arguments, *_, folder = json.loads(project.start("test", "-k", "icm").stdout)
    assert (name, arguments) == ("pytest.py", ["-n", "auto", "-k", "icm"])
    assert folder == str(project.root)
    assert project.start("test", "--fail").returncode == 7
    project.start()
    assert project.installs() == [".", ".[test]"]


def test_a_changed_or_moved_project_or_a_broken_environment_is_installed_again(project):
    project.start()
    (project.root / "pyproject.toml").write_text("# changed", encoding="utf-8")
    project.start()
    project.root = project.root.rename(project.root.with_name("moved"))
    project.start()
    for python in (project.root / ".venv").glob("*/python*"):
        if not python.is_dir():
            python.unlink()
    assert project.start().returncode == 0
    assert project.installs() == ["."] * 4


def test_a_failed_install_says_why_and_is_tried_again_while_the_app_still_starts(project):
    project.start()
    failed = project.start("test", pip="fail")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "pip's chatter" in failed.stderr
    assert "The install failed" in failed.stderr
    assert project.start(pip="fail").returncode == 0
    assert project.start("test").returncode == 0
    assert project.installs() == [".", ".[test]", ".[test]"]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C can't be sent to one process")
def test_ctrl_c_during_the_install_stops_cleanly_and_the_next_start_finishes_it(project):
    project.add_module(
        "sitecustomize", "import signal as s; s.signal(s.SIGINT, s.default_int_handler)"
    )
    stopped = project.start(pip="meet ctrl-c")
    assert stopped.returncode == 130
    assert "Traceback" not in stopped.stderr
    assert project.start().returncode == 0
    assert project.installs() == [".", "repair:."]


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_missing_module_is_named_with_its_remedy(project, module):
    project.add_module(module, "raise SystemExit(1)")
    result = project.start(pip="not exist")
    assert result.returncode == 1
    assert f"{module} module is missing" in result.stderr
    assert "apt install" in result.stderr


def test_an_old_python_is_told_the_version_that_the_project_asks_for(project):
    ast.parse((CHECKOUT / "run.py").read_text(encoding="utf-8"), feature_version=(3, 6))
    metadata = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    oldest = metadata["project"]["requires-python"].removeprefix(">=")
    project.add_module("sitecustomize", "import sys; sys.version_info = (3, 9, 6)")
    result = project.start()
    assert result.returncode == 1
    assert f"needs Python {oldest} or later, and this is 3.9" in result.stderr
    assert not (project.root / ".venv").exists()


def test_windows_finds_the_project_whatever_its_folder_is_called(project):
    writes_the_pointer = """
import pathlib
folder = pathlib.Path(".venv/Lib/site-packages")
folder.mkdir(parents=True, exist_ok=True)
(folder / "_editable_impl_pushfold.pth").write_text(str(pathlib.Path.cwd()), encoding="utf-8")
"""
    project.add_module(
        "pip", f"import sys\nif 'install' not in sys.argv: sys.exit(){writes_the_pointer}"
    )
    assert project.start().returncode == 0
    (pointer,) = project.root.glob(".venv/Lib/site-packages/*.pth")
    assert (pointer.parent / pointer.read_text(encoding="cp1252")).resolve() == project.root
