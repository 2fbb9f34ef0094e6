"""The figures behind one hand's verdict. They add up to its gain."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from trainer.arrays import Bools, Floats, Ints, normalised
from trainer.cards.hands import HAND_INDEX
from trainer.game.bounties import bounty_worth, knockouts
from trainer.game.settlement import settle
from trainer.game.valuation import Chips, Icm
from trainer.solver.solution import Node, Solution


@dataclass(frozen=True)
class Branch:
    """One way that going all in can end, and the hero's average worth after it."""

    chance: float
    worth: float


@dataclass(frozen=True)
class Breakdown:
    """Folding against going all in, in one currency: prize money, or chips."""

    fold: float
    uncontested: Branch
    """Everybody folds."""
    win: Branch
    tie: Branch
    lose: Branch
    """Somebody shows a better hand, though the hero may still take a side pot."""

    @property
    def all_in(self) -> float:
        branches = (self.uncontested, self.win, self.tie, self.lose)
        return sum(branch.chance * branch.worth for branch in branches)

    @property
    def gain(self) -> float:
        return self.all_in - self.fold

    @property
    def showdown(self) -> float:
        """The chance that there is one."""
        return self.win.chance + self.tie.chance + self.lose.chance

    @property
    def equity(self) -> float:
        """Wins and half of the ties, of the showdowns."""
        return (self.win.chance + self.tie.chance / 2) / self.showdown

    @property
    def needed(self) -> float:
        """The equity at which going all in breaks even, with ties as they are.

        Below 0 when the folds alone pay for it, and above 1 when no hand would do.
        """
        return self.equity - self.gain / (self.showdown * (self.win.worth - self.lose.worth))


def _endings(ranks: Ints, seat: int) -> Bools:
    """`[branch, outcome]`: whether it is uncontested, a win, a tie or a loss for the seat."""
    mine, rivals = ranks[:, seat], np.delete(ranks, seat, axis=1).max(axis=1)
    return np.array([rivals == 0, (rivals > 0) & (mine > rivals), mine == rivals, mine < rivals])


def _outcome_chances(solution: Solution, edge: int, seat: int, hand: int) -> Floats:
    """The chance of every outcome of the tree, once the seat has taken the edge with the hand."""
    terminals = solution.working.play.terminals_after(edge, hand)
    chances = np.concatenate(
        [
            (odds.given(seat, hand) * terminals[odds.pots.terminals, None]).ravel()
            for odds in solution.working.odds
        ],
        dtype=float,
    )
    return normalised(chances)


def break_down(solution: Solution, node: Node, hand: str) -> tuple[Breakdown, Breakdown]:
    """In prize money, and in chips against the same ranges."""
    valued = _valuer(solution, node, hand)
    chips = Chips(solution.spot).after(solution.working.play.tree.results)
    return valued(solution.working.payoffs.worth), valued(chips)


def by_plain_icm(solution: Solution, node: Node, hand: str) -> Breakdown | None:
    """The same play without the bounties or the future hands; None if the spot has neither."""
    spot, results = solution.spot, solution.working.play.tree.results
    if spot.fgs:
        worth = Icm(spot).after(results)
    elif any(spot.bounties):
        stacks = settle(spot, results)
        bounties = bounty_worth(spot, stacks, knockouts(results, stacks))
        worth = solution.working.payoffs.worth - bounties
    else:
        return None
    return _valuer(solution, node, hand)(worth)


def _valuer(solution: Solution, node: Node, hand: str) -> Callable[[Floats], Breakdown]:
    """It breaks the hand's play down by any worths, given as `[outcome, seat]`."""
    tree, seat = solution.working.play.tree, node.seat
    edges = tree.edges[node.decision]
    folding, all_in = (
        _outcome_chances(solution, edge, seat, HAND_INDEX[hand])
        for edge in (edges.start, edges.stop - 1)
    )
    endings = _endings(tree.results.ranks, seat) * all_in

    def valued(worths: Floats) -> Breakdown:
        worth = worths[:, seat]
        branches = (
            Branch(float(ending.sum()), float(ending @ worth / (ending.sum() or 1)))
            for ending in endings
        )
        return Breakdown(float(folding @ worth), *branches)

    return valued
