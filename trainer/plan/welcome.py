"""The first start: whether it is due, and the bubble that it teaches from."""

from typing import NamedTuple

from trainer.game.pressure import Clash, clash
from trainer.game.spot import Spot
from trainer.store.database import Database
from trainer.store.shelf import Shelf
from trainer.training.progress import days

_SEEN = Shelf("seen", dict, "introduction")
"""Only the name is kept."""


class Example(NamedTuple):
    """The chip leader, in seat 0, is all in against the hero."""

    spot: Spot
    hero: int
    equity: float
    """That of the hero's hand."""
    worth: tuple[float, ...]
    """Each stack's prize money."""
    clash: Clash

    @property
    def call(self) -> float:
        """What calling is worth, on average."""
        return self.equity * self.clash.win + (1 - self.equity) * self.clash.lose

    @property
    def best(self) -> str:
        return "all-in" if self.call > self.clash.now else "fold"


def example() -> Example:
    spot = Spot((4000, 3000, 2000, 1000), (0, 1), (500, 300, 200))
    worth = tuple(clash(spot, seat, (seat + 1) % spot.seats).now for seat in range(spot.seats))
    return Example(spot, 1, 0.6, worth, clash(spot, 1, 0))


def is_first_start(database: Database) -> bool:
    return not days.has_answered(database) and not _SEEN.has(database, "welcome")


def note_welcomed(database: Database) -> None:
    _SEEN.save(database, "welcome", {})
