"""The study room's spots, saved by name with their locks."""

from dataclasses import dataclass
from typing import Any

from trainer.game.spot import Spot
from trainer.store.database import Database
from trainer.store.shelf import Shelf


@dataclass(frozen=True)
class SavedSpot:
    spot: dict[str, Any]


SPOTS = Shelf("spot", SavedSpot, "spot", format=1)


def save_spot(database: Database, name: str, spot: Spot) -> None:
    SPOTS.save(database, name, SavedSpot(spot.to_json()))


def open_spot(database: Database, name: str) -> Spot:
    return Spot.from_json(SPOTS.load(database, name).spot)
