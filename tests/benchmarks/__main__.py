"""`python -m tests.benchmarks [NAME ...]`: runs each `bench_NAME.py` here, or those named."""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from tests.benchmarks.measure import b_seconds


def main():
    files = sorted(Path(__file__).parent.glob("bench_*.py"))
    names = sys.argv[1:] or [file.stem.removeprefix("bench_") for file in files]
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # An installed copy has its bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"B is {b_seconds():.2f} s")
    missed = False
    for name in names:
        with tempfile.TemporaryDirectory() as home:
            os.environ["PUSHFOLD_HOME"] = home
            for figure in import_module(f"tests.benchmarks.bench_{name}").figures():
                over = figure.value > figure.limit
                missed |= over
                print(
                    f"{figure.name:58} {figure.value:8.3f} {figure.unit:2} "
                    f"({'OVER' if over else 'within'} {figure.limit:g})",
                    flush=True,
                )
    return missed


if __name__ == "__main__":
    sys.exit(main())
