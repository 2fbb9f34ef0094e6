"""Finding the question that a result file of format 1 names only by a fingerprint.

Tables are dealt by seed alone, and come out the same everywhere. The decision and the hand are
picked by the solver's figures, whose last digits vary with the machine and the release. So the
fingerprint is looked for among every decision and hand of the table.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from trainer.cards.hands import HANDS, combos_of
from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.packs.classes.asked import Asked, fingerprints
from trainer.packs.classes.matching import ways_of
from trainer.packs.dealing import PLAIN_WAYS, deal_item, pick_question, seed_of
from trainer.packs.pack import Pack, PackSpot
from trainer.solver.menu import AS_RELEASED
from trainer.solver.tree import decisions_of
from trainer.training.answer import Asking, Way
from trainer.training.assessment.blueprint import Slot
from trainer.training.assessment.paper import draw, slots_for, tables_for
from trainer.training.dealing import released
from trainer.training.dealing.asking import make_question, solve_table
from trainer.training.dealing.dealt import Dealt
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.kinds import kind_of
from trainer.training.dealing.tables import Table
from trainer.training.ways.prepare import prepare

_RUNNERS_UP = 3
# A question comes from the first table that has one to suit. For a template that is nearly always
# the first of all.
_LIKELY_TABLES, _TEMPLATE_TABLES, _ASSESSMENT_TABLES = 3, 12, 40
_pick = lru_cache(maxsize=8)(pick_question)


class _Place(NamedTuple):
    table: Table
    decision: Decision
    hand: str
    way: Way

    def asked(self, cards: str | None = None, detail: dict[str, object] | None = None) -> Asked:
        table, (seat, line) = self.table, self.decision
        return Asked(
            self.way,
            table.spot.to_json(),
            seat,
            self.hand,
            cards or combos_of(self.hand)[0],
            table.kind,
            table.structure,
            tuple((move.seat, *move.action) for move in line),
            detail=detail or {},
        )


@dataclass(frozen=True)
class _Played(Pack):
    """Stands in for the pack that the student had, whose version seeded its dealing."""

    version: str = ""


@dataclass(frozen=True)
class PackOrigin:
    """Where a pack's question came from."""

    item: PackSpot
    version: str
    index: int
    """In the pack that the student had, from 0."""
    turn: int = 0
    """Among the item's own questions, from 0."""

    def _in_pack(self, item: PackSpot) -> Pack:
        """One that has the item in this question's place."""
        before = PackSpot("", count=self.index - min(self.turn, self.index))
        return _Played("", "", spots=(before, item), version=self.version)

    @property
    def dealt(self) -> Dealt:
        """As it would be put to a student here."""
        return deal_item(self._in_pack(self.item), self.index)

    @property
    def first_choice(self) -> Dealt:
        return self._pick_from(self.item.allowed_hands)

    def _pick_from(self, hands: Collection[str]) -> Dealt:
        """In the first release's game, and before the way of asking makes its own choices."""
        item = replace(self.item, hands=tuple(hands))
        if item.template:
            item = replace(item, template=replace(item.template, hands=item.hands))
        return _pick(self._in_pack(item), self.index, AS_RELEASED)

    @property
    def hand(self) -> str:
        """The one that is dealt here."""
        hands = self.item.allowed_hands
        return hands[0] if len(hands) == 1 else self.first_choice.question.hand

    def knows(self, wanted: Collection[str]) -> bool:
        """Whether it is likely to have asked any of these. Nothing is solved."""
        return bool(_search(self.item, islice(self._tables(), _LIKELY_TABLES), wanted))

    def recover(self, wanted: Collection[str]) -> dict[str, Asked]:
        """Those of the fingerprints that it could have asked."""
        own = self._put(self.first_choice)
        others = _search(self.item, self._tables(), set(wanted) - {own.fingerprint})
        found = {mark: self._asked_at(place, mark) for mark, place in others.items()}
        return {own.fingerprint: own, **found}

    def _tables(self) -> Iterable[Table]:
        if spot := self.item.spot:
            return [Table(spot, kind_of(spot), "")]
        filters = self.item.template or Filters()
        if not filters.were_released:
            return []
        seed = seed_of(self.version, self.index)
        return islice(released.tables_for(filters, seed, quick=self.index == 0), _TEMPLATE_TABLES)

    def _runners_up(self) -> Iterator[Dealt]:
        """What a solver that is a hair apart would be likeliest to deal."""
        hands, dealt = list(self.item.allowed_hands or HANDS), self.first_choice
        with suppress(InputError):
            for _ in range(min(_RUNNERS_UP, len(hands) - 1)):
                hands.remove(dealt.question.hand)
                yield (dealt := self._pick_from(hands))

    def _asked_at(self, place: _Place, mark: str) -> Asked:
        """Estimates and changes make choices of their own, seeded by the cards first dealt."""
        if place.way == "change":
            # A change may swap the hand, so another first hand may have led to this one.
            for dealt in self._runners_up():
                if (asked := self._put(dealt)).fingerprint == mark:
                    return asked
            if (asked := self._put(self.first_choice, [place.hand])).fingerprint == mark:
                return asked
        cards = combos_of(place.hand)[0]
        with suppress(InputError):
            cards = self._pick_from([place.hand]).question.cards
        if place.way in PLAIN_WAYS:
            return place.asked(cards)
        solved = solve_table(place.table, None, AS_RELEASED)
        node = solved.solution.by_decision[place.decision]
        question = replace(make_question(Random(0), solved, node, place.hand), cards=cards)
        return self._put(Dealt(question, solved.solution), [place.hand])

    def _put(self, dealt: Dealt, hands: Collection[str] = ()) -> Asked:
        if self.item.way in PLAIN_WAYS:
            return Asked.of(dealt.question, Asking(self.item.way))
        hands = hands or self.item.allowed_hands
        detail = {"hands": list(hands)} if hands and self.item.way == "change" else {}
        task = prepare(replace(dealt, asking=Asking(self.item.way, detail)))
        return Asked.of(task.explanation.question, task.asking)


@dataclass(frozen=True)
class AssessmentOrigin:
    """Where an assessment's question came from."""

    seed: int
    number: int

    @property
    def slot(self) -> Slot:
        return slots_for(self.seed)[self.number - 1]

    @property
    def hand(self) -> str:
        """The one that is dealt here."""
        return draw(self.seed, self.number).question.hand

    def recover(self, wanted: Collection[str]) -> dict[str, Asked]:
        """Those of the fingerprints that it could have asked."""
        asking = self.slot.skill.asking
        tables = tables_for(self.slot, Random(f"assessment 1 {self.seed} {self.number} tables"))
        found = _search(PackSpot("", way=asking.way), islice(tables, _ASSESSMENT_TABLES), wanted)
        return {mark: place.asked(detail=dict(asking.detail)) for mark, place in found.items()}


def _search(item: PackSpot, tables: Iterable[Table], wanted: Collection[str]) -> dict[str, _Place]:
    found: dict[str, _Place] = {}
    for table in tables:
        if len(found) == len(wanted):
            break
        places = _places(item, table)
        found |= {mark: places[mark] for mark in wanted if mark in places}
    return found


@lru_cache(maxsize=32)
def _places(item: PackSpot, table: Table) -> dict[str, _Place]:
    """All that an item might ask at a table, by fingerprint."""
    spot, hands = table.spot, item.allowed_hands or HANDS
    decisions = [item.decision] if item.spot else decisions_of(spot, AS_RELEASED)
    return {
        mark: _Place(table, decision, hand, way)
        for decision in decisions
        for way in ways_of(item)
        for hand, mark in zip(hands, fingerprints(spot.stacks, decision, way, hands), strict=True)
    }
