"""Whether the money was near at a hand, judged from the little that the files say."""

import math
from collections.abc import Iterator, Sequence

from trainer.history.hands.hand import Hand
from trainer.history.tournaments.field import chips_at
from trainer.history.tournaments.payouts import Payouts

_USUALLY_PAID = 0.15
"""The share of a large field. A sit-and-go pays about three."""
_NEAR = 1.5
"""Players left for each place paid. It errs on the wide side, as the count is rough."""
_HANDS_BACK = 30
"""A finishing place tells roughly how many were left for this many hands before it."""


def places_paid(payouts: Payouts | None, entrants: int | None, cashed_in: int | None) -> int | None:
    """Known from the payouts, or else a guess from the entrants and a place that was paid."""
    if payouts:
        return sum(prize > 0 for prize in payouts.prizes)
    usual = max(3, math.ceil(_USUALLY_PAID * entrants)) if entrants else 0
    return max(usual, cashed_in or 0) or None


def near_the_money(
    hands: Sequence[Hand],
    is_lottery: bool,
    final_hands: frozenset[str],
    paid: int | None,
    hero_place: int | None,
    all_chips: float | None,
) -> frozenset[str]:
    """The ids of the hands from the approach to the bubble on, where prizes reward tight play."""
    if paid == 1 or is_lottery:
        return frozenset()
    near = set()
    for hand, left in zip(hands, _players_left(hands, hero_place, all_chips), strict=True):
        at_table = len(hand.seats) + len(hand.sitting_out)
        if hand.id in final_hands:
            is_near = at_table > 2
        elif paid:
            # With no count to go by, a table that is itself about the size of the bubble may be it.
            count = left or (at_table if at_table > paid else math.inf)
            is_near = count <= _NEAR * paid + 1
        else:
            is_near = False
        if is_near:
            near.add(hand.id)
    return frozenset(near)


def _players_left(
    hands: Sequence[Hand], hero_place: int | None, all_chips: float | None
) -> Iterator[float | None]:
    """By hand: the lowest of the counts that the finishing places and the average stack give."""
    places = [[each.place for each in hand.finishes if each.place] for hand in hands]
    if hero_place and hands:
        places[-1].append(hero_place)
    at_most = math.inf
    for index, hand in enumerate(hands):
        counts = [at_most]
        soon = next(filter(None, places[index : index + _HANDS_BACK]), None)
        if soon:
            counts.append(max(soon))
        if all_chips:
            counts.append(all_chips / chips_at(hand) * (len(hand.seats) + len(hand.sitting_out)))
        yield min(counts) if math.isfinite(min(counts)) else None
        at_most = min([at_most, *(place - 1 for place in places[index])])
