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
from trainer.solver.menu import Flop, Menu
from trainer.spots.lines import read_line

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
class Move:
    seat: int
    action: str
    to: float


@dataclass(frozen=True)
class Action:
    action: str
    to: float
    frequency: Mapping[str, float] = field(repr=False)
    gain: Mapping[str, float] = field(repr=False)
    margin: Mapping[str, float | None] = field(repr=False)

    @property
    def range(self) -> Range:
        return Range.of_hands(self.frequency[hand] for hand in HANDS)


@dataclass(frozen=True)
class Decision:
    seat: int
    line: tuple[Move, ...]
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class Solution:
    spot: Spot
    equity_before: tuple[float, ...]
    equity_after: tuple[float, ...]
    exploitability: float
    nodes: tuple[Node, ...] = field(repr=False)
    decisions: tuple[Decision, ...] = field(default=(), repr=False)
    crowded_out: float = 0
    warnings: tuple[str, ...] = ()

    def decision(self, seat: int, line: str = "") -> Decision:
        """The seat's decision after that line, in the game with raises."""
        moves = tuple(Move(each, *action) for each, action in read_line(line, self.spot))
        for decision in self.decisions:
            if (decision.seat, decision.line) == (seat, moves):
                return decision
        raise InputError(f"seat {seat} has no decision after {line or 'folds'!r} in this solution")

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


def solve(
    spot: Spot,
    *,
    ignore_folded_cards: bool = False,
    raises: bool = False,
    open: float | None = None,
    line: str = "",
    flop: Flop = "played",
) -> Solution:
    """The equilibrium: all in or fold, or with `raises`, which `open` and `line` imply."""
    menu = Menu(raises or open is not None, open, read_line(line, spot), flop)
    solved = equilibrium.solve(spot, menu, ignore_folded_cards=ignore_folded_cards)
    data = solved.to_json()
    nodes = (
        Node(node["seat"], tuple(node["all_in"]), node["frequency"], node["gain"])
        for node in data.get("nodes", ())
    )
    decisions = (
        Decision(
            decision["seat"],
            tuple(Move(**move) for move in decision["line"]),
            tuple(Action(**action) for action in decision["actions"]),
        )
        for decision in data.get("decisions", ())
    )
    return Solution(
        spot,
        solved.equity_before,
        solved.equity_after,
        solved.exploitability,
        tuple(nodes),
        tuple(decisions),
        solved.crowded_out,
        solved.warnings,
    )


def icm(stacks: Sequence[float], payouts: Sequence[float]) -> tuple[float, ...]:
    """Each player's prize money. A stack of 0 has just busted."""
    prizes = Standings(stacks, payouts).prizes
    return tuple(icm_equities(np.array([stacks], float), prizes)[0].tolist())


def equity(*ranges: Range | str, board: str = "", dead: str = "") -> Equity:
    """Each of 2 to 10 ranges' share of the pot at showdown."""
    read = [each if isinstance(each, Range) else Range(each) for each in ranges]
    result = calculator.equity(read, board, dead)
    return Equity(result.equity, result.win, result.tie, result.exact)
