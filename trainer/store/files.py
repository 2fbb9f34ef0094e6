"""Reading and writing the user's own files, with errors that name them."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import chain, count
from pathlib import Path

from trainer.errors import InputError, PushfoldError
from trainer.text.decoding import decode

DATABASE_NAME = "pushfold.db"


@contextmanager
def named(path: Path, verb: str) -> Iterator[None]:
    """Turn an error of the file system into a message."""
    try:
        yield
    except OSError as error:
        raise PushfoldError(f"can't {verb} {path}: {error.strerror or error}") from error


def read_text(path: Path, most_bytes: int) -> str:
    return decode(read_bytes(path, most_bytes))


def read_bytes(path: Path, most_bytes: int) -> bytes:
    with named(path, "read"), path.open("rb") as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise PushfoldError(f"{path} is larger than the limit of {most_bytes:,} bytes")
    return data


def check_target(path: Path, overwrite: bool, field: str | None = None) -> None:
    """Whether a file may be written there: to be asked before the work that fills it."""
    with named(path, "write"):
        if not path.parent.is_dir():
            raise InputError(f"there is no folder {path.parent}", field)
        if path.exists() and not overwrite:
            raise InputError(f"{path} exists already; choose another file, or add --force", field)
        if path.exists() and path.resolve().name.lower() == DATABASE_NAME:
            raise InputError(f"{path} is a player's database; choose another file", field)


def check_targets(paths: Mapping[str, Path | None], overwrite: bool) -> None:
    """The files that a command is to write, by field: to be asked before the work."""
    fields: dict[str, str] = {}
    for field, path in paths.items():
        if path:
            check_target(path, overwrite, field)
            if (other := fields.setdefault(os.path.realpath(path), field)) != field:
                raise InputError(f"{path} is the --{other} file too; they need a file each", field)


def dated_name(what: str, suffix: str) -> Path:
    """A file name in the current folder that no earlier run used."""
    return Path(f"pushfold-{what}-{datetime.now():%Y-%m-%d-%H%M%S}{suffix}").absolute()


def unused(path: Path) -> Path:
    """The path in full or, if a file has it, with `-2`, `-3` and so on after its name."""
    copies = (path.with_stem(f"{path.stem}-{copy}") for copy in count(2))
    with named(path, "write"):
        return next(each for each in chain([path], copies) if not each.exists()).absolute()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch file that becomes `path` when the block ends. A failure leaves `path` as it was."""
    # Beside the file, not in a temporary folder, whose owner-only rights it would keep on Windows.
    scratch = path.parent / f".{os.urandom(8).hex()}.part"
    with named(path, "write"):
        scratch.touch(exist_ok=False)
        try:
            yield scratch
            with scratch.open("r+b") as file:
                _to_the_disk(file.fileno())
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)


def _to_the_disk(file: int) -> None:
    os.fsync(file)
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's cache. Network drives refuse to go further.
        with suppress(OSError):
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def write_text(path: Path, text: str, encoding: str = "utf-8") -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(text.encode(encoding, "replace"))
