"""What can be read and solved, but is probably not what was meant."""

from collections.abc import Callable, Iterator
from statistics import median
from typing import NamedTuple

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.text.figures import unrounded

_MOST_PLACES_MEANT = 9
"""A lone prize up to this, or below the number of players, may be how many places are paid."""
_DEEPEST_MEANT = 1_000


class Doubt(NamedTuple):
    field: str
    text: str
    grave: bool = False
    """Whether it is all but sure to be a slip, so that no answer should rest on it."""


Listener = Callable[[Doubt], object]


def refuse(doubt: Doubt) -> None:
    """The listener for a spot that is being typed, and so can be put right at once."""
    if doubt.grave:
        raise InputError(doubt.text, doubt.field)


def noting(notes: list[str]) -> Listener:
    """Like `refuse`, and a lesser doubt is added to the notes."""

    def listen(doubt: Doubt) -> None:
        refuse(doubt)
        notes.append(f"{doubt.field.replace('_', ' ').capitalize()}: {doubt.text}")

    return listen


def about_table(spot: Spot) -> Iterator[Doubt]:
    small, big = spot.blinds
    level = f"{unrounded(small)}/{unrounded(big)}"
    if 0 < 10 * small <= big:
        cause = f"in {level} the small blind is far from half of the big one"
        yield Doubt("blinds", f"{cause}; write both in full, or 0 for no small blind", grave=True)
    if 2 * spot.ante >= big:
        cause = f"an ante of {unrounded(spot.ante)} at {level} is paid by every player"
        yield Doubt("ante", f"{cause}; did you mean bb_ante?")
    elif 0 < 100 * spot.ante < big:
        yield Doubt("ante", f"an ante of {unrounded(spot.ante)} is next to nothing at {level}")
    if spot.bb_ante and not big / 4 <= spot.bb_ante <= 2 * big:
        cause = f"{unrounded(spot.bb_ante)} is far from one big blind at {level}"
        yield Doubt("bb_ante", f"{cause}; an ante that each player pays is ante")
    if spot.ante and spot.bb_ante:
        yield Doubt("ante", "there is an ante from each player, and a big-blind ante as well")
    for field, stacks in (("stacks", spot.stacks), ("field", spot.field)):
        if stacks and not 1 <= (depth := median(stacks) / spot.big_blind) <= _DEEPEST_MEANT:
            cause = f"most of them are {'under 1' if depth < 1 else 'over 1,000'} bb"
            yield Doubt(field, f"{cause}; are they in the same unit as the blinds?")
    if spot.bounties and min(spot.bounties) > spot.payouts[0]:
        yield Doubt("bounties", "each is more than first prize; are they in the same unit?")


def about_lone_prize(prize: float, players: int) -> Iterator[Doubt]:
    """For payouts that are one number with no unit."""
    if prize in range(2, max(players, _MOST_PLACES_MEANT + 1)):
        yield Doubt(
            "payouts",
            f"{prize} is one prize, so the winner takes all; if {prize} places are paid, list "
            f"their prizes or write {prize} seats, and for one prize write 100%",
            grave=prize < players,
        )
