"""Hand histories on the disk: files, folders and zip archives, read a piece at a time."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, NamedTuple

from trainer.errors import InputError
from trainer.history.sites import SITES
from trainer.history.sites.transcript import Skipped
from trainer.store.files import named
from trainer.text.cleaning import harmless
from trainer.text.decoding import decode_blocks
from trainer.watch import Watch

MOST_UNPACKED = 250_000_000
MOST_MEMBERS = 100_000
MOST_NESTED = 2
MOST_INNER_ARCHIVE = 50_000_000
"""An archive in an archive is held in memory."""
MOST_UNBROKEN = 8_000_000
"""Characters in which no hand begins."""
BLOCK = 1 << 20

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_CLUTTER = re.compile(r"(?:^|/)(?:__MACOSX/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)")
_TAIL = 50_000
"""Characters at the end of a block in which to look for a hand's start."""
_FAULTS = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error)


class Piece(NamedTuple):
    """Whole hands from one file."""

    text: str
    where: str
    first_line: int


class Refused(Skipped):
    """An archive past a limit."""


def pieces(paths: Iterable[Path], watch: Watch) -> Iterator[Piece | Skipped]:
    """A path that isn't there is an error, raised before anything is read."""
    found: dict[str, tuple[Path, int]] = {}
    unlisted: list[OSError] = []
    for path in paths:
        with named(path, "read"):
            if not path.exists():
                raise InputError(f"there is no file or folder {path}")
            for each in _files_in(path, unlisted) if path.is_dir() else [path]:
                found.setdefault(os.path.realpath(each), (each, _size(each)))
    for error in unlisted:
        yield Skipped(harmless(str(error.filename)), _reason(error))
    total, done = sum(size for _, size in found.values()) or 1, 0
    for path, size in found.values():
        where = harmless(str(path))
        try:
            if not path.is_file():
                yield Skipped(where, "not an ordinary file")
                continue
            with path.open("rb") as file:
                for piece in _Unpacker().contents(file, where):
                    yield piece
                    watch(min(1, (done + file.tell()) / total))
        except _FAULTS as error:
            yield Skipped(where, _reason(error))
        done += size


def _files_in(folder: Path, unlisted: list[OSError]) -> list[Path]:
    walk = os.walk(folder, onerror=unlisted.append)
    files = (Path(parent, name) for parent, _, names in walk for name in names)
    return sorted(file for file in files if not _CLUTTER.search(file.as_posix()))


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _reason(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"can't be read: {error.strerror}"
    return f"a damaged archive: {error}"


class _Unpacker:
    """Reads one file. An archive shares its limits with those inside it."""

    size = members = 0

    def contents(self, file: IO[bytes], where: str, depth: int = 0) -> Iterator[Piece | Skipped]:
        start = file.read(BLOCK)
        if not start.startswith(_ZIP):
            yield from _split(decode_blocks(start, file, BLOCK), where)
        elif not depth:
            yield from self._archive(file, where, 1)
        elif depth >= MOST_NESTED:
            yield Refused(where, f"archives are nested past the limit of {MOST_NESTED}")
        elif len(data := start + file.read(MOST_INNER_ARCHIVE)) > MOST_INNER_ARCHIVE:
            limit = f"{MOST_INNER_ARCHIVE // 10**6} MB"
            yield Refused(where, f"an archive in an archive is larger than the limit of {limit}")
        else:
            yield from self._archive(io.BytesIO(data), where, depth + 1)

    def _archive(self, file: IO[bytes], where: str, depth: int) -> Iterator[Piece | Skipped]:
        with zipfile.ZipFile(file) as archive:
            members = archive.infolist()
            # zipfile counts as it reads, and fails a member that runs past the size it declared.
            size = self.size + sum(member.file_size for member in members)
            if size > MOST_UNPACKED or self.members + len(members) > MOST_MEMBERS:
                limits = f"{MOST_UNPACKED // 10**6} MB or {MOST_MEMBERS:,} files"
                yield Refused(where, f"the archive unpacks past the limit of {limits}")
                return
            self.size, self.members = size, self.members + len(members)
            for member in members:
                place = f"{where}/{member.filename}"
                if member.filename.endswith("/") or _CLUTTER.search(member.filename):
                    continue
                if member.flag_bits & 1:
                    yield Skipped(place, "encrypted: unpack it with its password first")
                elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    # zipfile can't unpack the other methods a bounded piece at a time.
                    yield Skipped(place, "compressed by an unusual method: unpack it first")
                else:
                    try:
                        with archive.open(member) as inner:
                            yield from self.contents(inner, place, depth)
                    except _FAULTS as error:
                        yield Skipped(place, _reason(error))


def _split(blocks: Iterator[str], where: str) -> Iterator[Piece | Skipped]:
    """Cut a long file where hands begin. Each piece of XML gets its session's heading."""
    text, heading, line = next(blocks, ""), "", 1
    for block in blocks:
        if "\0" in text[:1000]:
            break
        if cut := _last_start(text):
            whole, text = text[:cut], text[cut:]
            yield Piece(heading + whole, where, line)
            line += whole.count("\n")
            heading = _heading(whole) or heading if text.startswith("<game ") else ""
        elif len(text) > MOST_UNBROKEN:
            yield Skipped(f"{where}:{line}", f"no hand begins in {MOST_UNBROKEN:,} characters")
            return
        text += block
    yield Piece(heading + text, where, line)


def _last_start(text: str) -> int:
    """Where the last hand begins, or 0 if no hand is seen before it."""
    if (game := text.rfind("<game ")) > 0:
        return game
    tail = text[-_TAIL:]
    # To the start of the line, since some banners begin before what is matched.
    starts = {
        tail.rfind("\n", 0, found.start() + 1) + 1
        for site in SITES
        if site.is_marked(tail)
        for found in site.start.finditer(tail)
    }
    return len(text) - len(tail) + max(starts) if len(starts) > 1 else 0


def _heading(xml: str) -> str:
    start = max(xml.rfind("<session"), xml.rfind("<root"))
    return xml[start:].partition("<game ")[0].replace("\n", " ") if start >= 0 else ""
