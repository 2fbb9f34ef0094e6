"""All that opens the study room: a spot, the game to solve it in, and where to start."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from trainer.cards.hands import HAND_INDEX
from trainer.errors import InputError
from trainer.game.action import Decision, Line
from trainer.game.spot import Spot
from trainer.solver.menu import ALL_IN_OR_FOLD, Flop, Menu
from trainer.store.shelf import Shelf


class Setup(NamedTuple):
    spot: Spot
    menu: Menu = ALL_IN_OR_FOLD
    decision: Decision | None = None
    hand: str | None = None
    notes: tuple[str, ...] = ()
    """What was assumed or lost in setting it up, to tell the player."""


@dataclass(frozen=True)
class SavedSpot:
    """A `Setup` as it is kept by name. Format 1 has only the spot, for all in or fold."""

    spot: dict[str, Any]
    raises: bool = False
    open: float | None = None
    line: Line = ()
    flop: Flop = "played"
    decision: Decision | None = None
    hand: str | None = None

    def __post_init__(self) -> None:
        seats = {move.seat for move in self.line}
        if self.hand not in (None, *HAND_INDEX) or not seats <= set(range(self.setup.spot.seats)):
            raise InputError("it has no such hand or seat")

    @classmethod
    def of(cls, setup: Setup) -> Self:
        spot, menu, decision, hand, _ = setup
        return cls(spot.to_json(), menu.raises, menu.open, menu.line, menu.flop, decision, hand)

    @property
    def setup(self) -> Setup:
        menu = Menu(self.raises, self.open, self.line, self.flop)
        return Setup(Spot.from_json(self.spot), menu, self.decision, self.hand)


SPOTS = Shelf("spot", SavedSpot, "spot", format=2)
