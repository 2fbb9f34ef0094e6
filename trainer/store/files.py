"""Reading and writing the user's own files, with errors that name them."""

import codecs
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trainer.errors import PushfoldError


@contextmanager
def named(path: Path, verb: str) -> Iterator[None]:
    """Turn an error of the file system into a message."""
    try:
        yield
    except OSError as error:
        raise PushfoldError(f"can't {verb} {path}: {error.strerror or error}") from error


def typed_path(text: str) -> Path:
    """A path as it is typed, or pasted from a file manager."""
    return Path(os.path.expanduser(text.strip().strip("\"'")))  # noqa: PTH111 - this never raises


def decode(data: bytes) -> str:
    """Text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif (zeros := max(data[0:200:2].count(0), data[1:200:2].count(0))) > len(data[:200]) / 4:
        text = data.decode(
            "utf-16-be" if data[0:200:2].count(0) == zeros else "utf-16-le", "replace"
        )
    else:
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, most_bytes: int) -> str:
    with named(path, "read"), path.open("rb") as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise PushfoldError(f"{path} is larger than the limit of {most_bytes:,} bytes")
    return decode(data)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch file that becomes `path` when the block ends. A failure leaves `path` as it was."""
    with named(path, "write"), tempfile.TemporaryDirectory(".part", dir=path.parent) as folder:
        scratch = Path(folder, "new")
        yield scratch
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())
        scratch.replace(path)


def write_text(path: Path, text: str, encoding: str = "utf-8") -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(text.encode(encoding, "replace"))
