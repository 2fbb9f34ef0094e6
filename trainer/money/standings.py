"""The stacks and prizes left in a tournament, with no hand in play."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from trainer.errors import InputError
from trainer.money.checks import MAX_PLAYERS, check_bounties, checked_payouts
from trainer.text.amounts import checked_amount

_SIZES = 16
_WHOLE_CHIPS_FROM = 200


@dataclass(frozen=True)
class Standings:
    """A stack of 0 has just busted."""

    table: Sequence[float]
    payouts: Sequence[float]
    field: Sequence[float] = ()
    """The stacks at other tables."""
    bounties: Sequence[float] = ()
    progressive: bool = False

    def __post_init__(self) -> None:
        if not 1 <= len(self.stacks) <= MAX_PLAYERS:
            raise InputError(
                f"give up to {MAX_PLAYERS:,} stacks, not {len(self.stacks):,}",
                "field" if self.field else "stacks",
            )
        for player, stack in enumerate(self.stacks, 1):
            checked_amount(stack, "stacks", f"the stack of player {player}", zero=True)
        for number, stack in enumerate(self.field, 1):
            checked_amount(stack, "field", f"stack {number} of the field")
        if not any(self.stacks):
            raise InputError("every stack is 0; somebody must have chips", "stacks")
        checked_payouts(self.payouts)
        check_bounties(self.bounties, self.progressive, len(self.stacks), bool(self.field))

    @cached_property
    def stacks(self) -> tuple[float, ...]:
        return *self.table, *self.field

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


def estimated_field(table: Sequence[float], players_left: int, average: float) -> tuple[float, ...]:
    """Likely stacks at the other tables, which bring everybody left to the average."""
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
    return spread(chips - here, players_left - seated)


@lru_cache(maxsize=16)
def spread(chips: float, players: int) -> tuple[float, ...]:
    """Exactly these chips, as they usually lie: a few big stacks, and more that are short.

    >>> spread(100_000, 5)
    (40365, 25313, 17417, 11387, 5518)
    """
    # Few sizes keep a large field quick. They lie closest among the shortest and the largest.
    ranks = [(rank + 0.5) / players for rank in reversed(range(players))]
    if players > _SIZES:
        step = math.pi / _SIZES
        angles = (step * (math.acos(1 - 2 * rank) // step + 0.5) for rank in ranks)
        ranks = [(1 - math.cos(angle)) / 2 for angle in angles]
    sizes = {rank: _stack_above(rank) for rank in set(ranks)}
    # Whole chips, or else a power of two, so that the stacks add up without rounding.
    average = chips / players
    chip = 1 if average >= _WHOLE_CHIPS_FROM else 2 ** math.floor(math.log2(average / 1000))
    scale = chips / chip / math.fsum(sizes[rank] for rank in ranks)
    counts = [int(scale * sizes[rank]) for rank in ranks]
    # A total that is a hair short of a whole number spreads as that number does.
    spare = int(chips / chip + 1 / 300) - sum(counts)
    others = [chip * (count + (place < spare)) for place, count in enumerate(counts)][1:]
    leader = chips - sum(others)
    return int(leader) if leader == int(leader) else leader, *others


def is_estimated(field: Sequence[float]) -> bool:
    """Whether these stacks come from an average, and were not listed. Their shape tells."""
    # The first holds any fraction of a chip, which may have been rounded since.
    return len(field) > 1 and tuple(field[1:]) == spread(math.fsum(field), len(field))[1:]


def _stack_above(share: float) -> float:
    """A quantile of the gamma distribution of shape 2, by Newton's method."""
    stack = 1.0
    for _ in range(20):
        stack += (math.log1p(stack) - stack - math.log1p(-share)) * (1 + stack) / stack
    return stack
