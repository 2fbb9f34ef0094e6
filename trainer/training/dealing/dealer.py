"""An endless stream of questions that depends on nothing but its filters and seed.

What to ask is settled first: a fold or an all-in, first in or facing a shove. Then a table that
is already solved supplies such a question, or a new one is solved for it.
"""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, count, islice, product
from random import Random
from typing import NamedTuple

from trainer.arrays import Floats
from trainer.cards.hands import HAND_INDEX
from trainer.errors import InputError
from trainer.game.action import Decision, Kind
from trainer.game.locks import Lock, Opponent
from trainer.solver.solution import Node
from trainer.solver.tree import decisions_of
from trainer.training.dealing.asking import (
    CLEAR,
    SolvedTable,
    askable,
    fits,
    hand_weights,
    is_sound,
    make_question,
    pick_hand,
    solve_table,
    suitability,
)
from trainer.training.dealing.chance import SteeredCoin, pick, pick_weighted
from trainer.training.dealing.dealt import Dealt
from trainer.training.dealing.events import events
from trainer.training.dealing.filters import Facing, Filters, facing_at
from trainer.training.dealing.fitting import by_action, fitting_table
from trainer.training.dealing.kinds import PLAIN_KINDS
from trainer.training.dealing.tables import Table, make_table
from trainer.training.question import Question
from trainer.watch import Watch

QUESTIONS_PER_TABLE = 3
LEAST_GAP = 4
"""Two questions from one table are at least this far apart."""
FIRST_TABLE_SEATS = 6

_TABLE_LIFE = 30
"""A solved table is kept for this many questions."""
_CLEAR_SHARE = 0.12
"""The share of questions that may have an obvious answer."""
_FRESH_HANDS = 8
"""A hand is not asked again within this many questions."""
_PATIENCE = 3
"""New tables solved for one target, before any question that meets the filters will do."""
_FIRST_SEARCH, _LATER_SEARCH = 12, 40
"""New tables solved for any such question, before giving up."""


class _Target(NamedTuple):
    """The sort of question to look for."""

    action: Facing
    answer: Kind
    clearest: float = math.inf
    """The most that the wrong answer may cost, in big blinds' worth."""


@dataclass
class _OpenTable:
    solved: SolvedTable
    unasked: dict[Node, Floats]
    """Each decision, and how well each hand suits the filters there."""
    next_turn: int
    last_turn: int
    questions_left: int = QUESTIONS_PER_TABLE


def deal(filters: Filters, seed: int, watch: Watch | None = None) -> Iterator[Dealt]:
    """Questions that meet the filters. `watch` follows each table, and may raise to stop.

    Filters that clash raise InputError at once. A search that finds nothing raises it in its turn.
    """
    return map(_Dealer(filters, seed, watch).deal, count())


def deal_one(filters: Filters, seed: int, watch: Watch | None, *, quick: bool) -> Dealt:
    """A question that stands alone. If `quick`, its table is small where the filters allow."""
    return _Dealer(filters, seed, watch, first_table=0 if quick else 1).deal(0)


class _Dealer:
    def __init__(
        self, filters: Filters, seed: int, watch: Watch | None, first_table: int = 0
    ) -> None:
        self._filters, self._watch = filters, watch
        self._by_action = by_action(filters)
        self._seed = f"{filters.kind or '+'.join(PLAIN_KINDS)} {seed}"
        self._facing, self._folding = SteeredCoin(), SteeredCoin()
        self._tables: list[_OpenTable] = []
        self._tables_made = first_table
        self._unmet: set[_Target] = set()
        fresh = min(_FRESH_HANDS, len(set(filters.hands)) // 3) if filters.hands else _FRESH_HANDS
        self._recent: deque[int] = deque(maxlen=fresh)

    def deal(self, turn: int) -> Dealt:
        rng = Random(f"{self._seed} question {turn}")
        action: Facing = "facing" if self._facing.toss(rng) else "first-in"
        target = _Target(
            action=action if action in self._by_action else next(iter(self._by_action)),
            answer="fold" if self._folding.toss(rng) else "all-in",
            clearest=math.inf if rng.random() < _CLEAR_SHARE else CLEAR,
        )
        table, question = self._find(rng, turn, target)
        del table.unasked[table.solved.solution.by_decision[question.decision]]
        table.questions_left -= 1
        table.next_turn = turn + pick(rng, range(LEAST_GAP, 3 * LEAST_GAP))
        self._facing.record(bool(question.decision.line))
        self._folding.record(question.answer == "fold")
        self._recent.append(HAND_INDEX[question.hand])
        return Dealt(question, table.solved.solution)

    def _find(self, rng: Random, turn: int, target: _Target) -> tuple[_OpenTable, Question]:
        answers: tuple[Kind, ...] = (target.answer, "fold", "all-in")
        actions: tuple[Facing, ...] = ("first-in", "facing")
        others = [_Target(*other) for other in product(actions, answers)]
        # At first the player is waiting, so any question is better than solving a second table.
        searches = [([target, *others], _LATER_SEARCH if turn else _FIRST_SEARCH)]
        if turn:
            searches.insert(0, ([target], 1 if target in self._unmet else _PATIENCE))
        for targets, new_tables in searches:
            for table in chain(self._rested(turn), islice(self._new(turn, target), new_tables)):
                for each in targets:
                    if question := self._ask(rng, table, each):
                        return table, question
            self._unmet.add(target)
        raise InputError(
            f"no {'further ' if turn else ''}question turned up in {new_tables} solved tables "
            f"with: {self._filters.text}; loosen a filter"
        )

    def _rested(self, turn: int) -> list[_OpenTable]:
        self._tables = [
            table for table in self._tables if table.questions_left and turn <= table.last_turn
        ]
        return [table for table in self._tables if table.next_turn <= turn]

    def _new(self, turn: int, target: _Target) -> Iterator[_OpenTable]:
        filters = self._by_action[target.action]
        while True:
            rng = Random(f"{self._seed} table {self._tables_made}")
            table = fitting_table(rng, filters) if self._tables_made else _first_table(rng, filters)
            if filters.opponent:
                table = _against(rng, table, filters, filters.opponent)
            solved = solve_table(table, self._watch)
            nodes = {
                node: suitability(solved, node, self._filters)
                for node in solved.solution.nodes
                if askable(solved.solution, node, self._filters)
            }
            self._tables_made += 1
            self._tables.append(_OpenTable(solved, nodes, turn, turn + _TABLE_LIFE))
            yield self._tables[-1]

    def _ask(self, rng: Random, table: _OpenTable, target: _Target) -> Question | None:
        nodes = [node for node in table.unasked if facing_at(node.decision) == target.action]
        hands = [
            hand_weights(table.solved, node, target.answer, target.clearest) * table.unasked[node]
            for node in nodes
        ]
        for weights in hands:
            weights[list(self._recent)] = 0
        # The square root lets later seats and overcalls in more often than play would.
        pairs = zip(nodes, hands, strict=True)
        choice = pick_weighted(rng, (math.sqrt(node.reach * each.sum()) for node, each in pairs))
        if choice is None or (hand := pick_hand(rng, hands[choice])) is None:
            return None
        return make_question(rng, table.solved, nodes[choice], hand)


def _against(rng: Random, table: Table, filters: Filters, opponent: Opponent) -> Table:
    """The table with every seat locked but one that has a decision to ask."""
    spot = table.spot
    decisions = decisions_of(spot)
    fitting = [each.seat for each in decisions if len(each.line) < 2 and fits(filters, spot, each)]
    hero = pick(rng, fitting or [0])
    others = sorted({each.seat for each in decisions} - {hero})
    return replace(table, spot=replace(spot, locks=[Lock(seat, opponent) for seat in others]))


def _first_table(rng: Random, filters: Filters) -> Table:
    """Quick to solve, and sure to have a decision to ask: that of the first to act."""
    if filters.narrows_decisions:
        return fitting_table(rng, filters)
    kind = pick(rng, list(events(filters)))
    while True:
        table = make_table(rng, kind, 0 if filters.fgs else FIRST_TABLE_SEATS, filters)
        if is_sound(table.spot, Decision(0)):
            return table
