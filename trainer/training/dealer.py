"""An endless stream of questions that depends on nothing but its kind and seed.

What to ask is settled first: a fold or an all-in, first in or facing a shove. Then a table that
is already solved supplies such a question, or a new one is solved for it.
"""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, product
from random import Random

from trainer.cards.hands import HAND_INDEX
from trainer.solver.equilibrium import Watch
from trainer.solver.solution import Node
from trainer.training.asking import (
    CLEAR,
    SolvedTable,
    askable,
    hand_weights,
    make_question,
    pick_hand,
    solve_table,
    sound,
)
from trainer.training.chance import SteeredCoin, pick, pick_weighted
from trainer.training.dealt import Dealt
from trainer.training.filters import Filters
from trainer.training.kinds import KINDS
from trainer.training.question import Action, Question
from trainer.training.tables import Table, make_table

QUESTIONS_PER_TABLE = 3
LEAST_GAP = 4
"""Two questions from one table are at least this far apart."""
FIRST_TABLE_SEATS = 6

_TABLE_LIFE = 30
_CLEAR_SHARE = 0.12
_FRESH_HANDS = 8


@dataclass(frozen=True)
class _Wish:
    facing: bool
    answer: Action
    most: float


@dataclass
class _OpenTable:
    solved: SolvedTable
    unasked: list[Node]
    next_turn: int
    last_turn: int
    questions_left: int = QUESTIONS_PER_TABLE


def deal(filters: Filters, seed: int, watch: Watch | None = None) -> Iterator[Dealt]:
    """Questions of one kind, or of all kinds. `watch` follows each table, and may raise to stop."""
    kinds = list(KINDS) if filters.kind is None else [filters.kind]
    return map(_Dealer(kinds, seed, watch).deal, count())


class _Dealer:
    def __init__(self, kinds: list[str], seed: int, watch: Watch | None) -> None:
        self._kinds, self._watch = kinds, watch
        self._seed = f"{'+'.join(kinds)} {seed}"
        self._facing, self._folding = SteeredCoin(), SteeredCoin()
        self._tables: list[_OpenTable] = []
        self._tables_made = 0
        self._recent: deque[int] = deque(maxlen=_FRESH_HANDS)

    def deal(self, turn: int) -> Dealt:
        rng = Random(f"{self._seed} question {turn}")
        wish = _Wish(
            facing=self._facing.toss(rng),
            answer="fold" if self._folding.toss(rng) else "all-in",
            most=math.inf if rng.random() < _CLEAR_SHARE else CLEAR,
        )
        wishes = [wish]
        if turn == 0:
            # The player is waiting, so any question is better than solving a second table.
            answers: tuple[Action, ...] = (wish.answer, "fold", "all-in")
            wishes += [_Wish(*other, math.inf) for other in product((False, True), answers)]
        table, question = next(
            (table, question)
            for table in self._tables_for(turn)
            for wish in wishes
            if (question := self._ask(rng, table, wish))
        )
        table.unasked.remove(table.solved.solution.node(question.seat, question.all_in))
        table.questions_left -= 1
        table.next_turn = turn + pick(rng, range(LEAST_GAP, 3 * LEAST_GAP))
        self._facing.record(bool(question.all_in))
        self._folding.record(question.answer == "fold")
        self._recent.append(HAND_INDEX[question.hand])
        return Dealt(question, table.solved.solution)

    def _tables_for(self, turn: int) -> Iterator[_OpenTable]:
        """The solved tables that have rested long enough, then as many new ones as it takes."""
        self._tables = [
            table for table in self._tables if table.questions_left and turn <= table.last_turn
        ]
        yield from [table for table in self._tables if table.next_turn <= turn]
        while True:
            rng = Random(f"{self._seed} table {self._tables_made}")
            kind = pick(rng, self._kinds)
            table = make_table(rng, kind) if turn else _first_table(rng, kind)
            solved = solve_table(table, self._watch)
            nodes = [node for node in solved.solution.nodes if askable(solved.solution, node)]
            self._tables_made += 1
            self._tables.append(_OpenTable(solved, nodes, turn, turn + _TABLE_LIFE))
            yield self._tables[-1]

    def _ask(self, rng: Random, table: _OpenTable, wish: _Wish) -> Question | None:
        nodes = [node for node in table.unasked if bool(node.all_in) == wish.facing]
        hands = [hand_weights(table.solved, node, wish.answer, wish.most) for node in nodes]
        for weights in hands:
            weights[list(self._recent)] = 0
        # The root lets later seats and overcalls in more often than play would.
        choice = pick_weighted(
            rng,
            (
                math.sqrt(node.reach * weights.sum())
                for node, weights in zip(nodes, hands, strict=True)
            ),
        )
        if choice is None or (hand := pick_hand(rng, hands[choice])) is None:
            return None
        return make_question(rng, table.solved, nodes[choice], hand)


def _first_table(rng: Random, kind: str) -> Table:
    """Quick to solve, and sure to have a decision to ask: that of the first to act."""
    while True:
        table = make_table(rng, kind, FIRST_TABLE_SEATS)
        if sound(table.spot, 0, ()):
            return table
