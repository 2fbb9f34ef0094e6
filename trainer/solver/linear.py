"""A quick model of the actions' values, for the rounds between two evaluations of the whole tree.

What a pot is worth to a hand moves with its equity against each other range, and little else. So
the last evaluation is corrected by the change in those equities, and by how often each line is now
taken. Card removal and the values of folds stay as they were.
"""

from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.showdown.two_way import advantages
from trainer.solver.game import Evaluation
from trainer.solver.paths import NO_EDGE, Stops, Turn
from trainer.solver.payoffs import Payoffs
from trainer.solver.play import onward
from trainer.solver.tree import Tree

_TRAITS = 31
"""A range is summed up by so many figures, which tell its equity against any hand."""


@cache
def _basis() -> tuple[Floats, Floats]:
    """`[hand, trait]`, whose last column is ones, and `[trait, hand]`: its effect on equity."""
    left, sizes, right = np.linalg.svd(advantages())
    traits = np.column_stack([left[:, :_TRAITS], np.ones(169, np.float32)])
    effects = np.vstack([sizes[:_TRAITS, None] * right[:_TRAITS], np.zeros(169, np.float32)])
    return traits, effects


class Rivals(NamedTuple):
    """By the rows of `Stops.rows`: whom the seat must beat there."""

    edges: Ints
    """`[row, rival]`: his last edge."""
    swings: Floats
    """`[row, rival]`: what it is worth to beat him rather than lose to him."""

    @classmethod
    def of(cls, tree: Tree, payoffs: Payoffs) -> "Rivals":
        terminals = len(tree.paths.to_terminal)
        most = max(pots.size for pots in tree.pots) - 1
        shape = tree.spot.seats * terminals + len(tree.decisions), max(most, 1)
        edges, swings = np.full(shape, NO_EDGE), np.zeros(shape, np.float32)
        for pots in tree.pots:
            by_pair = payoffs.swings(pots)
            for player, rival in permutations(range(pots.size), 2):
                rows = pots.players[:, player] * terminals + np.arange(terminals)[pots.terminals]
                place = rows, rival - (rival > player)
                edges[place], swings[place] = pots.player_edges[:, rival], by_pair[:, player, rival]
        return cls(edges, swings)


class _Terms(NamedTuple):
    """What one turn's values are made of, by stop."""

    fit: Floats
    """`[stop, hand]`: how well the hand suits the action up to there."""
    worth: Floats
    """The same, times what the stop is worth to the hand."""
    rivals: Rivals
    later: Ints
    """The stops that are the seat's own decisions, whose worth moves."""
    decisions: Ints
    """Which decisions those are."""

    @classmethod
    def of(cls, stops: Stops, at: Evaluation, rivals: Rivals) -> "_Terms":
        fit = at.play.removal.stop_fits(stops)
        decisions = stops.rows - (len(at.worth) - len(at.play.tree.decisions))
        later = np.flatnonzero(decisions >= 0)
        theirs = Rivals(rivals.edges[stops.rows], rivals.swings[stops.rows])
        return cls(fit, fit * at.worth[stops.rows], theirs, later, decisions[later])


class LinearModel:
    """Around an evaluation. Arrays are `[edge, hand]`."""

    def __init__(self, at: Evaluation, rivals: Rivals, damping: float) -> None:
        """That part of every range stays the one that was evaluated."""
        play, self._damping = at.play, damping
        self._play, self._paths = play, play.tree.paths
        self.values = at.values.copy()
        self._steady = play.believed - (1 - self._damping) * play.frequency.astype(np.float32)
        self._terms = [_Terms.of(turn.after_plays, at, rivals) for turn in self._paths.turns]
        self._played = np.zeros((len(play.tree.decisions), 169), np.float32)
        self._held = play.held.copy()
        self._traits = self._held @ _basis()[0]
        self._first_traits = self._traits.copy()
        self._moved = np.zeros_like(self._traits)
        """`[edge, trait]`: how each range has changed."""
        self._shares = np.ones_like(play.edge_chances)
        """Each action's share of its seat's own range."""
        before = play.held[self._paths.own_before[:NO_EDGE]]
        np.einsum("eh,eh->e", before, play.believed, out=self._shares[:NO_EDGE])
        self._removal = play.edge_chances - self._shares
        """What card removal and topping up make of those shares."""

    def follow(self, side: int, frequency: Floats) -> None:
        """Take up that side's new ranges."""
        own_before, traits = self._paths.own_before, self._traits
        for turn in self._turns(side):
            edges = turn.edges
            held = np.multiply(frequency[edges], 1 - self._damping, out=self._held[edges])
            held += self._steady[edges]
            held *= self._held[NO_EDGE if turn.is_first else own_before[edges]]
            np.matmul(held, _basis()[0], out=traits[edges])
            self._shares[edges] = traits[edges, -1] / traits[own_before[edges], -1]
            self._moved[edges] = traits[edges] / traits[edges, -1:] - self._first_traits[edges]

    def revalue(self, side: int, frequency: Floats) -> None:
        """Bring that side's `values` up to date, if it plays its later decisions so."""
        least = self._damping * self._play.edge_chances
        log_reach = self._paths.along(np.log(np.maximum(self._shares + self._removal, least)))
        for turn, terms in reversed(list(zip(self._paths.turns, self._terms, strict=True))):
            if turn.side != side:
                continue
            stops, (rivals, swings) = turn.after_plays, terms.rivals
            chances = onward(stops, log_reach)
            chances /= np.bincount(stops.after, chances)[stops.after]
            terms.worth[terms.later] = terms.fit[terms.later] * self._played[terms.decisions]
            values = stops.sums(chances, terms.worth)
            values /= stops.sums(chances, terms.fit)
            moved = self._moved.take(rivals, axis=0)
            values += stops.sums(chances[:, None] * swings, moved) @ _basis()[1]
            self.values[stops.edges] = values
            for block in () if turn.is_first else turn.blocks:
                both = block.of(frequency), block.of(self.values)
                np.einsum("dah,dah->dh", *both, out=self._played[block.decisions])

    @property
    def counterfactual_reach(self) -> Floats:
        """By decision: the chance that the other seats act as they must for it to come up."""
        paths, own = self._paths, np.log(self._shares)
        logs = paths.along(own)[paths.to_decision]
        for turn in paths.turns:
            own[turn.edges] += own[paths.own_before[turn.edges]]
        chances: Floats = np.exp(logs - own[paths.own_before_decision])
        return chances

    def _turns(self, side: int) -> list[Turn]:
        return [turn for turn in self._paths.turns if turn.side == side]
