"""The stacks and prizes left in a tournament, with no hand in play."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from trainer.errors import InputError
from trainer.money.checks import MAX_PLAYERS, check_bounties, checked_payouts
from trainer.text.amounts import checked_amount


@dataclass(frozen=True)
class Standings:
    """A stack of 0 has just busted."""

    stacks: Sequence[float]
    payouts: Sequence[float]
    elsewhere: int = 0
    """How many of the stacks, the last ones, are at other tables."""
    bounties: Sequence[float] = ()
    progressive: bool = False

    def __post_init__(self) -> None:
        if not 1 <= len(self.stacks) <= MAX_PLAYERS:
            raise InputError(
                f"give up to {MAX_PLAYERS:,} stacks, not {len(self.stacks):,}",
                "field" if self.elsewhere else "stacks",
            )
        for player, stack in enumerate(self.stacks, 1):
            checked_amount(stack, "stacks", f"the stack of player {player}", zero=True)
        for number, stack in enumerate(self.field, 1):
            checked_amount(stack, "field", f"stack {number} of the field")
        if not any(self.stacks):
            raise InputError("every stack is 0; somebody must have chips", "stacks")
        checked_payouts(self.payouts)
        check_bounties(self.bounties, self.progressive, len(self.stacks), bool(self.elsewhere))

    @property
    def table(self) -> Sequence[float]:
        return self.stacks[: len(self.stacks) - self.elsewhere]

    @property
    def field(self) -> Sequence[float]:
        return self.stacks[len(self.stacks) - self.elsewhere :]

    @cached_property
    def prizes(self) -> tuple[float, ...]:
        """One for each player: unpaid places are 0, and places already paid are gone."""
        return (*self.payouts, *[0] * len(self.stacks))[: len(self.stacks)]

    @cached_property
    def left(self) -> int:
        """How many still have chips."""
        return sum(stack > 0 for stack in self.stacks)

    @cached_property
    def pool(self) -> float:
        return math.fsum(self.prizes)

    @cached_property
    def chips(self) -> float:
        return math.fsum(self.stacks)


def even_field(table: Sequence[float], players_left: int, average: float) -> tuple[float, ...]:
    """Equal stacks at the other tables, which bring everybody left to the average."""
    seated = sum(stack > 0 for stack in table)
    if not seated < players_left <= MAX_PLAYERS:
        raise InputError(
            f"the players left must be more than the {seated} at this table and at most "
            f"{MAX_PLAYERS:,}, not {players_left:,}",
            "players_left",
        )
    chips, here = players_left * average, math.fsum(table)
    if chips <= here:
        raise InputError(
            f"that average makes {chips:,.12g} chips in all, and this table alone has {here:,.12g}",
            "average_stack",
        )
    return ((chips - here) / (players_left - seated),) * (players_left - seated)
