"""Finding the result files that a class handed in, and the packs that they answer."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import median_low

from trainer.errors import InputError, PushfoldError
from trainer.packs.classes.chat import WEB_PAGES, parts_in, texts_in, unpack, unreadable
from trainer.packs.classes.hand_ins import Notice, is_for
from trainer.packs.classes.names import Results, Roster, identify
from trainer.packs.classes.result import parse_result
from trainer.packs.classes.roster import read_roster
from trainer.packs.library import library_packs, open_pack
from trainer.packs.pack import Pack
from trainer.packs.reading.files import read_pack
from trainer.store import workbooks
from trainer.store.database import Database
from trainer.store.files import named
from trainer.store.typed_paths import matching, one_path

_PACK_ENDINGS = (".toml", ".csv", ".tsv", *workbooks.ENDINGS)
_CLUTTER = re.compile(r"\.|~\$|(__macosx|thumbs\.db|desktop\.ini)$", re.IGNORECASE)
"""What systems leave in folders is no result."""
_CHAT_MEDIA = ("css", "js", "images", "photos", "stickers", "voice_messages", "video_files")
"""The folders beside Telegram's export of a chat. Files that were sent are in another."""
_ADVICE = "name the pack first: pushfold pack report PACK FOLDER"


@dataclass(frozen=True)
class ResultFolder:
    """The files of one or more folders, oldest export first."""

    results: Results
    """Each under its student's one name."""
    others: Sequence[Notice]
    """Of the files and messages that are no result."""
    editions: Sequence[Pack] = ()
    """The packs among them and in the library, which may be those that the students played."""
    roster: Roster = field(default_factory=Roster)

    def unused(self, packs: Sequence[Pack]) -> list[Notice]:
        notices = list(self.others)
        for path, file in self.results:
            if not any(is_for(pack, file) for pack in packs):
                reason = f"{file.name}'s result is for another pack, {file.pack_title[:80]}"
                notices.append(Notice("other-pack", path, reason, file.name))
        return notices


def gather(
    places: Sequence[str],
    roster_file: Path | None = None,
    outputs: Sequence[Path] = (),
    *,
    whole_course: bool = False,
) -> tuple[list[Pack], ResultFolder]:
    """The packs and the results, from folders and result files that packs may precede.

    The coach's own files may lie among the results, and so may the `outputs` of an earlier report.
    """
    roster_file = roster_file and one_path(roster_file, "roster")
    roster = read_roster(roster_file) if roster_file else Roster()
    paths = [path for place in places for path in matching(place)]
    chosen, own = _leading_packs(places, paths)
    with Database.open(must_write=False) as database:
        library, _ = library_packs(database)
    folder = _read_folder(paths[len(own) :], roster)
    files = _packs_in(folder)
    if not (chosen or folder.results):
        why = [each.text for each in folder.others if each.where not in files]
        raise PushfoldError("\n".join(["found no result file that can be read", *why[:5]]))
    packs = chosen or _packs_of(folder.results, files, library, whole_course)
    mine = {os.path.realpath(path) for path in (*own, *files, roster_file) if path}
    needed = mine | {os.path.realpath(path) for path, _ in folder.results}
    for path in outputs:
        if os.path.realpath(path) in needed:
            raise InputError(f"{path} is needed for this report; choose another file")
    mine.update(map(os.path.realpath, outputs))
    others = [each for each in folder.others if os.path.realpath(each.where) not in mine]
    return packs, replace(folder, others=others, editions=[*files.values(), *library])


def _leading_packs(places: Sequence[str], paths: Sequence[Path]) -> tuple[list[Pack], list[Path]]:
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
            pack = open_pack(str(path) if exists else typed)
        except PushfoldError:
            # A wildcard may have put the roster, or a damaged result, after the pack.
            if index and exists and ending != ".toml":
                break
            raise
        packs.setdefault(pack.id, pack)
    return list(packs.values()), list(paths[:index])


def _is_chat(path: Path) -> bool:
    with suppress(PushfoldError):
        return os.path.isfile(path) and any(parts_in(text) for _, text in texts_in(path))  # noqa: PTH113 - a title may be no legal path
    return False


def _read_folder(paths: Sequence[Path], roster: Roster) -> ResultFolder:
    texts, parts, others = [], [], []
    for file in {os.path.realpath(file): file for path in paths for file in _files(path)}.values():
        try:
            for place, text in texts_in(file):
                if found := parts_in(text):
                    parts += [(place, part) for part in found]
                elif place.suffix.lower() not in WEB_PAGES:
                    texts.append((place, text))
        except PushfoldError as error:
            others.append(Notice("unreadable", file, str(error).replace(str(file), "it")))
    pasted, damaged = unpack(parts)
    others += damaged
    results = []
    for place, text in (*texts, *pasted):
        try:
            results.append((place, parse_result(text)))
        except InputError as error:
            others.append(unreadable(place, str(error), text))
    named, roster = identify(sorted(results, key=lambda pair: pair[1].exported), roster)
    for index, each in enumerate(others):
        if each.name and len(who := roster.called(each.name)) == 1:
            others[index] = each._replace(name=who[0])
    return ResultFolder(named, others, roster=roster)


def _packs_in(folder: ResultFolder) -> dict[Path, Pack]:
    packs = {}
    for file in (Path(each.where) for each in folder.others):
        with suppress(PushfoldError):
            if file.suffix.lower() in _PACK_ENDINGS and file.is_file():
                packs[file] = read_pack(file)
    return packs


def _packs_of(
    results: Results, files: dict[Path, Pack], library: Sequence[Pack], whole_course: bool
) -> list[Pack]:
    """A course's packs if the results answer several, or else the one that most of them name."""
    counts = Counter(result.pack_id for _, result in results)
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
    is_series = all(numbered) and len({each[1] for each in numbered if each}) == 1
    numbers = {each.string: int(each[2]) for each in numbered if each and is_series}
    return sorted(packs, key=lambda pack: (numbers.get(pack.id, 0), played(pack)))


def _files(path: Path) -> Iterator[Path]:
    with named(path, "read"):
        path.stat()
    if not path.is_dir():
        yield path
    for folder, inner, names in os.walk(path):
        media = _CHAT_MEDIA if {"messages.html", "result.json"} & set(names) else ()
        inner[:] = sorted(name for name in inner if not _CLUTTER.match(name) and name not in media)
        yield from (Path(folder, name) for name in sorted(names) if not _CLUTTER.match(name))
