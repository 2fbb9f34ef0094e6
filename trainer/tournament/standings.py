"""The stacks and prizes left in a tournament, with no hand in play."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from trainer.errors import InputError
from trainer.tournament.spot import checked_amount, checked_payouts

MAX_PLAYERS = 5_000


@dataclass(frozen=True)
class Standings:
    """A stack of 0 has just busted."""

    stacks: Sequence[float]
    payouts: Sequence[float]

    def __post_init__(self) -> None:
        if not 1 <= len(self.stacks) <= MAX_PLAYERS:
            raise InputError(
                f"give up to {MAX_PLAYERS:,} stacks, not {len(self.stacks):,}", "stacks"
            )
        for player, stack in enumerate(self.stacks, 1):
            checked_amount(stack, "stacks", f"the stack of player {player}", zero=True)
        if not any(self.stacks):
            raise InputError("every stack is 0; somebody must have chips", "stacks")
        checked_payouts(self.payouts)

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
