"""The built-in packs as a course. Progress is that of the packs, wherever they were played."""

from trainer.packs.attempts import SOURCE, PackRef, read_attempts
from trainer.packs.library import LibraryEntry, built_in_packs
from trainer.packs.pack import Pack
from trainer.store.database import Database


def course_left(database: Database, *, raises: bool = True) -> list[tuple[Pack, PackRef]]:
    """The questions still to ask, in order."""
    log, left = read_attempts(database), []
    for pack in built_in_packs():
        entry = LibraryEntry(pack, log)
        if not entry.finished and (raises or not any(item.menu.raises for item in pack.spots)):
            left += [(pack, ref) for ref in entry.next_attempt().left(pack)]
    return left


def course_pack(source: str, ref: str) -> Pack | None:
    """The pack of the course that a question with this source and ref belongs to."""
    parsed = PackRef.parse(ref) if source == SOURCE else None
    return next((pack for pack in built_in_packs() if parsed and pack.id == parsed.pack_id), None)


def opens_pack(ref: str) -> bool:
    parsed = PackRef.parse(ref)
    return parsed is not None and parsed.index == 0
