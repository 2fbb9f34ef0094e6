"""Reading hand histories into the database."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from trainer.errors import InputError
from trainer.history.hands import stored
from trainer.history.hands.files import Piece, Refused, pieces
from trainer.history.hands.reading import NOT_TEXT, CashHand, read_text
from trainer.history.hands.refiling import refile
from trainer.history.hands.stored import PackedHand, fullness, pack, store, unpack
from trainer.history.sites.transcript import Skipped, Summary, skipped_lines
from trainer.reports.sheets import Sheet
from trainer.store.database import Database
from trainer.store.typed_paths import matching
from trainer.watch import Watch

BATCH = 2000
"""Hands to a transaction, so that an interrupted import keeps what it had done."""
_PLACES_SHOWN = 3


@dataclass
class Imported:
    """All that was read this time, whether or not it was in the database already."""

    hands: list[PackedHand]
    """Oldest first."""
    summaries: list[Summary]
    skipped: list[Skipped]
    added: int
    """How many of the hands were new."""

    @property
    def outcome(self) -> str:
        return (
            f"Hands: {len(self.hands):,} ({self.added:,} new). "
            f"Summaries: {len(self.summaries):,}. Skipped: {len(self.skipped):,}."
        )

    def json_pieces(self) -> Iterator[str]:
        """One JSON object, in pieces, so that the hands are never all unpacked at once."""
        yield '{"hands": ['
        for index, hand in enumerate(self.hands):
            yield (", " if index else "") + json.dumps(unpack(hand.data).to_json())
        rest = {"skipped": [each._asdict() for each in self.skipped], "added": self.added}
        yield f"], {json.dumps(rest)[1:]}\n"

    def sheets(self) -> list[Sheet]:
        counts = Counter((hand.site, hand.tournament) for hand in self.hands)
        summaries = {(each.site, each.tournament): each for each in self.summaries}
        firsts = {(hand.site, hand.tournament): hand for hand in reversed(self.hands)}
        rows = []
        for key in counts | Counter(summaries.keys()):
            about = unpack(firsts[key].data) if key in firsts else summaries[key]
            cells = (about.time[:10], about.hero or "", f"{counts[key]:,}")
            rows.append((" ".join(key), *cells, "yes" if key in summaries else "no"))
        rows.sort(key=lambda row: row[1])
        headings = ("Tournament", "Date", "Hero", "Hands", "Summary")
        read = Sheet("Tournaments", [headings, *rows] if rows else (), [self.outcome])
        skipped = skipped_lines(self.skipped, _PLACES_SHOWN)
        return [read, Sheet("Skipped (--json lists all)", notes=skipped)] if skipped else [read]


def import_paths(
    database: Database, paths: Iterable[Path | str], watch: Watch | None = None
) -> Imported:
    """Files, folders and zip archives. `watch` is told the fraction done, and may raise to stop."""
    found = (each for path in paths for each in matching(path))
    imported = _import(database, pieces(found, watch or (lambda done: None)))
    refused: list[Skipped] = [each for each in imported.skipped if isinstance(each, Refused)]
    if all(each.reason == NOT_TEXT for each in imported.skipped):
        refused += imported.skipped[:_PLACES_SHOWN]
    if refused and not imported.hands and not imported.summaries:
        raise InputError("\n".join(f"{where}: {reason}" for where, reason in refused))
    return imported


def import_text(database: Database, text: str) -> Imported:
    """Pasted hands."""
    return _import(database, [Piece(text, "pasted text", 1)])


def _import(database: Database, source: Iterable[Piece | Skipped]) -> Imported:
    hands: dict[tuple[str, ...], PackedHand] = {}
    summaries: list[Summary] = []
    skipped: list[Skipped] = []
    waiting: list[PackedHand] = []
    added = summaries_stored = 0
    refile(database)
    for piece in source:
        for item in [piece] if isinstance(piece, Skipped) else read_text(*piece):
            if isinstance(item, Skipped):
                skipped.append(item)
            elif isinstance(item, Summary):
                summaries.append(item)
            else:
                hand = pack(item)
                known = hands.get(hand.key)
                if not known or (known != hand and fullness(known.data) < fullness(hand.data)):
                    hands[hand.key] = hand
                    waiting.append(hand)
        if len(waiting) >= BATCH:
            added += store(database, waiting, summaries[summaries_stored:])
            waiting, summaries_stored = [], len(summaries)
    added += store(database, waiting, summaries[summaries_stored:])
    if cash := [each.key for each in skipped if isinstance(each, CashHand)]:
        stored.forget(database, cash)
    different = list({repr(summary): summary for summary in summaries}.values())
    return Imported(stored.oldest_first(hands.values()), different, skipped, added)
