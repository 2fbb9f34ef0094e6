"""A hand that the ledger has played out, and in which the chips add up."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from trainer.game.positions import position_names
from trainer.history.sites.transcript import BuyIn, Finish, Flag, Skipped, Street

Verb = Literal["ante", "small blind", "big blind", "fold", "check", "call", "bet", "raise"]
BOARD_LENGTH = (0, 6, 8, 10)
"""By street: how many characters of `Hand.board` are out."""


class HandPlayer(NamedTuple):
    name: str
    stack: float
    """Before posting."""
    end: float
    """After the hand."""
    cards: str = ""
    """As in `AhTd`, if both are known."""
    bounty: float | None = None


class Act(NamedTuple):
    street: Street
    seat: int
    """A place in `Hand.seats`."""
    verb: Verb
    added: float = 0
    """The chips put in, any that came back uncalled included."""
    all_in: bool = False


@dataclass(frozen=True, slots=True)
class Hand:
    site: str
    tournament: str
    id: str
    time: str
    hero: str | None
    blinds: tuple[float, float]
    """The level's, whether or not anybody posted the small one."""
    ante: float
    bb_ante: float
    seats: tuple[HandPlayer, ...]
    """Those dealt in, in order of action before the flop: the big blind is last."""
    small_blind: bool
    """Whether the seat before the big blind was the small blind."""
    acts: tuple[Act, ...]
    board: str = ""
    sitting_out: tuple[float, ...] = ()
    """The stacks of any at the table who were not dealt in."""
    title: str = ""
    table: str = ""
    table_size: int | None = None
    buy_in: BuyIn | None = None
    finishes: tuple[Finish, ...] = ()
    progressive: bool = False
    flags: tuple[Flag, ...] = ()

    @property
    def hero_seat(self) -> int | None:
        names = [player.name for player in self.seats]
        return names.index(self.hero) if self.hero in names else None

    @property
    def positions(self) -> tuple[str, ...]:
        if self.small_blind:
            return position_names(len(self.seats))
        return tuple(name for name in position_names(len(self.seats) + 1) if name != "SB")

    def board_on(self, street: Street) -> str:
        """As much of the board as was out on that street."""
        return self.board[: BOARD_LENGTH[street]]

    def skipped(self, reason: str) -> Skipped:
        return Skipped(f"{self.site} tournament {self.tournament}, hand {self.id}", reason)

    def to_json(self) -> dict[str, Any]:
        return {
            "site": self.site,
            "tournament": self.tournament,
            "id": self.id,
            "time": self.time,
            "hero": self.hero,
            "blinds": list(self.blinds),
            "seats": [
                {"name": player.name, "stack": player.stack, "end": player.end}
                for player in self.seats
            ],
        }
