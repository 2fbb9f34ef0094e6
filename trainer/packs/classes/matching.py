"""Which of a pack's questions a recorded one is, even if the pack has been mended since."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from math import isclose
from typing import NamedTuple

from trainer.cards.hands import HAND_INDEX, combos_of
from trainer.game.spot import Spot
from trainer.packs.classes.asked import ShownQuestion
from trainer.packs.dealing import Place
from trainer.packs.pack import Pack, PackSpot, evened
from trainer.training.answer import Way
from trainer.training.assessment.blueprint import Slot
from trainer.training.assessment.paper import slots_for
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.kinds import KINDS, PLAIN_KINDS, kind_of


class AssessmentPlace(NamedTuple):
    seed: int
    number: int
    version: int

    @property
    def slot(self) -> Slot:
        return slots_for(self.seed, self.version)[self.number - 1]


Origin = Place | AssessmentPlace
"""Where a handed-in question came from."""


def ways_of(item: PackSpot) -> tuple[Way, ...]:
    """A question with no figure to estimate, or no clear change, is put as a decision."""
    return (item.way, "decide") if item.way in ("estimate", "change") else (item.way,)


def is_well_formed(asked: ShownQuestion) -> bool:
    turned = asked.cards[2:] + asked.cards[:2]
    return (
        asked.hand in HAND_INDEX
        and not {asked.cards, turned}.isdisjoint(combos_of(asked.hand))
        and all(seat in range(asked.table.seats) for seat, *_ in (*asked.line, (asked.seat,)))
    )


def could_ask(item: PackSpot, asked: ShownQuestion) -> bool:
    """As far as can be told without solving."""
    if asked.way not in ways_of(item) or not is_well_formed(asked):
        return False
    if asked.way != "paint" and asked.hand not in (item.allowed_hands or HAND_INDEX):
        return False
    if asked.actions and not (item.template or item).menu.raises:
        return False
    opens = [to for kind, to in asked.actions if kind == "raise" and not asked.line]
    if item.menu.open and any(
        not isclose(to / asked.table.big_blind, item.menu.open) for to in opens
    ):
        return False
    if item.spot is None:
        return _could_deal(item.template or Filters(), asked)
    # Earlier releases asked it with equal stacks at the other tables.
    tables = _untitled(item.spot), _untitled(evened(item.spot))
    return item.decision == asked.decision and _untitled(asked.table) in tables


def _untitled(spot: Spot) -> Spot:
    """What an opponent is called changes nothing in how he plays."""
    locks = [replace(lock, opponent=replace(lock.opponent, title="")) for lock in spot.locks]
    return replace(spot, locks=locks) if locks else spot


def _could_deal(filters: Filters, asked: ShownQuestion) -> bool:
    spot, rules = asked.table, KINDS.get(asked.kind)
    fewest, most = filters.players_left or (spot.seats, spot.seats)
    opponents = {replace(filters.opponent, title="")} if filters.opponent else set()
    if filters.payouts:
        prizes = tuple(spot.payouts) == filters.payouts[: len(spot.payouts)]
    else:
        prizes = bool(asked.structure) and filters.structure in (None, asked.structure)
    return (
        prizes
        and filters.kind in (None, asked.kind)
        and (asked.kind not in PLAIN_KINDS or kind_of(spot) == asked.kind)
        and (
            not rules or (bool(spot.field) >= rules.field and any(spot.bounties) == rules.bounties)
        )
        and fewest <= spot.seats <= most
        and spot.fgs == (filters.fgs or 0)
        and {lock.opponent for lock in _untitled(spot).locks} == opponents
        and (asked.seat < spot.seats - 1 or bool(asked.line))
        and filters.allows(spot, asked.decision)
    )


def renumber(
    pack: Pack,
    numbers: Collection[int],
    fits: Callable[[PackSpot, int], bool],
    known: Mapping[int, int] | None = None,
) -> dict[int, int]:
    """The number that each question of another version has in this one, if it is still there.

    `fits` says whether an item could have asked the question of an old number. Items that name a
    hand choose first, and templates last. A question stays next to its neighbour if it can.
    """
    placed = dict(known or {})
    taken = set(placed.values())
    slots: dict[int, list[int]] = {}
    for number, item in enumerate(pack.by_question, 1):
        left_to_chance = 2 if item.spot is None else 0 if len(item.hands) == 1 else 1
        slots.setdefault(left_to_chance, []).append(number)
    for chance in sorted(slots):
        for in_step in (True, False):
            shift = 0
            for old in sorted({*numbers, *placed}):
                if old not in placed:
                    free = [new for new in slots[chance] if new not in taken]
                    free.sort(key=lambda new: abs(new - old - shift))
                    near = [new for new in free[:1] if new == old + shift] if in_step else free
                    fitting = (new for new in near if fits(pack.by_question[new - 1], old))
                    if new := next(fitting, None):
                        placed[old] = new
                        taken.add(new)
                shift = placed.get(old, old + shift) - old
    # The questions of one item are interchangeable, and keep their order.
    by_item: defaultdict[int, list[int]] = defaultdict(list)
    for old in sorted(placed):
        by_item[id(pack.by_question[placed[old] - 1])].append(old)
    return {
        old: new
        for olds in by_item.values()
        for old, new in zip(olds, sorted(placed[old] for old in olds), strict=True)
    }
