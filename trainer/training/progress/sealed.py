"""Answers to an assessment or an exam that is under way, which get no feedback until its end."""

from trainer.store.database import Database
from trainer.training.progress.log import read_refs

ASSESSMENT_LENGTH = 30
"""An assessment's answers don't record this, as an exam's do."""
EXAM_LENGTH = "exam_length"
"""In the detail of an exam's answers, since its pack need not be in the library."""


def sealed_answers(database: Database) -> set[str]:
    """Their uids. A sitting that was given up for another is over."""
    latest: dict[str | None, tuple[str, int]] = {}
    sittings: dict[str, dict[str, str]] = {}
    for source, usual in (("assessment", ASSESSMENT_LENGTH), ("pack", 0)):
        for uid, ref, length in read_refs(database, source, EXAM_LENGTH):
            # Both kinds of mark end in the question's number, and a pack's begins with its id.
            sitting, _, number = ref.rpartition("/")
            sittings.setdefault(sitting, {})[uid] = number
            latest[ref.partition("/")[0] if source == "pack" else None] = sitting, length or usual
    return {
        uid
        for sitting, length in latest.values()
        if len(set(sittings[sitting].values())) < length
        for uid in sittings[sitting]
    }
