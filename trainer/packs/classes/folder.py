"""Finding the result files that a class handed in, and the packs that they answer."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median_low

from trainer.errors import InputError, PushfoldError
from trainer.packs.classes.chat import blocks_in
from trainer.packs.classes.hand_ins import Results, is_for
from trainer.packs.classes.result import MOST_BYTES, parse_result, result_texts
from trainer.packs.library import all_packs, find_pack
from trainer.packs.pack import Pack
from trainer.packs.reading.files import read_pack
from trainer.store import workbooks
from trainer.store.database import Database
from trainer.store.files import check_target, named, read_text
from trainer.store.typed_paths import matching

_PACK_ENDINGS = (".toml", ".csv", ".tsv", *workbooks.ENDINGS)
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")
_ADVICE = "name the pack first: pushfold pack report PACK FOLDER"


@dataclass(frozen=True)
class ResultFolder:
    """The files of one or more folders, oldest export first."""

    results: Results
    others: Sequence[tuple[Path, str]]
    """With the reason that each is no result."""
    editions: Sequence[Pack] = ()
    """The packs among them and in the library, which may be those that the students played."""


def gather(
    database: Database,
    places: Sequence[str],
    roster_file: Path | None = None,
    outputs: Sequence[Path] = (),
    *,
    overwrite: bool = False,
    whole_course: bool = False,
) -> tuple[list[Pack], ResultFolder]:
    """The packs and the results, from folders and result files that packs may precede.

    The coach's own files may lie among the results. `outputs` are checked before any long work.
    """
    paths = [path for place in places for path in matching(place)]
    chosen, own = _leading_packs(database, places, paths)
    folder = _read_folder(paths[len(own) :])
    files, library = _packs_in(folder), all_packs(database)
    packs = chosen or _packs_of(folder.results, files, library, whole_course)
    mine = {os.path.realpath(path) for path in (*own, *files, roster_file) if path}
    taken = mine | {os.path.realpath(path) for path, _ in folder.results}
    for path in outputs:
        if (target := os.path.realpath(path)) in taken:
            raise InputError(f"{path} is needed for this report; choose another file")
        check_target(path, overwrite)
        mine.add(target)
        taken.add(target)
    others = [pair for pair in folder.others if os.path.realpath(pair[0]) not in mine]
    return packs, replace(folder, others=others, editions=[*files.values(), *library])


def _leading_packs(
    database: Database, places: Sequence[str], paths: Sequence[Path]
) -> tuple[list[Pack], list[Path]]:
    """The packs that are named before the results, and the paths that name them."""
    packs: dict[str, Pack] = {}
    for index, path in enumerate(paths):
        ending, is_last = path.suffix.lower(), index == len(paths) - 1
        if os.path.isdir(path) or ending == ".json" or _is_chat(path):  # noqa: PTH112 - a title may be no legal path
            break
        if is_last:
            if ending in _PACK_ENDINGS and (not index or ending == ".toml"):
                raise InputError(
                    f"name the folder of results too: pushfold pack report {path} FOLDER"
                )
            break
        exists = os.path.lexists(path)
        typed = next((place for place in places if Path(place) == path), str(path))
        try:
            pack = find_pack(database, str(path) if exists else typed)
        except PushfoldError:
            # A wildcard may have put the roster, or a damaged result, after the pack.
            if index and exists and ending != ".toml":
                break
            raise
        packs.setdefault(pack.id, pack)
    return list(packs.values()), list(paths[:index])


def _is_chat(path: Path) -> bool:
    with suppress(PushfoldError):
        return os.path.isfile(path) and bool(blocks_in(read_text(path, MOST_BYTES)))  # noqa: PTH113 - a title may be no legal path
    return False


def _read_folder(paths: Sequence[Path]) -> ResultFolder:
    results, others = [], []
    found = {os.path.realpath(file): file for path in paths for file in _files(path)}
    for file in found.values():
        try:
            # A pipe or a device would be read for ever.
            with named(file, "read"):
                if not file.is_file():
                    raise InputError("not an ordinary file")
            texts = result_texts(read_text(file, MOST_BYTES))
        except PushfoldError as error:
            others.append((file, str(error).replace(str(file), "it")))
            continue
        for number, text in enumerate(texts, 1):
            try:
                results.append((file, parse_result(text)))
            except InputError as error:
                which = f"result {number} of {len(texts)}: " if len(texts) > 1 else ""
                others.append((file, f"{which}{error}"))
    return ResultFolder(sorted(results, key=lambda pair: pair[1].exported), others)


def _packs_in(folder: ResultFolder) -> dict[Path, Pack]:
    packs = {}
    for file, _ in folder.others:
        with suppress(PushfoldError):
            if file.suffix.lower() in _PACK_ENDINGS and file.is_file():
                packs[file] = read_pack(file)
    return packs


def _packs_of(
    results: Results, files: dict[Path, Pack], library: Sequence[Pack], whole_course: bool
) -> list[Pack]:
    """A course's packs if the results answer several, or else the one that most of them name."""
    counts = Counter(result.pack_id for _, result in results)
    if not counts:
        raise PushfoldError(f"found no result file that can be read; {_ADVICE}")
    (wanted, most), *rest = counts.most_common()
    # Of two files of one pack, the later is the mended one.
    oldest_first = sorted(files, key=lambda file: file.stat().st_mtime)
    course = {files[file].id: files[file] for file in oldest_first}
    # One stray result for a pack of the library doesn't make it part of the course.
    least = 1 if whole_course else min(2, most)
    course = {pack.id: pack for pack in library if counts[pack.id] >= least} | course
    answered = [pack for pack in course.values() if any(is_for(pack, each) for _, each in results)]
    if len({pack.version for pack in answered}) > 1 or (whole_course and answered):
        return _in_order(list(course.values()), results)
    if rest and rest[0][1] == most:
        raise PushfoldError(f"the results are from several packs; {_ADVICE}")
    # The id is a student's text, so it is compared, and never looked up as a path.
    copies = [pack for pack in library if pack.id == wanted]
    copies = copies or [pack for pack in files.values() if pack.id == wanted]
    if len({pack.version for pack in copies}) != 1:
        state = "has several versions here" if copies else "is not in your library or the folder"
        raise PushfoldError(f"the results are for {wanted[:80]!r}, which {state}; {_ADVICE}")
    return copies[:1]


def _in_order(packs: Sequence[Pack], results: Results) -> list[Pack]:
    """By number if they are called alike, as `week-2` and `week-10` are, or else as played."""

    def played(pack: Pack) -> tuple[bool, str]:
        own = (file for _, file in results if is_for(pack, file))
        times = [min(each.started for each in file.attempts) for file in own if file.attempts]
        return (False, median_low(times)) if times else (True, pack.id)

    numbered = [re.match(r"(\D*)(\d{1,9})", pack.id) for pack in packs]
    if len({match and match[1] for match in numbered}) == 1 and all(numbered):
        numbers = {
            pack.id: int(each[2]) for pack, each in zip(packs, numbered, strict=True) if each
        }
        return sorted(packs, key=lambda pack: (numbers[pack.id], played(pack)))
    return sorted(packs, key=played)


def _files(path: Path) -> Iterator[Path]:
    with named(path, "read"):
        path.stat()
    if not path.is_dir():
        yield path
    for folder, inner, names in os.walk(path):
        inner[:] = sorted(filter(_is_wanted, inner))
        yield from (Path(folder, name) for name in sorted(filter(_is_wanted, names)))


def _is_wanted(name: str) -> bool:
    """The coach's web pages, and what systems leave in folders, are no results."""
    name = name.lower()
    return not (name.startswith((".", "~$")) or name.endswith(".html") or name in _CLUTTER)
