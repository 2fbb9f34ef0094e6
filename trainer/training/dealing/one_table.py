"""Questions from one table that the player names, with hands from the edges of its ranges."""

import math
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Self

import numpy as np

from trainer.arrays import Floats
from trainer.cards.hands import HAND_INDEX
from trainer.errors import InputError
from trainer.game.action import Action, Decision, Kind, Move
from trainer.game.spot import Spot
from trainer.solver.menu import Menu
from trainer.solver.solution import Node
from trainer.training.dealing.asking import (
    LEAST_REACH,
    DealtQuestion,
    SolvedTable,
    decision_weight,
    solve_table,
)
from trainer.training.dealing.chance import Quota, pick_hand, pick_weighted
from trainer.training.dealing.kinds import kind_of
from trainer.training.dealing.tables import Table
from trainer.training.question import Question
from trainer.watch import Watch

_EDGE_HANDS = 18
"""So many hands of each answer make the edge of a range."""
_SLACK = 3
"""Roughly how many questions one answer may get ahead of another."""


@dataclass(frozen=True)
class OneTable:
    table: Table
    menu: Menu
    decision: Decision | None = None
    seat: int | None = None
    """Without a decision, all the common ones of this seat are asked, or of every seat."""
    offered: tuple[Action, ...] = ()
    """The actions that the decision had when it was asked before."""

    @classmethod
    def at(
        cls, spot: Spot, menu: Menu, decision: Decision | None = None, seat: int | None = None
    ) -> Self:
        if decision and spot.lock_on(decision):
            name = spot.positions[decision.seat]
            raise InputError(f"{name} is locked here: practise a seat that plays against him")
        return cls(Table(spot, kind_of(spot), ""), menu, decision, seat)

    @classmethod
    def of(cls, asked: Question) -> Self:
        return cls(Table.of(asked), asked.menu, asked.decision, offered=asked.actions)

    def solve(self, watch: Watch | None = None) -> SolvedTable:
        """The decision's line and its raise join the menu, if that lacks them today."""
        solved, decision = solve_table(self.table, watch, self.menu), self.decision
        if not (decision and self.menu.raises):
            return solved
        node = solved.solution.by_decision.get(decision)
        if node and set(self.offered) <= set(node.actions):
            return solved
        raises = (Move(decision.seat, action) for action in self.offered if action.kind == "raise")
        return solve_table(self.table, watch, replace(self.menu, line=(*decision.line, *raises)))


def ask_again(asked: Question, watch: Watch | None = None) -> DealtQuestion:
    """A recorded question with today's actions and figures. Its decision may be gone."""
    solved = OneTable.of(asked).solve(watch)
    node = solved.solution.by_decision.get(asked.decision)
    if node is None:
        raise InputError("the solver doesn't play this decision in that game")
    return DealtQuestion(solved.question(node, asked.hand, asked.cards), solved.solution)


def deal_at(one: OneTable, seed: int, watch: Watch | None = None) -> Iterator[DealtQuestion]:
    """An endless stream, in which no one answer is the usual one."""
    solved = one.solve(watch)
    edges = {
        (node, answer): hands
        for node in solved.solution.nodes
        if _is_wanted(one, node)
        for answer, _ in node.actions
        if (hands := _edge(solved, node, answer)).any()
    }
    if not edges:
        raise InputError(
            "there is nothing to practise here: every play is locked, too close to call, or not "
            "graded"
        )
    sizes = Counter[str]()
    for (_, answer), hands in edges.items():
        sizes[answer] += int((hands > 0).sum())
    # An answer that only a hand or two have would ask those again and again.
    quota = Quota({answer: min(size, _EDGE_HANDS) for answer, size in sizes.items()}, _SLACK)
    recent = {
        key: deque[int](maxlen=int((hands > 0).sum()) * 2 // 3) for key, hands in edges.items()
    }
    rng = Random(f"one table {seed}")
    while True:
        node, answer = _choose(rng, edges, quota)
        hands = edges[node, answer].copy()
        hands[list(recent[node, answer])] = 0
        hand = pick_hand(rng, hands)
        recent[node, answer].append(HAND_INDEX[hand])
        quota.record(answer, (each for _, each in edges))
        yield solved.deal(rng, node, hand)


def _is_wanted(one: OneTable, node: Node) -> bool:
    if one.decision:
        return node.decision == one.decision and not node.locked
    return one.seat in (None, node.seat) and node.reach >= LEAST_REACH and not node.locked


def _edge(solved: SolvedTable, node: Node, answer: Kind) -> Floats:
    """The weights of the hands with that answer that are nearest to having another."""
    weights = solved.hand_weights(node, answer, math.inf)
    nearest = np.where(weights > 0, solved.costs(node).nearest, math.inf)
    return np.where(nearest <= np.sort(nearest)[_EDGE_HANDS - 1], weights, 0)


def _choose(rng: Random, edges: dict[tuple[Node, Kind], Floats], quota: Quota) -> tuple[Node, Kind]:
    """First the answer, then a decision that has it."""
    answers = sorted({answer for _, answer in edges})
    answer = answers[pick_weighted(rng, map(quota.weight, answers)) or 0]
    nodes = [node for node, each in edges if each == answer]
    weights = (decision_weight(node, edges[node, answer]) for node in nodes)
    return nodes[pick_weighted(rng, weights) or 0], answer
