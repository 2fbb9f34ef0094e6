"""What a player can do, what has been done so far, and whose turn it is."""

from typing import Any, Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["fold", "check", "call", "raise", "all-in"]
"""A limp is a call, and a bet is a raise. Whatever takes a player's last chip is all in."""


class Action(NamedTuple):
    kind: Kind
    to: float = 0
    """The seat's whole bet after it, antes aside."""

    @property
    def adds_chips(self) -> bool:
        return self.kind not in ("fold", "check")

    def to_json(self) -> dict[str, Any]:
        return {"action": self.kind, "to": self.to}


class Move(NamedTuple):
    seat: int
    action: Action

    def to_json(self) -> dict[str, Any]:
        return {"seat": self.seat, **self.action.to_json()}


Line: TypeAlias = tuple[Move, ...]
"""The calls, raises and all-ins so far, in order. Folds and checks follow from them."""


class Decision(NamedTuple):
    """A seat's turn, and the line that led to it."""

    seat: int
    line: Line = ()

    @property
    def all_in(self) -> tuple[int, ...]:
        """The seats that have chosen to go all in."""
        return tuple(move.seat for move in self.line if move.action.kind == "all-in")


def turns(line: Line) -> list[tuple[Decision, Action]]:
    """Each action of a line, with the decision at which it was chosen."""
    return [(Decision(seat, line[:turn]), action) for turn, (seat, action) in enumerate(line)]
