"""The public API. It is kept forever, so its results are plain data of its own."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from trainer.cards.hands import HANDS
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.money.icm import icm_equities
from trainer.money.standings import Standings
from trainer.showdown import calculator
from trainer.solver import equilibrium

__all__ = ["Range", "Spot", "equity", "icm", "solve"]


@dataclass(frozen=True)
class Node:
    seat: int
    all_in: tuple[int, ...]
    frequency: Mapping[str, float] = field(repr=False)
    gain: Mapping[str, float] = field(repr=False)

    @property
    def range(self) -> Range:
        return Range.of_hands(self.frequency[hand] for hand in HANDS)


@dataclass(frozen=True)
class Solution:
    spot: Spot
    equity_before: tuple[float, ...]
    equity_after: tuple[float, ...]
    exploitability: float
    nodes: tuple[Node, ...] = field(repr=False)

    def node(self, seat: int, all_in: Iterable[int] = ()) -> Node:
        """The seat's decision after those seats went all in."""
        wanted = seat, tuple(sorted(all_in))
        for node in self.nodes:
            if (node.seat, node.all_in) == wanted:
                return node
        raise InputError(f"seat {seat} has no decision with seats {list(wanted[1])} all in")


@dataclass(frozen=True)
class Equity:
    equity: tuple[float, ...]
    win: tuple[float, ...]
    tie: tuple[float, ...]
    exact: bool


def solve(spot: Spot, *, ignore_folded_cards: bool = False) -> Solution:
    """The all-in-or-fold equilibrium."""
    solved = equilibrium.solve(spot, ignore_folded_cards=ignore_folded_cards)
    nodes = tuple(
        Node(node.seat, node.all_in, printed["frequency"], printed["gain"])
        for node in solved.nodes
        for printed in [node.to_json()]
    )
    return Solution(spot, solved.equity_before, solved.equity_after, solved.exploitability, nodes)


def icm(stacks: Sequence[float], payouts: Sequence[float]) -> tuple[float, ...]:
    """Each player's prize money. A stack of 0 has just busted."""
    prizes = Standings(stacks, payouts).prizes
    return tuple(icm_equities(np.array([stacks], float), prizes)[0].tolist())


def equity(*ranges: Range | str, board: str = "", dead: str = "") -> Equity:
    """Each of 2 to 10 ranges' share of the pot at showdown."""
    read = [each if isinstance(each, Range) else Range(each) for each in ranges]
    result = calculator.equity(read, board, dead)
    return Equity(result.equity, result.win, result.tie, result.exact)
