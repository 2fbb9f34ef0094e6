"""The first start: whether the welcome is due."""

from trainer.store.database import Database
from trainer.store.shelf import Shelf
from trainer.training.progress.log import has_answered

_SEEN = Shelf("seen", dict, "introduction")
"""Only the name is kept."""


def is_first_start(database: Database) -> bool:
    return not has_answered(database) and not _SEEN.has(database, "welcome")


def note_welcomed(database: Database) -> None:
    _SEEN.save(database, "welcome", {})
