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
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count, islice, product
from random import Random

import numpy as np

from trainer.arrays import Floats
from trainer.cards.hands import HANDS, combos_of
from trainer.errors import InputError
from trainer.game.action import Decision, Kind
from trainer.game.spot import MAX_SEATS
from trainer.packs.classes.hand_ins import Paper
from trainer.packs.classes.matching import ways_of
from trainer.packs.classes.result import Asked, fingerprint, fingerprints, unsolved
from trainer.packs.dealing import pick_question, put
from trainer.packs.pack import MOST_QUESTIONS, Pack, PackSpot, Place, evened
from trainer.solver.menu import ALL_IN_OR_FOLD
from trainer.solver.pool import run_jobs
from trainer.solver.solution import Node
from trainer.solver.tree import decisions_of
from trainer.training.answer import WayOfAsking
from trainer.training.assessment import blueprint
from trainer.training.assessment.paper import slots_for, tables_for
from trainer.training.dealing import asking
from trainer.training.dealing.asking import DealtQuestion
from trainer.training.dealing.chance import pick, pick_hand, pick_weighted
from trainer.training.dealing.events import events
from trainer.training.dealing.filters import Facing, Filters, facing_at
from trainer.training.dealing.fitting import against, has_decisions, is_sound, none_found
from trainer.training.dealing.kinds import KINDS, kind_of
from trainer.training.dealing.tables import Table, make_spot, seating, with_bounties
from trainer.training.question import Question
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


def upgrade(papers: Sequence[Paper], packs: Sequence[Pack], watch: Watch | None) -> None:
    """Give each reply that lacks its question the one that has its fingerprint, if any has.

    Attempts need `packs`: the coach's own, and then any earlier editions of it.
    """
    lacking = defaultdict(list)
    for paper in papers:
        for number, reply in paper.replies.items():
            if number not in paper.questions and 1 <= number <= MOST_QUESTIONS:
                clue = paper.sitting.version, paper.sitting.seed, number, reply.asked
                lacking[clue].append((paper, number))
    found = run_jobs(_find, list(lacking), packs, watch)
    for replies, asked in zip(lacking.values(), found, strict=True):
        for paper, number in replies:
            paper.questions |= {number: asked} if asked else {}


def was_dealt(place: Place, question: Question) -> bool:
    """Whether it is the very decision that a template used to deal in that place."""
    is_old = place.item.template and _match(place, fingerprint(question, "decide"))
    return bool(is_old) and _deal(place).question.hand == question.hand


def _find(packs: Sequence[Pack], clue: tuple[str, int | None, int, str]) -> Asked | None:
    version, seed, number, mark = clue
    if seed is not None:
        return _in_assessment(seed, number, mark) if version == "1" else None
    if edition := next((pack for pack in packs if pack.version == version), None):
        place = edition.places.get(number)
    else:
        # The nearest item of today's pack that could have asked it, in the version that was played.
        nearest = sorted(packs[0].places.values(), key=lambda each: abs(each.number - number))
        places = (Place(item, version, number, min(turn, number - 1)) for item, *_, turn in nearest)
        place = next((each for each in places if _match(each, mark, _LIKELY_TABLES)), None)
    if place and place.item.spot:
        place = place._replace(item=replace(place.item, spot=evened(place.item.spot)))
    with suppress(InputError):
        if place and (match := _match(place, mark)):
            return _in_full(place, *match)
    return None


def _in_assessment(seed: int, number: int, mark: str) -> Asked | None:
    if number > blueprint.LENGTH:
        return None
    slot = slots_for(seed, 1)[number - 1]
    tables = tables_for(slot, Random(f"assessment 1 {seed} {number} tables"))
    item = PackSpot("", way=slot.skill.asking.way)
    match = _search(item, islice(tables, _ASSESSMENT_TABLES), mark)
    return match and (match[0], replace(match[1], detail=slot.skill.asking.detail))


def _match(place: Place, mark: str, most_tables: int = _TEMPLATE_TABLES) -> Asked | None:
    spot = place.item.spot
    tables = [Table(spot, kind_of(spot), "")] if spot else _template_tables(place)
    return _search(place.item, islice(tables, most_tables), mark)


def _search(item: PackSpot, tables: Iterable[Table], mark: str) -> Asked | None:
    """Of all that an item might ask at these tables, what has that fingerprint, in any suits."""
    hands = item.hands or HANDS
    for table in tables:
        decisions = [item.decision] if item.spot else decisions_of(table.spot, ALL_IN_OR_FOLD)
        for decision, way in product(decisions, ways_of(item)):
            if mark in (marks := fingerprints(table.spot.stacks, decision, way, hands)):
                hand = hands[marks.index(mark)]
                rest = combos_of(hand)[0], unsolved(), table.kind, table.structure
                return Question(table.spot, decision, hand, *rest), WayOfAsking(way)
    return None


def _in_full(place: Place, question: Question, way: WayOfAsking) -> Asked:
    """With its suits, and with what an estimate or a change chose, which the suits seeded."""
    alone = _only(place, [question.hand])
    if way.way == "change":
        with suppress(InputError):
            for dealt in _changes(place, alone):
                if fingerprint(dealt.question, dealt.asking.way) == fingerprint(question, way.way):
                    return dealt.question, dealt.asking
    dealt = _deal(alone, question)
    if way.way in ("decide", "paint"):
        return replace(question, cards=dealt.question.cards), way
    dealt = put(alone.item, dealt)
    return dealt.question, dealt.asking


def _changes(place: Place, alone: Place) -> Iterator[DealtQuestion]:
    """A change may swap the hand, so any of the likeliest first hands may have led to it."""
    hands = list(place.item.hands or HANDS)
    for _ in range(min(len(hands), 1 + _RUNNERS_UP)):
        first = _deal(_only(place, hands))
        yield put(place.item, first)
        hands.remove(first.question.hand)
    yield put(alone.item, _deal(place))


def _only(place: Place, hands: Iterable[str]) -> Place:
    """The same place, were its item to allow just these hands."""
    return place._replace(item=replace(place.item, hands=tuple(hands)))


def _deal(place: Place, known: Question | None = None) -> DealtQuestion:
    """What is `known` to have been asked is dealt, however close the solver finds it today."""
    if place.item.template is None:
        return pick_question(place)
    filters = replace(place.item.template, hands=place.item.hands)

    def weights(solved: asking.SolvedTable, node: Node, answer: Kind, clearest: float) -> Floats:
        if known is None:
            suitability = solved.suitability(node, filters)
            return solved.hand_weights(node, answer, clearest) * suitability
        is_here = (solved.table.spot, node.decision) == (known.spot, known.decision)
        has_answer = (node.gain > 0) == (answer == "all-in")
        return np.where(np.isin(HANDS, known.hand) & has_answer, float(is_here), 0)

    rng, wanted = _target(place, filters)
    answers: tuple[Kind, ...] = (wanted[1], "fold", "all-in")
    for table in islice(_template_tables(place), _TEMPLATE_TABLES):
        solved = asking.solve_table(table)
        askable = [n for n in solved.solution.nodes if asking.askable(solved.solution, n, filters)]
        for action, answer, clearest in (wanted, *product(_ACTIONS, answers, [math.inf])):
            nodes = [node for node in askable if facing_at(node.decision) == action]
            hands = [weights(solved, node, answer, clearest) for node in nodes]
            choice = pick_weighted(rng, map(asking.decision_weight, nodes, hands))
            if choice is not None and (hand := pick_hand(rng, hands[choice])):
                return solved.deal(rng, nodes[choice], hand)
    if known is None:
        raise none_found(filters, _TEMPLATE_TABLES)
    solved = asking.solve_table(Table.of(known))
    return solved.deal(rng, solved.solution.by_decision[known.decision], known.hand)


def _name(place: Place, filters: Filters) -> str:
    seed = zlib.crc32(f"{place.version} {place.number - 1}".encode())
    return f"{filters.kind or 'bubble+final-table'} {seed}"


def _target(place: Place, filters: Filters) -> tuple[Random, tuple[Facing, Kind, float]]:
    """What was looked for first: the action, the answer, and how clear that might be."""
    rng, possible = Random(f"{_name(place, filters)} question 0"), _actions(filters)
    action: Facing = "facing" if rng.random() < 0.5 else "first-in"
    answer: Kind = "fold" if rng.random() < 0.5 else "all-in"
    clearest = math.inf if rng.random() < _CLEAR_SHARE else _CLEAR
    return rng, (action if action in possible else possible[0], answer, clearest)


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
        filters = replace(filters, action=_target(place, filters)[1][0])
    for number in count(min(place.number - 1, 1)):
        rng = Random(f"{_name(place, filters)} table {number}")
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
