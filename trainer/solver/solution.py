"""What the solver returns."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self, TypeAlias

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.cards.combos import HAND_CHANCES, share_of_hands
from trainer.cards.hands import HANDS
from trainer.cards.notation import hands_text
from trainer.errors import InputError
from trainer.game.action import Action, Decision, Line, Move, turns
from trainer.game.spot import Spot
from trainer.game.wording import line_text
from trainer.solver.game import Evaluation
from trainer.solver.margins import Errors
from trainer.solver.menu import Menu
from trainer.solver.play import Play
from trainer.solver.schedule import Schedule
from trainer.solver.trust import warnings_of

Assumed: TypeAlias = dict[tuple[Decision, Action], Floats]
_SELDOM_HELD = 0.05
"""A hand that its seat brings this seldom, beside its likeliest, is not named in a range."""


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
    held: Floats = field(repr=False)
    """The chance of each hand, given the seat's own earlier actions."""
    margins: Floats = field(repr=False)
    """`[action, hand]`, in big blinds' worth: an action that costs less than its own is right.

    All of a hand's are infinite where its answer can't be trusted at all.
    """
    is_estimate: bool
    """Whether the gains rest on a flop's value, or on a range that was assumed."""
    locked: bool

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

    def to_json(self, *, raises: bool = False) -> dict[str, Any]:
        data = {"seat": self.seat, "locked": self.locked, "reach": self.reach}
        if not raises:
            by_hand = {"frequency": _by_hand(self.frequency), "gain": _by_hand(self.gain)}
            # The better action is right whatever its margin, so the other's is the one that counts.
            margin = np.where(self.gain > 0, self.margins[0], self.margins[-1])
            return data | {"all_in": list(self.all_in)} | by_hand | {"margin": _by_hand(margin)}
        actions = zip(self.actions, self.frequencies, self.gains, self.margins, strict=True)
        return data | {
            "line": [move.to_json() for move in self.decision.line],
            "estimate": self.is_estimate,
            "actions": [
                action.to_json()
                | {"frequency": _by_hand(often), "gain": _by_hand(gain), "margin": _by_hand(margin)}
                for action, often, gain, margin in actions
            ],
        }


def _by_hand(figures: Floats) -> dict[str, float | None]:
    """JSON has no infinity, so that is null."""
    if math.isinf(figures[0]):  # Then all are: a whole decision is graded, or none of it.
        return dict.fromkeys(HANDS)
    return dict(zip(HANDS, figures.tolist(), strict=True))


@dataclass(frozen=True, eq=False)
class Solution:
    spot: Spot
    menu: Menu
    nodes: tuple[Node, ...] = field(repr=False)
    equity_before: tuple[float, ...]
    equity_after: tuple[float, ...]
    exploitability: float
    """The most that one seat gains a hand by deviating where it is not locked,
    in big blinds' worth."""
    crowded_out: float
    """The share of hands in which a seat is made to fold because the pot is full."""
    guessed: Assumed = field(repr=False)
    """For each action that the equilibrium never takes: the hands that the replies assume."""
    table_warnings: tuple[str, ...]
    ignore_folded_cards: bool
    working: Evaluation = field(repr=False)
    """What the gains were worked out from, kept so that they can be explained."""

    @classmethod
    def of(cls, menu: Menu, errors: Errors, schedule: Schedule) -> Self:
        """`menu` is as it was asked for, before any room was made in the pot."""
        evaluation = errors.evaluation
        play, payoffs, tree = evaluation.play, evaluation.payoffs, evaluation.play.tree
        gains, margins = evaluation.gains.astype(float) * payoffs.unit, errors.margins
        locked = evaluation.locks.decisions.copy()
        locked[tree.paths.decision_of[tree.open_limps]] = False
        facts = zip(
            tree.edges.items(),
            tree.actions,
            play.decision_chances.tolist(),
            play.held[tree.paths.own_before_decision],
            errors.is_estimate.tolist(),
            locked.tolist(),
            strict=True,
        )
        nodes = {
            at: Node(
                at, actions, play.frequency[rows], gains[rows], reach, held, margins[rows], *flags
            )
            for (at, rows), actions, reach, held, *flags in facts
        }
        return cls(
            tree.spot,
            menu,
            tuple(nodes[decision] for decision in tree.listed),
            tuple(payoffs.before.tolist()),
            tuple(payoffs.after(evaluation.odds, play.terminal_chances).tolist()),
            evaluation.exploitability,
            evaluation.crowded_out,
            _guessed_ranges(play, np.flatnonzero(errors.is_guessed)),
            tuple(warnings_of(errors, schedule)),
            not play.removal.folded_cards,
            evaluation,
        )

    @property
    def assumed(self) -> Assumed:
        """Those of the guessed ranges that are on the menu's line."""
        return self.assumed_in(self.menu.line)

    def assumed_in(self, line: Line) -> Assumed:
        return {move: self.guessed[move] for move in turns(line) if move in self.guessed}

    @property
    def warnings(self) -> tuple[str, ...]:
        spot = self.spot
        return self.table_warnings + tuple(
            f"{line_text(spot, (*before, Move(seat, action)), raises=True)}: this is off the "
            f"equilibrium, where {spot.positions[seat]} never does that. "
            f"The replies assume the range {hands_text(hands)}."
            for ((seat, before), action), hands in self.assumed.items()
        )

    @cached_property
    def _by_action(self) -> dict[tuple[int, tuple[int, ...]], Node]:
        nodes = (node for node in self.nodes if len(node.all_in) == len(node.decision.line))
        return {(node.seat, node.all_in): node for node in nodes}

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

    def to_json(self, nodes: Iterable[dict[str, Any]] | None = None) -> dict[str, Any]:
        """The `nodes` may be given, to be made one at a time: together they take 100 MB."""
        data: dict[str, Any] = {
            "spot": self.spot.to_json(),
            "ignore_folded_cards": self.ignore_folded_cards,
            "equity_before": list(self.equity_before),
            "equity_after": list(self.equity_after),
            "exploitability": self.exploitability,
            "crowded_out": self.crowded_out,
            "warnings": list(self.warnings),
        }
        nodes = nodes or [node.to_json(raises=self.menu.raises) for node in self.nodes]
        if not self.menu.raises:
            return data | {"nodes": nodes}
        return data | {
            "flop": self.menu.flop,
            "line": [move.to_json() for move in self.menu.line],
            "assumed": [
                Move(decision.seat, action).to_json() | {"range": hands_text(hands)}
                for (decision, action), hands in self.assumed.items()
            ],
            "decisions": nodes,
        }


def _guessed_ranges(play: Play, edges: Ints) -> Assumed:
    tree, paths = play.tree, play.tree.paths
    # What was added to the range, but for a limp, whose whole range is given.
    added = play.believed[edges] - play.frequency[edges] * (play.topped_up[edges, None] > 0)
    held = play.held[paths.own_before[edges]] / HAND_CHANCES
    hands = added * (held > _SELDOM_HELD * held.max(axis=1, keepdims=True))
    hands = hands > hands.max(axis=1, keepdims=True) / 2
    guessed = {}
    for edge, index, row in zip(edges, paths.decision_of[edges], hands, strict=True):
        action = tree.actions[index][edge - paths.first_edge[index]]
        guessed[tree.decisions[index], action] = row.astype(float)
    return guessed
