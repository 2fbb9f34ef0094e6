"""Ways to chop the prizes, in cents that add up."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from trainer.errors import InputError
from trainer.money.icm import icm_equities
from trainer.money.standings import Standings
from trainer.text.figures import apportion
from trainer.watch import Watch


class Deal(NamedTuple):
    cents: tuple[int, ...]
    above_first: tuple[int, ...]
    """The players, from 0, who would get more than first prize."""
    below_sure: tuple[int, ...]
    """And those who would get less than they are already sure of."""


def in_cents(amount: float) -> int:
    return round(Fraction(str(amount)) * 100)


def deals(standings: Standings, play_for: float = 0, watch: Watch | None = None) -> dict[str, Deal]:
    """`play_for` stays out of the deal, for the winner. A busted player just takes his prize."""
    left, stacks = standings.left, [stack for stack in standings.stacks if stack]
    if left < 2:
        raise InputError("a deal needs two players with chips", "stacks")
    # Prizes given as percentages may hold parts of a cent.
    exact = [Fraction(str(prize)) for prize in standings.prizes]
    prizes = apportion(round(100 * sum(exact)), exact)
    first, sure, aside = prizes[0], prizes[left - 1], in_cents(play_for)
    most = sum(prizes[:left]) - left * sure
    if not 0 <= aside <= most:
        raise InputError(
            f"at most {most / 100:,.2f} can be left to play for; "
            "the players are already sure of the rest",
            "play_for",
        )
    ladder = _lowered([prize - sure for prize in prizes[:left]], aside)
    equities = icm_equities(np.array([stacks], float), ladder, watch=watch)[0].tolist()
    # Equal stacks must not be told apart by rounding error.
    worth = dict(zip(stacks, equities, strict=True))
    pool = sum(prizes[:left]) - aside
    shares = {
        "icm": [sure + each for each in apportion(most - aside, [worth[s] for s in stacks])],
        "chips": apportion(pool, stacks),
        "floor_then_chips": [sure + each for each in apportion(most - aside, stacks)],
        "equal": apportion(pool, [1] * left),
    }
    busted = apportion(sum(prizes[left:]), [1] * (len(prizes) - left))

    def deal(amounts: list[int]) -> Deal:
        playing, out = iter(amounts), iter(busted)
        cents = tuple(next(playing if stack else out) for stack in standings.stacks)
        return Deal(
            cents,
            tuple(at for at, each in enumerate(cents) if each > first),
            tuple(at for at, each in enumerate(cents) if each < sure and standings.stacks[at]),
        )

    return {method: deal(amounts) for method, amounts in shares.items()}


def _lowered(prizes: Sequence[int], amount: int) -> list[float]:
    """The amount comes off first prize, and once that is level with the next, off both alike.

    >>> _lowered([50, 30, 20], 24)
    [28.0, 28.0, 20]
    """
    level, top = 0.0, 0
    for count, prize in enumerate(prizes, 1):
        top += prize
        level = max(level, (top - amount) / count)
    return [min(prize, level) for prize in prizes]
