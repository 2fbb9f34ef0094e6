"""Upgrading results of format 1, which name each question only by a fingerprint.

Tables were dealt by seed alone, and come out the same everywhere. The decision and the hand were
picked by a solver's figures, which vary. So the fingerprint is looked for among every decision
and hand of the table.

Templates are dealt otherwise today. Their old dealing is kept here, and no random number that it
draws may change: `tests/released` pins them.
"""

import math
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count, islice, product
from random import Random
from typing import NamedTuple

import numpy as np

from trainer.arrays import Floats
from trainer.cards.hands import HANDS, combos_of
from trainer.errors import InputError
from trainer.game.action import Decision, Kind
from trainer.game.spot import MAX_SEATS
from trainer.packs.classes.asked import ShownQuestion, fingerprints
from trainer.packs.classes.hand_ins import MergedSitting
from trainer.packs.classes.matching import AssessmentPlace, Origin, ways_of
from trainer.packs.dealing import PLAIN_WAYS, Place, pick_question, place_of, put
from trainer.packs.pack import MOST_QUESTIONS, Pack, PackSpot, evened
from trainer.solver.menu import ALL_IN_OR_FOLD
from trainer.solver.pool import run_jobs
from trainer.solver.solution import Node
from trainer.solver.tree import decisions_of
from trainer.training.answer import Way
from trainer.training.assessment import blueprint, paper
from trainer.training.dealing import asking
from trainer.training.dealing.asking import DealtQuestion
from trainer.training.dealing.chance import pick, pick_weighted
from trainer.training.dealing.events import events
from trainer.training.dealing.filters import Facing, Filters, facing_at
from trainer.training.dealing.fitting import against, has_decisions, is_sound, none_found
from trainer.training.dealing.kinds import KINDS, kind_of
from trainer.training.dealing.tables import Table, make_spot, seating, with_bounties
from trainer.watch import Watch

_RUNNERS_UP = 3
# A question comes from the first table that has one to suit. For a template that is nearly always
# the first of all.
_LIKELY_TABLES, _TEMPLATE_TABLES, _ASSESSMENT_TABLES = 3, 12, 40
_FIRST_TABLE_SEATS, _CLEAR_SHARE, _CLEAR = 6, 0.12, 1.4
_TRIAL_DRAWS, _MOST_DRAWS = 1_500, 30_000
_ACTIONS: tuple[Facing, ...] = ("first-in", "facing")
_OLD_STRUCTURES = {
    "final-table": "50-player 90-player 180-player mtt-236 mtt-276 mtt-6643 wsop-2016 wsop-2019 "
    "ept-paris-2024",
    "final-table-bubble": "90-player 180-player mtt-236 mtt-276 mtt-6643",
    "knockout": "six-max nine-max nine-max 18-player 45-player 90-player mtt-276",
}
"""Of the kinds that draw on others today."""


class _Match(NamedTuple):
    """What has a fingerprint."""

    table: Table
    decision: Decision
    hand: str
    way: Way

    def asked(self, cards: str = "") -> ShownQuestion:
        table, (seat, line) = self.table, self.decision
        labels = self.hand, cards or combos_of(self.hand)[0], table.kind, table.structure
        moves = tuple((move.seat, *move.action) for move in line)
        return ShownQuestion(self.way, table.spot.to_json(), seat, *labels, moves)

    def weights(self, solved: asking.SolvedTable, node: Node, answer: Kind) -> Floats:
        """Only its own hand has any, at its own decision, when its answer is the one wanted."""
        is_here = (solved.table, node.decision) == (self.table, self.decision)
        has_answer = (node.gain > 0) == (answer == "all-in")
        return np.where(np.isin(HANDS, self.hand) & has_answer, float(is_here), 0)


def upgrade(sittings: Sequence[MergedSitting], packs: Sequence[Pack], watch: Watch | None) -> None:
    """Give each answer that lacks its question the one that has its fingerprint, if any has.

    Attempts need `packs`: the coach's own, and then any earlier editions of it.
    """
    editions = {pack.version: pack for pack in packs}
    lacking: defaultdict[tuple[Origin, str], list[tuple[MergedSitting, int]]] = defaultdict(list)
    for sitting in sittings:
        pack = editions.get(sitting.version)
        for number, given in sitting.answers.items():
            origin: Origin | None = None
            if given.asked or not 1 <= number <= MOST_QUESTIONS:
                continue
            if sitting.seed is not None:
                if sitting.version == "1" and number <= blueprint.LENGTH:
                    origin = AssessmentPlace(sitting.seed, number, 1)
            elif pack:
                origin = place_of(pack, number - 1) if number <= pack.size else None
            else:
                sitting.is_exact = False
                origin = _place_in_mended(packs[0], sitting.version, number - 1, given.fingerprint)
            if origin:
                lacking[origin, given.fingerprint].append((sitting, number))
    found = run_jobs(_find, list(lacking), None, watch)
    for answers, asked in zip(lacking.values(), found, strict=True):
        for sitting, number in answers:
            sitting.answers[number] = sitting.answers[number]._replace(asked=asked)


def was_dealt(origin: Place, asked: ShownQuestion) -> bool:
    """Whether it is the very question that a template used to deal in that place."""
    is_old = not origin.item.spot and bool(_match(origin, asked.fingerprint, _TEMPLATE_TABLES))
    return is_old and _deal(origin).question.hand == asked.hand


def _place_in_mended(pack: Pack, version: str, index: int, mark: str) -> Place | None:
    """The nearest item of today's pack that could have asked it, in the version that was played."""
    for now in sorted(range(pack.size), key=lambda now: abs(now - index)):
        today = place_of(pack, now)
        place = Place(today.item, version, index, min(today.turn, index))
        if _match(place, mark, _LIKELY_TABLES):
            return place
    return None


def _find(_: None, job: tuple[Origin, str]) -> ShownQuestion | None:
    origin, mark = job
    if isinstance(origin, AssessmentPlace):
        way, detail = origin.slot.skill.asking.way, origin.slot.skill.asking.detail
        rng = Random(f"assessment 1 {origin.seed} {origin.number} tables")
        for table in islice(paper.tables_for(origin.slot, rng), _ASSESSMENT_TABLES):
            if match := _matches(PackSpot("", way=way), table).get(mark):
                asked = match.asked()
                asked.detail = dict(detail)
                return asked
        return None
    if origin.item.spot:
        origin = replace(origin, item=replace(origin.item, spot=evened(origin.item.spot)))
    match = _match(origin, mark, _TEMPLATE_TABLES)
    with suppress(InputError):
        return match and _in_full(origin, match, mark)
    return None


def _match(place: Place, mark: str, most_tables: int) -> _Match | None:
    item, spot = place.item, place.item.spot
    tables = [Table(spot, kind_of(spot), "")] if spot else _template_tables(place)
    found = (_matches(item, table).get(mark) for table in islice(tables, most_tables))
    return next(filter(None, found), None)


@lru_cache(maxsize=32)
def _matches(item: PackSpot, table: Table) -> dict[str, _Match]:
    """All that an item might ask at a table, by fingerprint."""
    spot, hands = table.spot, item.allowed_hands or HANDS
    decisions = [item.decision] if item.spot else decisions_of(spot, ALL_IN_OR_FOLD)
    return {
        mark: _Match(table, decision, hand, way)
        for decision in decisions
        for way in ways_of(item)
        for hand, mark in zip(hands, fingerprints(spot.stacks, decision, way, hands), strict=True)
    }


def _in_full(place: Place, match: _Match, mark: str) -> ShownQuestion:
    """With its suits, and with what an estimate or a change chose, which the suits seeded."""
    if match.way == "change":
        # A change may swap the hand, so another first hand may have led to this one.
        hands = list(place.item.allowed_hands or HANDS)
        with suppress(InputError):
            for _ in range(min(len(hands), 1 + _RUNNERS_UP)):
                first = _deal(_only(place, hands))
                if (asked := _put(place, first)).fingerprint == mark:
                    return asked
                hands.remove(first.question.hand)
            if (asked := _put(_only(place, [match.hand]), _deal(place))).fingerprint == mark:
                return asked
    alone = _only(place, [match.hand])
    dealt = _deal(alone, match)
    return match.asked(dealt.question.cards) if match.way in PLAIN_WAYS else _put(alone, dealt)


def _only(place: Place, hands: Collection[str]) -> Place:
    """The same place, were its item to allow just these hands."""
    item = replace(place.item, hands=tuple(hands))
    if item.template:
        item = replace(item, template=replace(item.template, hands=item.hands))
    return replace(place, item=item)


def _put(place: Place, dealt: DealtQuestion) -> ShownQuestion:
    dealt = put(place.item, dealt)
    return ShownQuestion.of(dealt.question, dealt.asking)


def _deal(place: Place, known: _Match | None = None) -> DealtQuestion:
    """What is `known` to have been asked is dealt, however close the solver finds it today."""
    if place.item.spot:
        return pick_question(place)
    filters = place.item.template or Filters()
    rng, wanted = _target(place)
    answers: tuple[Kind, ...] = (wanted.answer, "fold", "all-in")
    targets = [wanted, *product(_ACTIONS, answers, [math.inf])]
    for table in islice(_template_tables(place), _TEMPLATE_TABLES):
        solved = asking.solve_table(table)
        askable = [n for n in solved.solution.nodes if asking.askable(solved.solution, n, filters)]
        for action, answer, clearest in targets:
            nodes = [node for node in askable if facing_at(node.decision) == action]
            hands = [
                known.weights(solved, node, answer)
                if known
                else asking.hand_weights(solved, node, answer, clearest)
                * asking.suitability(solved, node, filters)
                for node in nodes
            ]
            choice = pick_weighted(rng, map(asking.decision_weight, nodes, hands))
            if choice is not None and (hand := asking.pick_hand(rng, hands[choice])):
                question = asking.make_question(rng, solved, nodes[choice], hand)
                return DealtQuestion(question, solved.solution)
    if known is None:
        raise none_found(filters, _TEMPLATE_TABLES)
    solved = asking.solve_table(known.table)
    node = solved.solution.by_decision[known.decision]
    return DealtQuestion(asking.make_question(rng, solved, node, known.hand), solved.solution)


class _Target(NamedTuple):
    """The sort of question that was looked for first."""

    action: Facing
    answer: Kind
    clearest: float


def _name(place: Place) -> str:
    kind = place.item.template.kind if place.item.template else None
    return f"{kind or 'bubble+final-table'} {zlib.crc32(f'{place.version} {place.index}'.encode())}"


def _target(place: Place) -> tuple[Random, _Target]:
    rng = Random(f"{_name(place)} question 0")
    possible = _actions(place.item.template or Filters())
    action: Facing = "facing" if rng.random() < 0.5 else "first-in"
    answer: Kind = "fold" if rng.random() < 0.5 else "all-in"
    clearest = math.inf if rng.random() < _CLEAR_SHARE else _CLEAR
    return rng, _Target(action if action in possible else possible[0], answer, clearest)


@lru_cache(maxsize=64)
def _actions(filters: Filters) -> list[Facing]:
    """Those that the filters allow: none, if they are newer than format 1."""
    if filters.raises or filters.kind == "lottery" or filters.action not in (None, *_ACTIONS):
        return []
    if not filters.narrows_decisions:
        return list(_ACTIONS)
    return [
        action
        for action in ([filters.action] if filters.action else _ACTIONS)
        if _fitting_table(Random(0), replace(filters, action=action), _TRIAL_DRAWS)
    ]


def _template_tables(place: Place) -> Iterator[Table]:
    """Those that were tried in turn. A pack's very first was small, where the filters allowed."""
    filters = place.item.template or Filters()
    if not _actions(filters):
        return
    if filters.narrows_decisions:
        filters = replace(filters, action=_target(place)[1].action)
    for number in count(min(place.index, 1)):
        rng = Random(f"{_name(place)} table {number}")
        if number == 0 and not filters.narrows_decisions:
            kind = pick(rng, list(events(filters, _old_structures)))
            seats = 0 if filters.fgs else _FIRST_TABLE_SEATS
            small = (_table(rng, kind, seats, filters) for _ in count())
            table = next((each for each in small if is_sound(each.spot, Decision(0))), None)
        else:
            table = _fitting_table(rng, filters, _MOST_DRAWS)
        if table is None:
            return
        yield against(rng, table, filters)


def _fitting_table(rng: Random, filters: Filters, draws: int) -> Table | None:
    with suppress(InputError):
        kinds = list(events(filters, _old_structures))
        tables = (_table(rng, pick(rng, kinds), MAX_SEATS, filters) for _ in range(draws))
        return next((table for table in tables if has_decisions(table.spot, filters, 1)), None)
    return None


def _table(rng: Random, kind: str, most_seats: int, filters: Filters) -> Table:
    structure, seats, left = seating(rng, kind, events(filters, _old_structures)[kind], most_seats)
    spot = make_spot(rng, structure, seats, filters.depth, left - seats)
    if kind == "knockout":
        spot = with_bounties(rng, spot, structure, progressive=False)
    return Table(replace(spot, fgs=filters.fgs or 0), kind, structure.name)


def _old_structures(kind: str) -> Iterable[str]:
    return _OLD_STRUCTURES.get(kind, "").split() or KINDS[kind].structures
