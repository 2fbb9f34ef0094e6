"""The packs that a player has, and how far they have got with each.

Added packs are kept in the database as their text, so a backup holds them.
"""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from trainer.bundled import DATA
from trainer.errors import InputError, PushfoldError
from trainer.packs.attempts import Attempt, PackRef, carried_over, read_attempts
from trainer.packs.dealing import deal_item
from trainer.packs.pack import Pack
from trainer.packs.reading.files import pack_text, parse_pack, read_pack
from trainer.reports.sheets import Sheet
from trainer.store.database import Database
from trainer.store.shelf import Shelf
from trainer.store.typed_paths import one_path
from trainer.text.cleaning import quoted
from trainer.text.names import did_you_mean, name_key
from trainer.training.dealing.asking import DealtQuestion
from trainer.training.drill.session import Drill
from trainer.training.progress.log import EXAM_LENGTH
from trainer.watch import Watch


@dataclass(frozen=True)
class _AddedPack:
    file: str
    text: str


_ADDED = Shelf("pack", _AddedPack, "pack")


class LibraryEntry:
    """A pack with the player's attempts at it, oldest first."""

    def __init__(self, pack: Pack, log: Iterable[Attempt]) -> None:
        mine = [attempt for attempt in log if attempt.pack_id == pack.id]
        mine = carried_over(mine, pack) if is_built_in(pack) else mine
        self.pack = pack
        self.attempts = [each for each in mine if each.version == pack.version]
        earlier = (each for each in mine if each.version != pack.version)
        self.earlier_answers = sum(len(each.answers) for each in earlier)
        """Those given to other versions of the pack."""
        self.finished = [each for each in self.attempts if len(each.answers) >= pack.size]
        latest = self.attempts[-1] if self.attempts else None
        self.under_way = under_way = latest if latest and len(latest.answers) < pack.size else None
        state = "done" if self.finished else "changed" if self.earlier_answers else "new"
        self.progress_text = f"{len(under_way.answers)} of {pack.size}" if under_way else state
        self.needs_no_introduction = not any((pack.lesson, pack.exam, pack.cautions, self.finished))
        """With no lesson, exam rules, caution or result to show, a pack opens on its question."""

    @property
    def score_text(self) -> str:
        """Of finished attempts only, which also keeps an exam's secret."""
        if not (scores := [attempt.score for attempt in self.finished]):
            return ""
        last, best = scores[-1].accuracy, max(scores, key=lambda score: score.correct).accuracy
        return f"{last:.0%}" + (f", best {best:.0%}" if best > last else "")

    def next_attempt(self, *, afresh: bool = False) -> Attempt:
        return (not afresh and self.under_way) or Attempt(self.pack.id, self.pack.version)

    def start(self, database: Database, *, afresh: bool = False) -> Drill:
        """Ask what the attempt under way has left, or begin another."""
        pack, attempt = self.pack, self.next_attempt(afresh=afresh)

        def source(watch: Watch) -> Iterator[DealtQuestion]:
            return (deal_ref(pack, ref, watch) for ref in attempt.left(pack))

        done, feedback = len(attempt.answers), not pack.exam
        return Drill(
            database, source, title=pack.title, length=pack.size, done=done, feedback=feedback
        )

    def to_json(self) -> dict[str, Any]:
        return self.pack.to_json() | {
            "built_in": is_built_in(self.pack),
            "questions": self.pack.size,
            "under_way": len(self.under_way.answers) if self.under_way else 0,
            "scores": [vars(attempt.score) for attempt in self.finished],
        }


def built_in_packs() -> tuple[Pack, ...]:
    return _packs_in(DATA / "packs")


def earlier_editions(pack: Pack) -> list[Pack]:
    """Of a lesson of the course. Any other pack has none that pushfold knows of."""
    earlier = _packs_in(DATA / "packs" / "earlier") if is_built_in(pack) else ()
    return [each for each in earlier if each.id == pack.id]


def is_built_in(pack: Pack) -> bool:
    return pack.id.startswith("course-") and pack in built_in_packs()


@cache
def _packs_in(folder: Path) -> tuple[Pack, ...]:
    paths = sorted(folder.glob("*.toml"))
    return tuple(parse_pack(path.read_text(encoding="utf-8"), str(path)) for path in paths)


def library_sheet(entries: Iterable[LibraryEntry]) -> Sheet:
    rows = [("Name", "Title", "Size", "Progress", "Score")]
    for entry in entries:
        pack = entry.pack
        title = f"{pack.title} (exam)" if pack.exam else pack.title
        rows.append((pack.id, title, f"{pack.size:,}", entry.progress_text, entry.score_text))
    return Sheet("", rows, prose=(1, 3, 4))


def read_library(database: Database) -> tuple[list[LibraryEntry], dict[str, str]]:
    packs, unreadable = library_packs(database)
    log = read_attempts(database)
    return [LibraryEntry(pack, log) for pack in packs], unreadable


def library_packs(database: Database) -> tuple[list[Pack], dict[str, str]]:
    """Added packs first, since somebody is waiting for those; then the course in its order.

    With them comes the reason for each added pack that no longer reads, by its id.
    """
    packs, unreadable = [], {}
    for name in _ADDED.names(database):
        try:
            packs.append(_load(database, name))
        except PushfoldError as error:
            unreadable[name] = str(error)
    return [*packs, *built_in_packs()], unreadable


def entry_of(database: Database, pack: Pack) -> LibraryEntry:
    """For any pack, in the library or not."""
    return LibraryEntry(pack, read_attempts(database))


def open_pack(name_or_path: str) -> Pack:
    """A file, or else the pack with that id or title, or the only one that begins so."""
    if os.path.isfile(path := one_path(name_or_path)):  # noqa: PTH113 - a title may be no legal path
        return read_pack(path)
    with Database.open(must_write=False) as database:
        if _ADDED.has(database, name_or_path):
            return _load(database, name_or_path)
        return _named(database, name_or_path, "file or pack")


def add_pack(database: Database, path: Path) -> tuple[Pack, bool]:
    """Keep a copy of a pack, and say whether it took the place of one with its id."""
    text, warnings = pack_text(path)
    pack = parse_pack(text, str(path), warnings)
    if any(pack.id == other.id for other in built_in_packs()):
        raise InputError(
            f"{path}: a built-in pack already has the id {quoted(pack.id)}; "
            "give this one another title, or an `id` of its own"
        )
    replaced = _ADDED.has(database, pack.id)
    _ADDED.save(database, pack.id, _AddedPack(path.name, text))
    return pack, replaced


def remove_pack(database: Database, name: str) -> str:
    """Take a pack out of the library, and give its id. Its answers stay in the log."""
    if not _ADDED.has(database, name):
        pack = _named(database, name, "pack", whole=True)
        if not _ADDED.has(database, pack.id):
            raise InputError(f"{quoted(pack.title)} is built in, and can't be removed")
        name = pack.id
    _ADDED.remove(database, name)
    return name


def deal_ref(pack: Pack, ref: PackRef, watch: Watch | None = None) -> DealtQuestion:
    """A question for a drill. Its note goes into the log, to be there when it is reopened."""
    dealt, note = deal_item(pack, ref.index, watch), pack.places[ref.index + 1].item.note
    detail = {**dealt.asking.detail, **({"note": note} if note else {})}
    if pack.exam:
        detail[EXAM_LENGTH] = pack.size
    return replace(dealt, asking=replace(dealt.asking, ref=ref.text, detail=detail))


def _load(database: Database, name: str) -> Pack:
    added = _ADDED.load(database, name)
    return parse_pack(added.text, added.file)


def _named(database: Database, name: str, what: str, *, whole: bool = False) -> Pack:
    wanted, (packs, _) = name_key(name), library_packs(database)
    names = [(name_key(text), pack) for pack in packs for text in (pack.id, pack.title)]
    found = {pack.id: pack for text, pack in names if text == wanted}
    if wanted and not found and not whole:
        found = {pack.id: pack for text, pack in names if text.startswith(wanted)}
    if len(found) == 1:
        return next(iter(found.values()))
    if found:
        raise InputError(f"{quoted(name)} could be any of: {', '.join(found)}")
    hint = did_you_mean(name, [pack.id for pack in packs], "see `pushfold pack list`")
    raise InputError(f"no {what} is called {name[:300]!r}; {hint}")
