"""Reads on opponents: a seat that is locked plays as it is told to, not as it should."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Self

from trainer.errors import InputError
from trainer.game.action import Action, Decision, Kind, Line, Move

WIDEST = 20


@dataclass(frozen=True)
class Opponent:
    """One range at every decision if `hands` is given; else a type, who follows the spot."""

    title: str
    hands: str = ""
    model: str = "icm"
    """The equilibrium that a type starts from: `icm` or `chips`."""
    # Whole numbers must stay whole when read, or the versions of packs would change.
    shove: int | float = 1
    """How many times as many hands he plays first in, and facing a shove."""
    call: int | float = 1

    def __post_init__(self) -> None:
        if not (isinstance(self.title, str) and isinstance(self.hands, str)):
            raise InputError("an opponent's title and hands are text in quotes")
        if self.model not in ("icm", "chips"):
            raise InputError(f'model is {self.model!r:.40}; it must be "icm" or "chips"')
        for key, width in (("shove", self.shove), ("call", self.call)):
            if type(width) not in (int, float) or not 0 <= width <= WIDEST:
                raise InputError(f"{key} is {width!r:.40}; it must be a number from 0 to {WIDEST}")
        if self.hands and (self.model, self.shove, self.call) != ("icm", 1, 1):
            raise InputError("give hands, or model, shove and call, but not both")


@dataclass(frozen=True)
class Lock:
    seat: int
    opponent: Opponent
    all_in: tuple[int, ...] | None = None
    """The one decision that is locked; None for all of the seat's."""
    line: Line | None = None
    """With raises: the line before the one decision that is locked."""
    action: Kind | None = None
    """With raises: the action that the range takes. By default it is the hands that play on."""

    def covers(self, decision: Decision) -> bool:
        """A lock that names no decision is for the seat's first, whatever he faces there."""
        if decision.seat != self.seat:
            return False
        if self.line is not None:
            return _without_sizes(self.line) == _without_sizes(decision.line)
        if self.all_in is not None:
            return decision.all_in == self.all_in and len(decision.line) == len(self.all_in)
        return all(move.seat != self.seat for move in decision.line)

    def to_json(self) -> dict[str, Any]:
        all_in = None if self.all_in is None else list(self.all_in)
        opponent = asdict(self.opponent)
        data: dict[str, Any] = {"seat": self.seat, "all_in": all_in, "opponent": opponent}
        # Left out unless set, since the versions of packs are digests of this.
        if self.line is not None:
            data["line"] = [move.to_json() for move in self.line]
        return data | ({"action": self.action} if self.action else {})

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        all_in = None if data["all_in"] is None else tuple(data["all_in"])
        moves = (Move(m["seat"], Action(m["action"], m["to"])) for m in data.get("line", ()))
        line = tuple(moves) if "line" in data else None
        return cls(data["seat"], Opponent(**data["opponent"]), all_in, line, data.get("action"))


def _without_sizes(line: Line) -> list[tuple[int, Kind]]:
    return [(seat, action.kind) for seat, action in line]
