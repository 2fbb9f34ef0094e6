"""The order in which hands were played. Clocks go back, and players change their time zone."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Protocol, TypeVar

from trainer.history.hands.hand import Hand


class _Numbered(Protocol):
    @property
    def site(self) -> str: ...
    @property
    def tournament(self) -> str: ...
    @property
    def id(self) -> str: ...
    @property
    def time(self) -> str: ...


_T = TypeVar("_T", bound=_Numbered)


def oldest_first(hands: Iterable[_T], whole: Callable[[_T], Hand]) -> list[_T]:
    """By the clock, unless a tournament's play follows on better in the order of its ids."""
    # Some clocks give only minutes, but ids count up.
    ordered = sorted(hands, key=lambda hand: (hand.time, len(hand.id), hand.id))
    places = defaultdict(list)
    for place, hand in enumerate(ordered):
        places[hand.site, hand.tournament].append(place)
    for own in places.values():
        by_time = [ordered[place] for place in own]
        by_id = sorted(by_time, key=lambda hand: (len(hand.id), hand.id))
        if by_id != by_time and _breaks([*map(whole, by_id)]) < _breaks([*map(whole, by_time)]):
            for place, hand in zip(own, by_id, strict=True):
                ordered[place] = hand
    return ordered


def _breaks(hands: Sequence[Hand]) -> int:
    """How often the blinds fall, or the hero's stack is not what the hand before left him."""
    count = 0
    for before, after in pairwise(hands):
        count += after.blinds[1] < before.blinds[1]
        if before.hero_seat is not None and after.hero_seat is not None:
            left = before.seats[before.hero_seat].end
            count += (left != after.seats[after.hero_seat].stack) + (not left)
    return count
