"""How a pot that sees a flop ends, from a small game after the flop that was solved once.

There is a table for each kind of pot, depth of stacks and pressure on each player. Players are
listed in order of action after the flop. A table has two parts, which add up: how the pot usually
ends when a showdown would have gone a certain way, and how the hands held change that.
"""

from enum import Enum
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

import numpy as np

from trainer.arrays import Floats
from trainer.bundled import DATA

FOLDER = DATA / "flops"


class TwoWay(Enum):
    """The kinds of pot with two players. The one named first is out of position."""

    BIG_BLIND_CALLS_EARLY_RAISE = 0
    BIG_BLIND_CALLS_BUTTON = 1
    BIG_BLIND_CALLS_HEADS_UP = 2
    COLD_CALLER_AND_RAISER = 3
    RAISER_AND_COLD_CALLER = 4
    SMALL_BLIND_RAISES = 5
    SMALL_BLIND_LIMPS = 6
    BIG_BLIND_CHECKS = 7
    LIMPER_CALLS_RAISE = 8
    RAISER_AND_LIMPER = 9
    RERAISER_AND_CALLER = 10
    SMALL_BLIND_CALLS_BUTTON = 11


class ThreeWay(Enum):
    """The kinds of pot with three, by when the last to raise acts after the flop."""

    RAISER_FIRST = 0
    RAISER_SECOND = 1
    RAISER_LAST = 2


KINDS = {2: TwoWay, 3: ThreeWay}
DEPTHS = {2: (1.2, 2.8, 5.8, 13.0), 3: (1.2, 4.0)}
"""By the number of players: the ratios of stack to pot that have tables."""
PRESSED = 2.0
"""The bubble factor of a player under pressure. One who plays for chips has 1."""
PAYMENTS = {2: (0.2, 0.6, 1.0), 3: (0.4, 1.0)}
"""The parts of his stack that a loser can pay after the flop. Others are a mix of these."""


class Ending(NamedTuple):
    winner: int | None
    """None if all share the pot."""
    payer: int | None = None
    paid: float = 0


@cache
def endings(players: int) -> list[Ending]:
    unpaid = [Ending(winner) for winner in (None, *range(players))]
    pairs = permutations(range(players), 2)
    return unpaid + [Ending(*pair, paid) for pair in pairs for paid in PAYMENTS[players]]


def checked_down(players: int) -> Floats:
    """`[showdown outcome, ending]`, where nobody bets."""
    chances = np.zeros((3 ** (players - 1), len(endings(players))), np.float32)
    for row, digits in zip(chances, product(range(3), repeat=players - 1), strict=True):
        best = [0]
        for player, digit in enumerate(digits, 1):
            best = (best, [*best, player], [player])[digit]
        winners = [None] if len(best) == players else best
        row[[endings(players).index(Ending(winner)) for winner in winners]] = 1 / len(winners)
    return chances


@cache
def all_in_showdown() -> Floats:
    """`[showdown outcome, ending]`, where two players put all their chips in."""
    listed = endings(2)
    ends = [listed.index(each) for each in (Ending(0, 1, 1.0), Ending(None), Ending(1, 0, 1.0))]
    return np.eye(len(listed), dtype=np.float32)[ends]


@cache
def unpaid(players: int) -> Floats:
    """`[ending, ending]`: 1 at the ending with the same winner, in which nobody pays."""
    listed = endings(players)
    same_winner = [listed.index(Ending(each.winner)) for each in listed]
    return np.eye(len(listed), dtype=np.float32)[same_winner]


class Tables(NamedTuple):
    usual: Floats
    """`[kind, table, showdown outcome, ending]`."""
    by_hands: Floats
    """For two, `[kind, table, first hand's trait, ending, second hand's trait]`.

    For three, `[kind, table, player, ending, trait]`: each hand has its effect alone.
    """


@cache
def tables(players: int) -> Tables:
    parts = (np.load(FOLDER / f"{players}_way_{part}.npy") for part in Tables._fields)
    return Tables(*(part.astype(np.float32) for part in parts))


@cache
def traits() -> Floats:
    """`[hand, trait]`: the few ways in which hands differ after the flop, the main ones first."""
    basis: Floats = np.load(FOLDER / "traits.npy")
    return basis
