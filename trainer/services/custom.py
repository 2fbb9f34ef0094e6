"""Starting a drill of dealt questions, narrowed or not."""

import secrets
from collections.abc import Sequence

from trainer.services.drill import Drill
from trainer.store.database import Database
from trainer.training.dealer import deal
from trainer.training.filters import Filters


def start_drill(
    database: Database,
    filters: Filters = Filters(),  # noqa: B008 (it is frozen)
    seed: int | None = None,
    *,
    ways: Sequence[str] = ("decide",),
    shot_clock: float | None = None,
) -> Drill:
    chosen = secrets.randbits(32) if seed is None else seed
    return Drill(database, lambda watch: deal(filters, chosen, watch))
