"""A template's question, dealt as the first release dealt it.

A result file of format 1 names its questions only by a seed and a fingerprint. So the tables, the
menu and every random number drawn here must stay as they are: `tests/released` pins them.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, product
from random import Random

from trainer.game.action import Decision, Kind
from trainer.solver.menu import AS_RELEASED
from trainer.training.dealing.asking import (
    CLEAR,
    SolvedTable,
    askable,
    decision_weight,
    hand_weights,
    make_question,
    pick_hand,
    solve_table,
    suitability,
)
from trainer.training.dealing.chance import pick, pick_weighted
from trainer.training.dealing.dealt import Dealt
from trainer.training.dealing.events import events
from trainer.training.dealing.filters import Facing, Filters, facing_at
from trainer.training.dealing.fitting import against, by_action, fitting_table, none_found
from trainer.training.dealing.sound import is_sound
from trainer.training.dealing.tables import Table, make_table
from trainer.training.question import Question
from trainer.watch import Watch

_FIRST_TABLE_SEATS = 6
_CLEAR_SHARE = 0.12
_MOST_TABLES = 12

_Target = tuple[Facing, Kind, float]
"""The sort of question to look for, and the most that its wrong answer may cost."""


def deal_as_released(filters: Filters, seed: int, watch: Watch | None, *, quick: bool) -> Dealt:
    rng, wanted = _target(filters, seed)
    actions: tuple[Facing, ...] = ("first-in", "facing")
    answers: tuple[Kind, ...] = (wanted[1], "fold", "all-in")
    targets = [wanted, *product(actions, answers, [math.inf])]
    for _, table in zip(range(_MOST_TABLES), tables_for(filters, seed, quick=quick), strict=False):
        solved = solve_table(table, watch, AS_RELEASED)
        for target in targets:
            if question := _ask(rng, solved, filters, target):
                return Dealt(question, solved.solution)
    raise none_found(filters, _MOST_TABLES)


def tables_for(filters: Filters, seed: int, *, quick: bool) -> Iterator[Table]:
    """Those that are tried in turn. If `quick`, the first is small where the filters allow."""
    _, (action, _, _) = _target(filters, seed)
    filters = by_action(replace(filters, as_released=True))[action]
    for number in count(0 if quick else 1):
        rng = Random(f"{_name(filters, seed)} table {number}")
        small = number == 0 and not filters.narrows_decisions
        yield against(
            rng, _small_table(rng, filters) if small else fitting_table(rng, filters), filters
        )


def _name(filters: Filters, seed: int) -> str:
    return f"{filters.kind or 'bubble+final-table'} {seed}"


def _target(filters: Filters, seed: int) -> tuple[Random, _Target]:
    rng = Random(f"{_name(filters, seed)} question 0")
    possible = by_action(replace(filters, as_released=True))
    action: Facing = "facing" if rng.random() < 0.5 else "first-in"
    answer: Kind = "fold" if rng.random() < 0.5 else "all-in"
    clearest = math.inf if rng.random() < _CLEAR_SHARE else CLEAR
    return rng, (action if action in possible else next(iter(possible)), answer, clearest)


def _small_table(rng: Random, filters: Filters) -> Table:
    kind = pick(rng, list(events(filters)))
    while True:
        table = make_table(rng, kind, 0 if filters.fgs else _FIRST_TABLE_SEATS, filters)
        if is_sound(table.spot, Decision(0)):
            return table


def _ask(rng: Random, solved: SolvedTable, filters: Filters, target: _Target) -> Question | None:
    action, answer, clearest = target
    nodes = [
        node
        for node in solved.solution.nodes
        if facing_at(node.decision) == action and askable(solved.solution, node, filters)
    ]
    hands = [
        hand_weights(solved, node, answer, clearest) * suitability(solved, node, filters)
        for node in nodes
    ]
    choice = pick_weighted(rng, map(decision_weight, nodes, hands))
    if choice is None or (hand := pick_hand(rng, hands[choice])) is None:
        return None
    return make_question(rng, solved, nodes[choice], hand)
