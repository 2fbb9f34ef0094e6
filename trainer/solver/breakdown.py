"""The figures behind one hand's verdict: how each action can end, and what that is worth."""

from dataclasses import dataclass

import numpy as np

from trainer.arrays import Bools, Floats, Ints, normalised
from trainer.cards.hands import HAND_INDEX
from trainer.game.settlement import Results, settle
from trainer.game.spot import Spot
from trainer.game.valuation import Icm
from trainer.solver.solution import Node, Solution

_NEGLIGIBLE = 1e-8
"""Less likely outcomes are left out, which makes the rest quick to value again."""


@dataclass(frozen=True)
class Branch:
    """One way that an action can end, and the seat's average worth after it."""

    chance: float
    worth: float


NEVER = Branch(0, 0)


@dataclass(frozen=True)
class Breakdown:
    """An action against the fold or check, in one currency: prize money, or chips."""

    fold: float
    uncontested: Branch
    """Everybody folds before the flop."""
    win: Branch
    """This, a tie and a loss are showdowns in which the seat had no betting left to do."""
    tie: Branch
    lose: Branch
    """Somebody shows a better hand, though the seat may still take a side pot."""
    flop: Branch = NEVER
    """It sees a flop with betting still to come."""
    gives_up: Branch = NEVER
    """It folds before the flop."""

    @property
    def worth(self) -> float:
        branches = (self.uncontested, self.win, self.tie, self.lose, self.flop, self.gives_up)
        return sum(branch.chance * branch.worth for branch in branches)

    @property
    def gain(self) -> float:
        return self.worth - self.fold

    @property
    def showdown(self) -> float:
        """The chance that there is one."""
        return self.win.chance + self.tie.chance + self.lose.chance

    @property
    def called(self) -> float:
        """The average worth after a showdown."""
        return sum(b.chance * b.worth for b in (self.win, self.tie, self.lose)) / self.showdown

    @property
    def equity(self) -> float:
        """Wins and half of the ties, of the showdowns."""
        return (self.win.chance + self.tie.chance / 2) / self.showdown

    @property
    def needed(self) -> float:
        """The equity at which the action breaks even, with ties as they are.

        Below 0 when the folds alone pay for it, and above 1 when no hand would do.
        """
        return self.equity - self.gain / (self.showdown * (self.win.worth - self.lose.worth))


class Outcomes:
    """How a hand can end for a seat that holds it, after each action of a decision.

    The chances are those of the solution. The same outcomes can be valued at another table or for
    other prizes, which shows what those do to the price while everybody's ranges stay as they are.
    """

    def __init__(self, solution: Solution, node: Node, hand: str) -> None:
        self.spot, self.seat = solution.spot, node.seat
        tree, index = solution.working.play.tree, HAND_INDEX[hand]
        edges = tree.edges[node.decision]
        given = [(odds.pots, odds.given(self.seat, index)) for odds in solution.working.odds]
        chances = []
        for edge in range(edges.start, edges.stop):
            reach = solution.working.play.terminals_after(edge, index)
            parts = [(odds * reach[pots.terminals, None]).ravel() for pots, odds in given]
            chances.append(normalised(np.concatenate(parts, dtype=float)))
        likely = np.max(chances, axis=0) > _NEGLIGIBLE
        self._chances = normalised(np.array(chances)[:, likely])
        """`[action, outcome]`."""
        self._results = Results(tree.results.put_in[likely], tree.results.ranks[likely])
        self._worth = solution.working.payoffs.worth[likely, self.seat]

        # Who is in the pot, and for how much, when the betting before the flop is over.
        in_pot, put_in = [], []
        for pots, odds in given:
            players = np.eye(self.spot.seats, dtype=bool)[pots.players].any(axis=1)
            in_pot.append(players.repeat(odds.shape[1], axis=0))
            put_in.append(pots.put_in.repeat(odds.shape[1], axis=0))
        self._in_pot = np.concatenate(in_pot)[likely]
        has_chips = np.concatenate(put_in)[likely] < np.array(self.spot.stakes) * (1 - 1e-9)
        self._endings = _endings(self.seat, self._in_pot, has_chips, self._results.ranks)

    def in_money(self) -> list[Breakdown]:
        """One for each action, as the other ways of valuing give too."""
        return self._valued(self._worth)

    def in_chips(self) -> list[Breakdown]:
        return self._valued(settle(self.spot, self._results)[:, self.seat])

    def valued_at(self, spot: Spot) -> list[Breakdown]:
        """By plain ICM, were the same bets made at that spot, as far as its stacks allow."""
        put_in, ranks = self._results
        # What nobody matched was never at stake, and must not become so at other stacks.
        matched = np.minimum(put_in, np.sort(put_in, axis=1)[:, -2:-1])
        results = Results(np.minimum(matched, spot.stakes), ranks)
        return self._valued(Icm(spot).after(results)[:, self.seat])

    def meets(self, action: int) -> Floats:
        """By seat: the chance that the action ends in a flop or a showdown against it."""
        chances: Floats = (self._chances[action] * self._in_pot[:, self.seat]) @ self._in_pot
        chances[self.seat] = 0
        return chances

    def _valued(self, worth: Floats) -> list[Breakdown]:
        fold = float(self._chances[0] @ worth)
        return [
            Breakdown(fold, *(_branch(ending, worth) for ending in self._endings * chances))
            for chances in self._chances
        ]


def _branch(chances: Floats, worth: Floats) -> Branch:
    return Branch(float(chances.sum()), float(chances @ worth / (chances.sum() or 1)))


def _endings(seat: int, in_pot: Bools, has_chips: Bools, ranks: Ints) -> Bools:
    """`[branch, outcome]`, in the order of the branches of a `Breakdown`."""
    stays, alone, can_bet = in_pot[:, seat], in_pot.sum(axis=1) == 1, in_pot & has_chips
    flop = can_bet[:, seat] & (can_bet.sum(axis=1) > 1)
    shown = stays & ~alone & ~flop
    mine, best = ranks[:, seat], np.delete(ranks, seat, axis=1).max(axis=1)
    showdowns = shown & (mine > best), shown & (mine == best), shown & (mine < best)
    return np.array([stays & alone, *showdowns, flop, ~stays])


def break_down(solution: Solution, node: Node, hand: str) -> tuple[Breakdown, Breakdown]:
    """The largest bet: in prize money, and in chips against the same ranges."""
    outcomes = Outcomes(solution, node, hand)
    return outcomes.in_money()[-1], outcomes.in_chips()[-1]
