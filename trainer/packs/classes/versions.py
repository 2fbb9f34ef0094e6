"""What the answers to one version of a pack are worth in the version that the coach has now."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from trainer.packs.classes.asked import ShownQuestion, fingerprint
from trainer.packs.classes.hand_ins import MergedSitting
from trainer.packs.classes.matching import could_ask, renumber
from trainer.packs.dealing import Place, pick_question, put
from trainer.packs.pack import MOST_QUESTIONS, Pack, PackSpot


@dataclass(frozen=True)
class Overlap:
    """The questions that two versions share."""

    numbers: Mapping[int, int]
    """From each one's number then to its number now."""
    gone: Sequence[int] = ()
    """The old numbers of those that were changed or removed."""
    is_sure: bool = True
    """False where only fingerprints were compared, which leave out blinds and prizes."""


def overlap(
    pack: Pack, version: str, sittings: Sequence[MergedSitting], editions: Sequence[Pack] = ()
) -> Overlap:
    """`sittings` are the class's at that version. `editions` may include the pack as it was."""
    if version == pack.version:
        return Overlap({number: number for number in range(1, pack.size + 1)})
    if edition := next((each for each in editions if each.version == version), None):
        return _with_edition(pack, edition)
    exact: defaultdict[int, set[ShownQuestion]] = defaultdict(set)
    inexact: defaultdict[int, set[ShownQuestion]] = defaultdict(set)
    for sitting in sittings:
        for number, given in sitting.answers.items():
            if 1 <= number <= MOST_QUESTIONS:
                known = (exact if sitting.is_exact else inexact)[number]
                known |= {given.asked} if given.asked else set()
    seen = inexact | exact

    @cache
    def fits(item: PackSpot, old: int) -> bool:
        return any(could_ask(item, asked) for asked in seen[old])

    numbers = renumber(pack, seen, fits, _by_dealing(pack, version, seen, fits))
    if not numbers or _version_of(pack, numbers) == version:
        return Overlap(numbers)
    gone = sorted(seen.keys() - numbers.keys())
    # Questions that nobody reached are taken to be unchanged, so that they still count as missed.
    last = max(numbers)
    size = max(sitting.out_of for sitting in sittings) or pack.size - max(0, numbers[last] - last)
    numbers = renumber(pack, set(range(1, size + 1)) - seen.keys(), lambda *_: True, numbers)
    if exact.keys() == seen.keys() or _version_of(pack, numbers) == version:
        return Overlap(numbers, gone)
    # If no fingerprint shows the change, it may be in the blinds or prizes of any question.
    return Overlap(numbers if gone else {}, gone, is_sure=False)


def _by_dealing(
    pack: Pack,
    version: str,
    seen: Mapping[int, Collection[ShownQuestion]],
    fits: Callable[[PackSpot, int], bool],
) -> dict[int, int]:
    """A spot that leaves the hand open also fits a mended question at the same decision.

    Its own are told from those by dealing its first hand again, as that version did.
    """
    known: dict[int, int] = {}
    first = 1
    for item in pack.spots:
        is_open = item.spot is not None and len(item.hands) != 1
        olds = [old for old in sorted(seen) if is_open and old not in known and fits(item, old)]
        for old in olds if len(olds) > item.count else ():
            dealt = put(item, pick_question(Place(item, version, old - 1)))
            mark = fingerprint(dealt.question, dealt.asking.way)
            if any(asked.fingerprint == mark for asked in seen[old]):
                known |= {old + n: first + n for n in range(item.count) if old + n in olds}
                break
        first += item.count
    return known


def _with_edition(pack: Pack, edition: Pack) -> Overlap:
    def fits(item: PackSpot, old: int) -> bool:
        return item.asked | {"count": 1} == edition.by_question[old - 1].asked | {"count": 1}

    olds = range(1, edition.size + 1)
    numbers = renumber(pack, olds, fits)
    return Overlap(numbers, [old for old in olds if old not in numbers])


def _version_of(pack: Pack, numbers: Mapping[int, int]) -> str:
    """Of those questions in their old order. If it is the old version, none of them changed."""
    items = (pack.by_question[numbers[old] - 1] for old in sorted(numbers))
    spots = tuple(next(same) for _, same in groupby(items, key=id))
    return Pack(pack.id, pack.title, spots=spots).version
