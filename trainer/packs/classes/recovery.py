"""Finding the question that a result file of format 1 names only by a fingerprint.

Tables are dealt by seed alone, and come out the same everywhere. The decision and the hand are
picked by the solver's figures, whose last digits vary with the machine and the release. So the
fingerprint is looked for among every decision and hand of the table.
"""

from collections.abc import Collection, Iterator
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
from trainer.packs.classes.matching import hands_of, ways_of
from trainer.packs.dealing import deal_item
from trainer.packs.pack import Pack, PackSpot
from trainer.solver.tree import decisions_of
from trainer.training.answer import Asking, Way
from trainer.training.assessment.blueprint import Slot
from trainer.training.assessment.paper import draw, slots_for, tables_for
from trainer.training.dealing.asking import make_question, solve_table
from trainer.training.dealing.dealt import Dealt
from trainer.training.dealing.kinds import kind_of
from trainer.training.dealing.tables import Table
from trainer.training.ways.prepare import prepare

_RUNNERS_UP = 3
_ASSESSMENT_TABLES = 40
"""An assessment's question comes from the first table that has one to suit, seldom the tenth."""
_deal = lru_cache(maxsize=8)(deal_item)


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
class Origin:
    """Where a pack's question came from."""

    item: PackSpot
    version: str
    index: int
    """In the pack that the student had, from 0."""
    turn: int = 0
    """Among the item's own questions, from 0."""

    def deal(self, item: PackSpot) -> Dealt:
        """As it would be dealt here if the pack had that item in its place."""
        before = PackSpot("", count=self.index - min(self.turn, self.index))
        spots = before, item
        return _deal(_Played("", "", spots=spots, version=self.version), self.index)

    def deal_from(self, hands: Collection[str]) -> Dealt:
        """Among those hands only, and before the way of asking makes its own choices."""
        item, hands = replace(self.item, way="decide"), tuple(hands)
        if item.template:
            return self.deal(replace(item, template=replace(item.template, hands=hands)))
        return self.deal(replace(item, hands=hands))

    @property
    def first_choice(self) -> Dealt:
        return self.deal(replace(self.item, way="decide"))

    @property
    def hand(self) -> str:
        """The one that is dealt here."""
        hands = hands_of(self.item)
        return hands[0] if len(hands) == 1 else self.first_choice.question.hand

    def knows(self, wanted: Collection[str]) -> bool:
        """Whether it could have asked any of these. It is quicker than `recover`."""
        with suppress(InputError):
            return not _places(self.item, self._own_table).keys().isdisjoint(wanted)
        return False

    @property
    def _own_table(self) -> Table:
        spot = self.item.spot
        return Table(spot, kind_of(spot), "") if spot else _table_of(self.first_choice)

    def recover(self, wanted: Collection[str]) -> dict[str, Asked]:
        """Those of the fingerprints that it could have asked."""
        own = self._put(self.first_choice)
        found = {own.fingerprint: own}
        for mark in set(wanted) - {own.fingerprint}:
            tables = (_table_of(dealt) for dealt in self._likely())
            places = (_places(self.item, table).get(mark) for table in tables)
            if place := next(filter(None, places), None):
                found[mark] = self._asked_at(place, mark)
        return found

    def _likely(self) -> Iterator[Dealt]:
        """What is dealt here, and then what a solver that is a hair apart would deal."""
        yield self.first_choice
        hands = list(hands_of(self.item) or HANDS)
        if template := self.item.template:
            # A table may have been passed over here for want of a hand that only just fits.
            with suppress(InputError):
                loose = replace(template, hands=(), difficulty=None)
                if loose != template:
                    yield self.deal(replace(self.item, way="decide", template=loose))
        dealt = self.first_choice
        with suppress(InputError):
            for _ in range(min(_RUNNERS_UP, len(hands) - 1)):
                hands.remove(dealt.question.hand)
                yield (dealt := self.deal_from(hands))

    def _asked_at(self, place: _Place, mark: str) -> Asked:
        """Estimates and changes make choices of their own, seeded by the cards first dealt."""
        if place.way == "change":
            # A change may swap the hand, so another first hand may have led to this one.
            for dealt in islice(self._likely(), 1, None):
                if (asked := self._put(dealt)).fingerprint == mark:
                    return asked
            if (asked := self._put(self.first_choice, [place.hand])).fingerprint == mark:
                return asked
        cards = combos_of(place.hand)[0]
        with suppress(InputError):
            cards = self.deal_from([place.hand]).question.cards
        if place.way in ("decide", "paint"):
            return place.asked(cards)
        solved = solve_table(place.table)
        node = solved.solution.by_decision[place.decision]
        question = replace(make_question(Random(0), solved, node, place.hand), cards=cards)
        return self._put(Dealt(question, solved.solution), [place.hand])

    def _put(self, dealt: Dealt, hands: Collection[str] = ()) -> Asked:
        hands = hands or hands_of(self.item)
        detail = {"hands": list(hands)} if hands and self.item.way == "change" else {}
        task = prepare(replace(dealt, asking=Asking(self.item.way, detail)))
        return Asked.of(task.explanation.question, task.asking)


@dataclass(frozen=True)
class Assessed:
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
        asking, found = self.slot.skill.asking, {}
        tables = tables_for(self.slot, Random(f"assessment 1 {self.seed} {self.number} tables"))
        for table in islice(tables, _ASSESSMENT_TABLES):
            places = _places(PackSpot("", way=asking.way), table)
            for mark in places.keys() & wanted:
                found[mark] = places[mark].asked(detail=dict(asking.detail))
            if len(found) == len(wanted):
                break
        return found


def _table_of(dealt: Dealt) -> Table:
    return Table(dealt.question.spot, dealt.question.kind, dealt.question.structure)


@lru_cache(maxsize=32)
def _places(item: PackSpot, table: Table) -> dict[str, _Place]:
    """All that an item might ask at a table, by fingerprint."""
    spot, hands = table.spot, hands_of(item) or HANDS
    decisions = [item.decision] if item.spot else decisions_of(spot)
    return {
        mark: _Place(table, decision, hand, way)
        for decision in decisions
        if len(decision.line) < 3 or item.spot
        for way in ways_of(item)
        for hand, mark in zip(hands, fingerprints(spot.stacks, decision, way, hands), strict=True)
    }
