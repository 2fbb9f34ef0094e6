"""The stacks and prizes left in a tournament, with no hand in play."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from trainer.errors import InputError
from trainer.money.checks import MAX_PLAYERS, check_bounties, checked_field, checked_payouts
from trainer.text.amounts import checked_amount

_SIZES = 16
_WHOLE_CHIPS_FROM = 200


class Standings:
    """A stack of 0 has just busted. The `field` is the stacks at other tables."""

    def __init__(
        self,
        table: Sequence[float],
        payouts: Sequence[float],
        field: Sequence[float] = (),
        bounties: Sequence[float] = (),
        progressive: bool = False,
    ) -> None:
        self.table, self.payouts, self.field = table, payouts, field
        self.bounties, self.progressive = bounties, progressive
        self.stacks = stacks = (*table, *field)
        checked_field(field, len(table))
        for player, stack in enumerate(table, 1):
            checked_amount(stack, "stacks", f"the stack of player {player}", zero=True)
        if not any(stacks):
            raise InputError("every stack is 0; somebody must have chips", "stacks")
        checked_payouts(payouts)
        check_bounties(bounties, progressive, len(table), len(stacks))
        self.prizes = (*payouts, *[0] * len(stacks))[: len(stacks)]
        """One for each player: unpaid places are 0, and places already paid are gone."""
        self.left = sum(stack > 0 for stack in stacks)
        """How many still have chips."""
        self.pool, self.chips = math.fsum(self.prizes), math.fsum(stacks)

    def to_json(self) -> dict[str, Any]:
        return {
            "stacks": self.table,
            "payouts": self.payouts,
            "pool": self.pool,
            "field": self.field,
            "field_estimated": is_estimated(self.field),
            "bounties": self.bounties,
            "progressive": self.progressive,
        }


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
