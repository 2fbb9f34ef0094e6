"""The study room's spots, saved by name with their locks, their game and the decision on view."""

from dataclasses import dataclass
from typing import Any

from trainer.cards.hands import HAND_INDEX
from trainer.errors import StoreError
from trainer.game.action import Decision, Line
from trainer.game.spot import Spot
from trainer.solver.menu import Flop, Menu
from trainer.store.database import Database
from trainer.store.shelf import Shelf
from trainer.study.setup import Setup
from trainer.text.cleaning import quoted


@dataclass(frozen=True)
class SavedSpot:
    """Format 1 has only the spot, whose game is all in or fold."""

    spot: dict[str, Any]
    raises: bool = False
    open: float | None = None
    line: Line = ()
    flop: Flop = "played"
    decision: Decision | None = None
    hand: str | None = None


SPOTS = Shelf("spot", SavedSpot, "spot", format=2)


def save_spot(database: Database, name: str, setup: Setup) -> None:
    menu = setup.menu
    game = menu.raises, menu.open, menu.line, menu.flop
    SPOTS.save(database, name, SavedSpot(setup.spot.to_json(), *game, setup.decision, setup.hand))


def open_spot(database: Database, name: str) -> Setup:
    saved = SPOTS.load(database, name)
    spot = Spot.from_json(saved.spot)
    seats = {move.seat for move in saved.line}
    if saved.hand not in (None, *HAND_INDEX) or not seats <= set(range(spot.seats)):
        raise StoreError(f"the spot {quoted(name)} is damaged: it has no such hand or seat")
    menu = Menu(saved.raises, saved.open, saved.line, saved.flop)
    return Setup(spot, menu, saved.decision, saved.hand)
