"""What a class handed in: the files found, read, and merged into one record for each student."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from trainer.errors import InputError, PushfoldError
from trainer.packs.classes import roster
from trainer.packs.classes.result import (
    MOST_BYTES,
    Day,
    ResultFile,
    Sitting,
    one_line,
    parse_result,
)
from trainer.packs.library import find_pack, library
from trainer.packs.pack import Pack
from trainer.packs.reading.files import read_pack
from trainer.store.database import Database
from trainer.store.files import check_target, named, read_text
from trainer.store.paths import matching

Problem = Literal["unreadable", "duplicate", "other-pack", "other-version", "ungraded", "suspect"]
Files = Sequence[tuple[Path, ResultFile]]

_PACK_ENDINGS = (".toml", ".csv", ".tsv")
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class Notice:
    """Something that the coach should know of a file or a student."""

    kind: Problem
    where: str
    reason: str
    name: str = ""
    """The student, where a whole file of theirs is left out."""

    @classmethod
    def of(cls, kind: Problem, where: object, reason: str, name: str = "") -> "Notice":
        return cls(kind, one_line(str(where)), one_line(reason)[:300], name)


@dataclass
class HandIn:
    name: str
    attempts: dict[str, Sitting] = field(default_factory=dict)
    assessments: dict[str, Sitting] = field(default_factory=dict)
    drills: dict[str, Day] = field(default_factory=dict)


@dataclass(frozen=True)
class Folder:
    """The files of one or more folders, oldest export first."""

    results: Files
    others: Sequence[tuple[Path, str]]
    """With the reason that each is no result."""


def read_roster(path: Path) -> list[str]:
    try:
        text = read_text(path, roster.MOST_BYTES)
        if "\0" in text:
            raise InputError("it is not text: save it as CSV")
        return roster.parse_roster(text)
    except InputError as error:
        raise InputError(f"the roster {path}: {error}") from None


def gather(
    database: Database,
    places: Sequence[str],
    roster_file: Path | None = None,
    outputs: Sequence[Path] = (),
    *,
    overwrite: bool = False,
) -> tuple[Pack, Folder]:
    """The pack and the results, from folders and result files that the pack may precede.

    The coach's own files may lie among the results. `outputs` are checked before any long work.
    """
    first, *rest = paths = [path for place in places for path in matching(place)]
    pack, pack_file = None, None
    if rest and not os.path.isdir(first) and first.suffix.lower() != ".json":  # noqa: PTH112 - a title may be no legal path
        name = str(first) if os.path.lexists(first) else places[0]
        pack, pack_file, paths = find_pack(database, name), first, rest
    elif first.suffix.lower() in _PACK_ENDINGS and not rest:
        raise InputError(f"name the folder of results too: pushfold pack report {first} FOLDER")
    folder = _read_folder(paths)
    if pack is None:
        pack, pack_file = _pack_of(database, folder)
    own = {os.path.realpath(path) for path in (pack_file, roster_file) if path}
    taken = own | {os.path.realpath(path) for path, _ in folder.results}
    for path in outputs:
        if (target := os.path.realpath(path)) in taken:
            raise InputError(f"{path} is needed for this report; choose another file")
        check_target(path, overwrite)
        own.add(target)
        taken.add(target)
    others = [pair for pair in folder.others if os.path.realpath(pair[0]) not in own]
    return pack, replace(folder, others=others)


def _read_folder(paths: Sequence[Path]) -> Folder:
    results, others = [], []
    found = {os.path.realpath(file): file for path in paths for file in _files(path)}
    for file in found.values():
        try:
            # A pipe or a device would be read for ever.
            with named(file, "read"):
                if not file.is_file():
                    raise InputError("not an ordinary file")
            results.append((file, parse_result(read_text(file, MOST_BYTES))))
        except PushfoldError as error:
            others.append((file, str(error).replace(str(file), "it")))
    return Folder(sorted(results, key=lambda pair: pair[1].exported), others)


def _pack_of(database: Database, folder: Folder) -> tuple[Pack, Path | None]:
    """The pack that most results name, from among their files or else from the library."""
    names = Counter(result.pack_id for _, result in folder.results)
    advice = "name the pack first: pushfold pack report PACK FOLDER"
    if not names:
        raise PushfoldError(f"found no result file that can be read; {advice}")
    (wanted, most), *rest = names.most_common()
    if rest and rest[0][1] == most:
        raise PushfoldError(f"the results are from several packs; {advice}")
    # The id is a student's text, so it is compared, and never looked up as a path.
    copies: list[tuple[Pack, Path | None]] = [
        (entry.pack, None) for entry in library(database) if entry.pack.id == wanted
    ]
    for file, _ in folder.others if not copies else ():
        try:
            if file.suffix.lower() in _PACK_ENDINGS and file.is_file():
                copies += [(pack, file)] if (pack := read_pack(file)).id == wanted else []
        except PushfoldError:
            continue
    if len({pack.version for pack, _ in copies}) != 1:
        state = "has several versions here" if copies else "is not in your library or the folder"
        raise PushfoldError(f"the results are for {wanted[:80]!r}, which {state}; {advice}")
    return copies[0]


def merge(pack: Pack, files: Files) -> tuple[list[HandIn], list[Notice]]:
    """One record for each name, with each attempt once. An answer stands as first handed in."""
    students: dict[str, HandIn] = {}
    notices: list[Notice] = []
    owners: dict[tuple[str, str], str] = {}
    for path, file in files:
        ours = [each for each in file.attempts if each.version == pack.version and each.answers]
        # A CSV pack is called after its file, so the same questions may come under another id.
        if file.pack_id != pack.id and not ours:
            reason = f"{file.name}'s result is for another pack, {file.pack_title[:80]}"
            notices.append(Notice.of("other-pack", path, reason, file.name))
            continue
        if versions := sorted({each.version for each in file.attempts} - {pack.version}):
            reason = (
                f"{file.name} played another version of the pack ({', '.join(versions)[:60]}; "
                f"yours is {pack.version}), and those attempts are left out"
            )
            notices.append(Notice.of("other-version", path, reason, "" if ours else file.name))
        if not ours:
            if not versions:
                notices.append(Notice.of("ungraded", path, f"{file.name}'s file has no answers"))
            continue
        key = roster.name_key(file.name)
        student = students.setdefault(key, HandIn(file.name))
        repeats = any(each.id in student.attempts for each in ours)
        changed = [_add(student.attempts, each) for each in ours]
        changed += [_add(student.assessments, each) for each in file.assessments]
        student.drills |= {day.date: day for day in file.drills}
        if any(changed):
            reason = f"{file.name}'s answers differ from those exported earlier, which stand"
            notices.append(Notice.of("suspect", path, reason))
        elif repeats:
            reason = f"a duplicate of answers that {file.name} handed in; they count once"
            notices.append(Notice.of("duplicate", path, reason))
        for other in {owners.setdefault((each.id, each.started), key) for each in ours} - {key}:
            reason = f"{file.name} handed in the very attempt that {students[other].name} did"
            notices.append(Notice.of("suspect", path, reason))
    return [students[key] for key in sorted(students)], notices


def _add(known: dict[str, Sitting], sitting: Sitting) -> bool:
    """Whether it contradicts what was known."""
    before = known.setdefault(sitting.id, sitting)
    answers = {choice.question: choice for choice in (*sitting.answers, *before.answers)}
    known[sitting.id] = replace(before, answers=tuple(answers[key] for key in sorted(answers)))
    return any(answers[choice.question] != choice for choice in sitting.answers)


def _files(path: Path) -> Iterator[Path]:
    with named(path, "read"):
        path.stat()
    if not path.is_dir():
        yield path
    for folder, inner, names in os.walk(path):
        inner[:] = sorted(filter(_is_wanted, inner))
        yield from (Path(folder, name) for name in sorted(filter(_is_wanted, names)))


def _is_wanted(name: str) -> bool:
    return not name.startswith((".", "~$")) and name.lower() not in _CLUTTER
