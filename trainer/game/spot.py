"""One hand of a tournament before the cards are dealt: stacks, blinds and prizes."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, fields
from functools import cached_property
from typing import Any, Self

from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.locks import Lock
from trainer.game.positions import position_names
from trainer.money.checks import check_bounties, checked_field, checked_payouts
from trainer.text.amounts import checked_amount

MAX_SEATS = 10
MAX_DEPTH = 10_000
MOST_FUTURE_HANDS = {2: 6, 3: 3, 4: 2, 5: 1, 6: 1}
"""By seats. The work grows tenfold or more with each hand."""


@dataclass(frozen=True)
class Spot:
    """Stacks are before posting, in order of action: the last two are the small and big blind.

    >>> spot = Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20), ante=25)
    >>> spot.positions, spot.posted
    (('CO', 'BTN', 'SB', 'BB'), (25, 25, 175, 325))
    """

    stacks: Sequence[float]
    blinds: Sequence[float]
    payouts: Sequence[float]
    ante: float = 0
    bb_ante: float = 0
    _: KW_ONLY
    field: Sequence[float] = ()
    """The stacks at other tables."""
    bounties: Sequence[float] = ()
    """On each seat's head, and then on each of the field's."""
    progressive: bool = False
    fgs: int = 0
    """Hands of future play before ICM takes over."""
    locks: Sequence[Lock] = ()
    """Of two on one decision, the later counts."""

    def __post_init__(self) -> None:
        if not 2 <= len(self.stacks) <= MAX_SEATS:
            raise InputError(
                f"a table has 2 to {MAX_SEATS} stacks, not {len(self.stacks)}", "stacks"
            )
        if len(self.blinds) != 2:
            raise InputError(
                f"give two blinds, small and big, as in 150/300, not {len(self.blinds)}", "blinds"
            )
        checked = {
            "stacks": tuple(
                checked_amount(stack, "stacks", f"the stack of seat {seat} ({name})")
                for seat, (stack, name) in enumerate(zip(self.stacks, self.positions, strict=True))
            ),
            "blinds": (
                checked_amount(self.blinds[0], "blinds", "the small blind", zero=True),
                checked_amount(self.blinds[1], "blinds", "the big blind"),
            ),
            "payouts": checked_payouts(self.payouts),
            "ante": checked_amount(self.ante, "ante", "the ante", zero=True),
            "bb_ante": checked_amount(self.bb_ante, "bb_ante", "the big-blind ante", zero=True),
            "field": checked_field(self.field, self.seats),
            "bounties": tuple(
                checked_amount(bounty, "bounties", f"the bounty of seat {seat}", zero=True)
                for seat, bounty in enumerate(self.bounties)
            ),
            "locks": tuple(self.locks),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)
        check_bounties(self.bounties, self.progressive, self.seats, self.players)
        self._check_future_hands()
        self._check_playable()

    def _check_future_hands(self) -> None:
        most = MOST_FUTURE_HANDS.get(self.seats, 0)
        if type(self.fgs) is not int or not 0 <= self.fgs <= most:
            limits = ", ".join(f"{hands} for {seats}" for seats, hands in MOST_FUTURE_HANDS.items())
            raise InputError(
                f"{self.fgs!r:.40} future hands can't be played; the limit for {self.seats} "
                f"players is {most} ({limits})",
                "fgs",
            )
        if self.fgs and (self.field or any(self.bounties)):
            other = "a field" if self.field else "bounties"
            raise InputError(f"future hands can't be combined with {other}", "fgs")

    def _check_playable(self) -> None:
        small, big = self.blinds
        if small > big:
            raise InputError(
                f"the small blind ({small:.12g}) is more than the big blind ({big:.12g})", "blinds"
            )
        if max(self.stacks) > MAX_DEPTH * big:
            raise InputError(
                f"a stack of {max(self.stacks):.12g} is over {MAX_DEPTH:,} big blinds of "
                f"{big:.12g}; give stacks and blinds in the same unit",
                "stacks",
            )
        for lock in self.locks:
            if lock.seat not in range(self.seats):
                raise InputError(f"there is no seat {lock.seat} to lock", "lock")
        if self.prizes[0] == self.prizes[-1] and not any(self.bounties):
            raise InputError(
                f"all {self.players} players left are sure of {self.prizes[0]:.12g}, "
                "so there is nothing to play for",
                "payouts",
            )

    @property
    def seats(self) -> int:
        return len(self.stacks)

    @property
    def players(self) -> int:
        """Left in the tournament."""
        return self.seats + len(self.field)

    @cached_property
    def chips(self) -> float:
        """In play, at all tables."""
        return sum(self.stacks) + sum(self.field)

    @property
    def positions(self) -> tuple[str, ...]:
        return position_names(self.seats)

    @property
    def big_blind(self) -> float:
        return self.blinds[1]

    @cached_property
    def prizes(self) -> tuple[float, ...]:
        """A prize for each player left: unpaid places are 0, and places already paid are gone."""
        return (*self.payouts, *[0] * self.players)[: self.players]

    @cached_property
    def posted(self) -> tuple[float, ...]:
        """Each seat's ante and blind, as far as its stack covers them."""
        owed = (*[0] * (self.seats - 2), *self.blinds)
        return tuple(
            min(stack, self.ante + blind) for stack, blind in zip(self.stacks, owed, strict=True)
        )

    @cached_property
    def dead_money(self) -> float:
        """The big-blind ante, as far as the big blind can pay it after his blind."""
        return min(self.bb_ante, self.stacks[-1] - self.posted[-1])

    @cached_property
    def stakes(self) -> tuple[float, ...]:
        """The most that each seat can put in for others to match."""
        return (*self.stacks[:-1], max(self.posted[-1], self.stacks[-1] - self.dead_money))

    @cached_property
    def blind_worth(self) -> float:
        """One big blind in prize money: what is still contested, spread over all the chips."""
        contested = math.fsum(prize - self.prizes[-1] for prize in self.prizes)
        return (contested + sum(self.bounties)) * self.big_blind / self.chips

    def in_chips(self) -> "Spot":
        """The same table where the winner takes all the chips, so that money is chips."""
        return Spot(
            self.stacks, self.blinds, (sum(self.stacks),), self.ante, self.bb_ante, locks=self.locks
        )

    def lock_on(self, decision: Decision) -> Lock | None:
        return next((lock for lock in reversed(self.locks) if lock.covers(decision)), None)

    def to_json(self) -> dict[str, Any]:
        data = {each.name: getattr(self, each.name) for each in fields(self)}
        # Stored text and pack versions depend on this order of keys.
        data = {name: data[name] for name in ("stacks", "blinds", "ante", "bb_ante")} | data
        data["locks"] = [lock.to_json() for lock in self.locks]
        if not self.locks:
            del data["locks"]
        return {key: list(each) if isinstance(each, tuple) else each for key, each in data.items()}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        try:
            locks = [Lock.from_json(lock) for lock in data.get("locks", ())]
            return cls(**{**data, "locks": locks})
        except (KeyError, TypeError) as error:
            raise InputError(f"the stored spot is damaged: {error}") from None
