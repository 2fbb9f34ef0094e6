"""Which of a pack's questions a recorded one is, even if the pack has been mended since."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from math import isclose

from trainer.cards.hands import HAND_INDEX, combos_of
from trainer.game.spot import Spot
from trainer.packs.classes.hand_ins import Overlap, Paper
from trainer.packs.classes.result import Asked, fingerprint
from trainer.packs.dealing import pick_question, put
from trainer.packs.pack import MOST_QUESTIONS, Pack, PackSpot, Place, evened
from trainer.training.answer import Way, WayOfAsking
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.kinds import FIELD_KINDS, KINDS, PLAIN_KINDS, kind_of
from trainer.training.question import Question


def ways_of(item: PackSpot) -> tuple[Way, ...]:
    """A question that can't be put in the item's way is put as a decision."""
    return ("decide",) if item.way == "decide" else (item.way, "decide")


def is_well_formed(question: Question) -> bool:
    cards, seats = question.cards, [question.seat, *(move.seat for move in question.decision.line)]
    return (
        question.hand in HAND_INDEX
        and not {cards, cards[2:] + cards[:2]}.isdisjoint(combos_of(question.hand))
        and all(seat in range(question.spot.seats) for seat in seats)
    )


def could_ask(item: PackSpot, question: Question, asking: WayOfAsking) -> bool:
    """As far as can be told without solving."""
    if asking.way not in ways_of(item) or not is_well_formed(question):
        return False
    if asking.way != "paint" and question.hand not in (item.hands or HAND_INDEX):
        return False
    if question.raises and not (item.template or item).menu.raises:
        return False
    if item.spot is None:
        return _could_deal(item.template or Filters(), question)
    if item.menu.open and not question.decision.line:
        opens = (each.action.to for each in question.options if each.action.kind == "raise")
        if not all(isclose(to / question.spot.big_blind, item.menu.open) for to in opens):
            return False
    # Earlier releases asked it with equal stacks at the other tables.
    tables = _untitled(item.spot), _untitled(evened(item.spot))
    return item.decision == question.decision and _untitled(question.spot) in tables


def _untitled(spot: Spot) -> Spot:
    """What an opponent is called changes nothing in how he plays."""
    locks = [replace(lock, opponent=replace(lock.opponent, title="")) for lock in spot.locks]
    return replace(spot, locks=locks) if locks else spot


def _could_deal(filters: Filters, question: Question) -> bool:
    spot = question.spot
    fewest, most = filters.players_left or (spot.seats, spot.seats)
    opponents = {replace(filters.opponent, title="")} if filters.opponent else set()
    if filters.payouts:
        prizes = tuple(spot.payouts) == filters.payouts[: len(spot.payouts)]
    else:
        prizes = bool(question.structure) and filters.structure in (None, question.structure)
    return (
        prizes
        and filters.kind in (None, question.kind)
        and (question.kind not in PLAIN_KINDS or kind_of(spot) == question.kind)
        and (question.kind not in FIELD_KINDS or bool(spot.field))
        and (question.kind not in KINDS or any(spot.bounties) == (question.kind == "knockout"))
        and fewest <= spot.seats <= most
        and spot.fgs == (filters.fgs or 0)
        and {lock.opponent for lock in _untitled(spot).locks} == opponents
        and (question.seat < spot.seats - 1 or bool(question.decision.line))
        and filters.allows(spot, question.decision)
    )


def overlap(pack: Pack, version: str, papers: Sequence[Paper], editions: Sequence[Pack]) -> Overlap:
    """`papers` are the class's at that version. `editions` may include the pack as it was."""
    if version == pack.version:
        return Overlap({number: number for number in pack.places})
    if edition := next((each for each in editions if each.version == version), None):
        return _with_edition(pack, edition)
    recorded: dict[int, set[Asked]] = {}
    guessed: dict[int, set[Asked]] = {}
    for paper in papers:
        for number in paper.replies.keys() & range(1, MOST_QUESTIONS + 1):
            known = (recorded if paper.is_whole else guessed).setdefault(number, set())
            if number in paper.questions:
                known.add(paper.questions[number])
    seen = guessed | recorded

    @cache
    def fits(item: PackSpot, old: int) -> bool:
        return any(could_ask(item, *asked) for asked in seen[old])

    numbers = _renumber(pack, seen, fits, _by_dealing(pack, version, seen, fits))
    if not numbers or _version_of(pack, numbers) == version:
        return Overlap(numbers)
    gone = sorted(seen.keys() - numbers.keys())
    # Questions that nobody reached are taken to be unchanged, so that they still count as missed.
    last = max(numbers)
    size = max(paper.sitting.out_of for paper in papers) or pack.size - max(0, numbers[last] - last)
    numbers = _renumber(pack, set(range(1, size + 1)) - seen.keys(), lambda *_: True, numbers)
    if recorded.keys() == seen.keys() or _version_of(pack, numbers) == version:
        return Overlap(numbers, gone)
    # If no fingerprint shows the change, it may be in the blinds or prizes of any question.
    return Overlap(numbers if gone else {}, gone, is_sure=False)


def _by_dealing(
    pack: Pack, version: str, seen: Mapping[int, set[Asked]], fits: Callable[[PackSpot, int], bool]
) -> dict[int, int]:
    """A spot that leaves the hand open also fits a mended question at the same decision.

    Its own are told from those by dealing its first hand again, as that version did.
    """
    known: dict[int, int] = {}
    for item, _, first, turn in pack.places.values():
        if turn or item.template or len(item.hands) == 1:
            continue
        olds = [old for old in sorted(seen) if old not in known and fits(item, old)]
        for old in olds if len(olds) > item.count else ():
            dealt = put(item, pick_question(Place(item, version, old)))
            mark = fingerprint(dealt.question, dealt.asking.way)
            if any(fingerprint(question, asking.way) == mark for question, asking in seen[old]):
                known |= {old + n: first + n for n in range(item.count) if old + n in olds}
                break
    return known


def _with_edition(pack: Pack, edition: Pack) -> Overlap:
    def fits(item: PackSpot, old: int) -> bool:
        return item.asked | {"count": 1} == edition.places[old].item.asked | {"count": 1}

    numbers = _renumber(pack, edition.places, fits, {})
    return Overlap(numbers, [old for old in edition.places if old not in numbers])


def _version_of(pack: Pack, numbers: Mapping[int, int]) -> str:
    """Of those questions in their old order. If it is the old version, none of them changed."""
    items = (pack.places[numbers[old]].item for old in sorted(numbers))
    spots = tuple(next(same) for _, same in groupby(items, key=id))
    return Pack(pack.id, pack.title, spots=spots).version


def _renumber(
    pack: Pack, olds: Collection[int], fits: Callable[[PackSpot, int], bool], known: dict[int, int]
) -> dict[int, int]:
    """The number that each question of another version has in this one, if it is still there.

    `fits` says whether an item could have asked the question of an old number. Items that name a
    hand choose first, and templates last. A question stays next to its neighbour if it can.
    """
    placed = dict(known)
    taken = set(placed.values())
    slots: dict[int, list[int]] = {}
    for item, _, number, _ in pack.places.values():
        left_to_chance = 2 if item.spot is None else 0 if len(item.hands) == 1 else 1
        slots.setdefault(left_to_chance, []).append(number)
    for chance in sorted(slots):
        for in_step in (True, False):
            shift = 0
            for old in sorted({*olds, *placed}):
                if old not in placed:
                    free = [new for new in slots[chance] if new not in taken]
                    free.sort(key=lambda new: abs(new - old - shift))
                    near = [new for new in free[:1] if new == old + shift] if in_step else free
                    fitting = (new for new in near if fits(pack.places[new].item, old))
                    if new := next(fitting, None):
                        placed[old] = new
                        taken.add(new)
                shift = placed.get(old, old + shift) - old
    # The questions of one item are interchangeable, and keep their order.
    by_item: defaultdict[int, list[int]] = defaultdict(list)
    for old in sorted(placed):
        by_item[id(pack.places[placed[old]].item)].append(old)
    return {
        old: new
        for group in by_item.values()
        for old, new in zip(group, sorted(placed[old] for old in group), strict=True)
    }
