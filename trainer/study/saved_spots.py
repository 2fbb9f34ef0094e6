"""The study room's spots, saved by name with their locks."""

from dataclasses import dataclass

from trainer.game.spot import Spot
from trainer.store.database import Database
from trainer.store.shelf import Shelf


@dataclass(frozen=True)
class SavedSpot:
    spot: Spot


SPOTS = Shelf("spot", SavedSpot, "spot", format=1)


def save_spot(database: Database, name: str, spot: Spot) -> None:
    # msgspec omits the keys that an opponent's file left out. Rebuilding the spot fills them in,
    # so that a later change of a default can't change what was saved.
    SPOTS.save(database, name, SavedSpot(Spot.from_json(spot.to_json())))


def open_spot(database: Database, name: str) -> Spot:
    return SPOTS.load(database, name).spot
