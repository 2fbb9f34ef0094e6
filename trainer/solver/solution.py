"""What the solver returns."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from trainer.arrays import Floats
from trainer.cards.combos import share_of_hands
from trainer.cards.hands import HANDS
from trainer.errors import InputError
from trainer.game.action import Action, Decision
from trainer.game.spot import Spot
from trainer.solver.game import Appraisal


@dataclass(frozen=True, eq=False)
class Node:
    """One decision. Arrays are by hand, in the order of `HANDS`."""

    decision: Decision
    actions: tuple[Action, ...]
    """From the fold or check up to the largest bet."""
    frequencies: Floats = field(repr=False)
    """`[action, hand]`: how often the hand takes the action."""
    gains: Floats = field(repr=False)
    """`[action, hand]`: the action's EV less that of the first, in prize money."""
    reach: float
    """The chance that the action comes to this."""
    locked: bool = False

    @property
    def seat(self) -> int:
        return self.decision.seat

    @property
    def all_in(self) -> tuple[int, ...]:
        """The earlier seats that chose to go all in."""
        return self.decision.all_in

    @property
    def frequency(self) -> Floats:
        """Of the largest bet, which is the all-in."""
        frequency: Floats = self.frequencies[-1]
        return frequency

    @property
    def gain(self) -> Floats:
        """Of the largest bet, which is the all-in."""
        gain: Floats = self.gains[-1]
        return gain

    @property
    def share(self) -> float:
        """The fraction of all hands that go all in."""
        return share_of_hands(self.frequency)

    def to_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "all_in": list(self.all_in),
            "locked": self.locked,
            "frequency": dict(zip(HANDS, self.frequency.tolist(), strict=True)),
            "gain": dict(zip(HANDS, self.gain.tolist(), strict=True)),
        }


@dataclass(frozen=True, eq=False)
class Solution:
    spot: Spot
    nodes: tuple[Node, ...] = field(repr=False)
    equity_before: tuple[float, ...]
    equity_after: tuple[float, ...]
    exploitability: float
    """The most that one seat gains a hand by deviating where it is not locked,
    in big blinds' worth."""
    ignore_folded_cards: bool
    working: Appraisal = field(repr=False)
    """What the gains were worked out from, kept so that they can be explained."""

    @classmethod
    def of(cls, appraisal: Appraisal) -> Self:
        play, payoffs, tree = appraisal.play, appraisal.payoffs, appraisal.play.tree
        gains = appraisal.gains.astype(float) * payoffs.unit
        nodes = zip(
            tree.edges.items(),
            tree.actions,
            play.decision_chances.tolist(),
            appraisal.locks.decisions.tolist(),
            strict=True,
        )
        return cls(
            tree.spot,
            tuple(
                Node(decision, actions, play.frequency[edges], gains[edges], reach, locked)
                for (decision, edges), actions, reach, locked in nodes
            ),
            tuple(payoffs.before.tolist()),
            tuple(payoffs.after(appraisal.odds, play.terminal_chances).tolist()),
            appraisal.exploitability,
            not play.removal.folded_cards,
            appraisal,
        )

    @cached_property
    def _by_action(self) -> dict[tuple[int, tuple[int, ...]], Node]:
        return {(node.seat, node.all_in): node for node in self.nodes}

    @cached_property
    def by_decision(self) -> dict[Decision, Node]:
        return {node.decision: node for node in self.nodes}

    def find(self, seat: int, all_in: Iterable[int] = ()) -> Node | None:
        """The seat's decision after those seats went all in, if it has one."""
        return self._by_action.get((seat, tuple(sorted(all_in))))

    def node(self, seat: int, all_in: Iterable[int] = ()) -> Node:
        """Like `find`, where a seat without a decision is an error."""
        all_in = sorted(all_in)
        node = self.find(seat, all_in)
        if node is None:
            raise InputError(f"seat {seat} has no decision with seats {all_in} all in", "all_in")
        return node

    def to_json(self) -> dict[str, Any]:
        return {
            "spot": self.spot.to_json(),
            "ignore_folded_cards": self.ignore_folded_cards,
            "equity_before": list(self.equity_before),
            "equity_after": list(self.equity_after),
            "exploitability": self.exploitability,
            "nodes": [node.to_json() for node in self.nodes],
        }
