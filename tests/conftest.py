import gc
import os
import sys
from collections import OrderedDict

# Before numpy loads: test workers already fill the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.pop("TERM_PROGRAM", None)  # The logo is plainer in Apple's Terminal.

import pytest
from click.testing import CliRunner
from hypothesis import settings

from trainer.cli import pushfold

# The app draws in ASCII if its output has no suits, as a pipe on Windows has not.
sys.__stdout__.reconfigure(encoding="utf-8")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """All that has been imported stays for good, so the collector needn't keep going through it."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PUSHFOLD_HOME", str(folder))
    return folder


@pytest.fixture
def uncached(monkeypatch):
    """For a test that watches the solver work."""
    monkeypatch.setattr("trainer.solver.cache._solutions", OrderedDict())


@pytest.fixture
def run():
    """Run a command in this process; a traceback fails the test."""

    def invoke(*arguments, **options):
        words = [str(argument) for argument in arguments]
        return CliRunner().invoke(pushfold, words, catch_exceptions=False, **options)

    return invoke
