"""Finding the result files that a class handed in, and the pack that they answer."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from trainer.errors import InputError, PushfoldError
from trainer.packs.classes.result import MOST_BYTES, ResultFile, parse_result, result_texts
from trainer.packs.library import all_packs, find_pack
from trainer.packs.pack import Pack
from trainer.packs.reading.files import read_pack
from trainer.store.database import Database
from trainer.store.files import check_target, named, read_text
from trainer.store.typed_paths import matching

_PACK_ENDINGS = (".toml", ".csv", ".tsv")
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class ResultFolder:
    """The files of one or more folders, oldest export first."""

    results: Sequence[tuple[Path, ResultFile]]
    others: Sequence[tuple[Path, str]]
    """With the reason that each is no result."""


def gather(
    database: Database,
    places: Sequence[str],
    roster_file: Path | None = None,
    outputs: Sequence[Path] = (),
    *,
    overwrite: bool = False,
) -> tuple[Pack, ResultFolder]:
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


def _packs_in(folder: ResultFolder) -> list[tuple[Pack, Path]]:
    packs = []
    for file, _ in folder.others:
        with suppress(PushfoldError):
            if file.suffix.lower() in _PACK_ENDINGS and file.is_file():
                packs.append((read_pack(file), file))
    return packs


def _pack_of(database: Database, folder: ResultFolder) -> tuple[Pack, Path | None]:
    """The pack that most results name, from the library or else from among their files."""
    names = Counter(result.pack_id for _, result in folder.results)
    advice = "name the pack first: pushfold pack report PACK FOLDER"
    if not names:
        raise PushfoldError(f"found no result file that can be read; {advice}")
    (wanted, most), *rest = names.most_common()
    if rest and rest[0][1] == most:
        raise PushfoldError(f"the results are from several packs; {advice}")
    # The id is a student's text, so it is compared, and never looked up as a path.
    copies: list[tuple[Pack, Path | None]] = [
        (pack, None) for pack in all_packs(database) if pack.id == wanted
    ] or [(pack, file) for pack, file in _packs_in(folder) if pack.id == wanted]
    if len({pack.version for pack, _ in copies}) != 1:
        state = "has several versions here" if copies else "is not in your library or the folder"
        raise PushfoldError(f"the results are for {wanted[:80]!r}, which {state}; {advice}")
    return copies[0]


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
