"""How many players were left at each hand, which no file states.

A table's average stack tells it roughly, and a finishing place exactly. Between two places the
field shrinks by about the same share with every hand.
"""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate
from statistics import median
from typing import NamedTuple

from trainer.history.hands.hand import Hand
from trainer.history.tournaments.field import Field, average_stack, players_at

_MEMORY = 30
"""Hands for which a table stays about as much richer or poorer than the field as it was."""
_DOUBT_A_HAND, _MOST_DOUBT = 0.08, 0.4
"""In logarithms. It grows with the square root of the hands to the nearest known count."""
_REBOUGHT = 1.5
"""The entrants' chips are not believed where the places show this many times more, or fewer."""
_SAME_STAGE = 1.5
"""The players left that the player gave fit the tables within this factor of his average stack."""
_USUAL_FIELD, _DEEPEST_SIT_AND_GO = 100, 5000
"""Where only a final table is known: a large tournament's entrants, and a small one's stack."""


class Headcount(NamedTuple):
    """The players left, the hero's table included, and the chips that they have."""

    likeliest: int
    fewest: int
    most: int
    chips: float


def estimate_field(
    hands: Sequence[Hand], field: Field, left: int | None, average: float | None
) -> tuple[int | None, float | None, dict[str, Headcount]]:
    """The likely entrants, the chips in play, and a count for each hand that needs an estimate.

    `left` and `average` are the players left and their average stack, if the player gave them.
    """
    final, entrants, start, chips = field.final_hands, field.entrants, field.start, field.chips
    if not hands:
        return entrants, chips, {}
    known, place = _known_counts(hands, field), field.place or 0
    unknown = {index for index, hand in enumerate(hands) if hand.id not in final}
    if left and average and unknown:
        apart = {index: abs(math.log(average_stack(hands[index]) / average)) for index in unknown}
        limit = max(min(apart.values()), math.log(_SAME_STAGE))
        stage = {index for index in unknown if apart[index] <= limit}
        known, unknown, chips = known | dict.fromkeys(stage, left), unknown - stage, left * average
    chips = chips or _all_chips(hands, known, entrants * start if entrants and start else None)
    if not chips:
        return entrants, None, {}
    seats = max(hands[0].table_size or 0, *map(players_at, hands))
    if not entrants:
        guess = round(chips / start) if start and hands[0].id not in final else _USUAL_FIELD
        if len(final) == len(hands) and chips <= _DEEPEST_SIT_AND_GO * seats:
            guess = seats
        entrants = max(guess, round(chips / average_stack(hands[0])), place, *known.values())
    if entrants <= seats or not unknown:
        return entrants, chips, {}
    counts = _headcounts(hands, known, chips, max([entrants, *known.values()]), place)
    return entrants, chips, {hands[index].id: counts[index] for index in unknown}


def _known_counts(hands: Sequence[Hand], field: Field) -> dict[int, int]:
    """By a hand's index: the players left as it began."""
    counts = {}
    for index, hand in enumerate(hands):
        if hand.id in field.final_hands:
            counts[index] = players_at(hand)
        elif places := [each.place for each in hand.finishes if each.place]:
            # Those who win a seat together all finish first.
            counts[index] = max(*places, players_at(hand) + 1)
    last, hero, place = hands[-1], hands[-1].hero_seat, field.place or 0
    if hero is not None and not last.seats[hero].end and place > players_at(last):
        counts.setdefault(len(hands) - 1, place)
    return counts


def _all_chips(
    hands: Sequence[Hand], counts: Mapping[int, int], entered: float | None
) -> float | None:
    """`entered` is what the entrants began with, which leaves out rebuys and some re-entries."""
    if not counts:
        return entered
    implied = median(count * average_stack(hands[index]) for index, count in counts.items())
    return entered if entered and 1 / _REBOUGHT < implied / entered < _REBOUGHT else implied


def _headcounts(
    hands: Sequence[Hand], known: Mapping[int, int], chips: float, entrants: int, at_least: int
) -> list[Headcount]:
    """For each hand. `at_least` is the hero's place, if he has one."""
    counts = dict(known)
    if len({seat.stack for seat in hands[0].seats}) == 1:
        counts.setdefault(0, entrants)
    marks = sorted(counts)
    by_stacks = [math.log(chips / average_stack(hand)) for hand in hands]
    logs, limits = [], []
    for index, own in enumerate(by_stacks):
        at = bisect_left(marks, index)
        near = [index] if index in counts else marks[max(0, at - 1) : at + 1]
        weights = [1 / max(abs(index - mark), 1) for mark in near]
        trend = 0.0
        for mark, weight in zip(near, weights, strict=True):
            share, count = weight / sum(weights), math.log(counts[mark])
            own += share * (count - by_stacks[mark]) * math.exp(-abs(index - mark) / _MEMORY)
            trend += share * count
        logs.append((own + trend) / 2 if len(near) == 2 else own)
        distance = min((abs(index - mark) for mark in near), default=math.inf)
        fewest = max(
            players_at(hands[index]) + 1, at_least, *(counts[m] for m in near if m >= index)
        )
        most = min(
            [entrants, *(counts[m] - (m < index and m in known) for m in near if m <= index)]
        )
        limits.append((fewest, most, min(_MOST_DOUBT, _DOUBT_A_HAND * math.sqrt(distance))))
    # The field never grows: take the middle of the two ways to see to that.
    falling = zip(accumulate(logs, min), [*accumulate(logs[::-1], max)][::-1], strict=True)
    found = []
    for (low, high), (fewest, most, doubt) in zip(falling, limits, strict=True):
        guesses = (round(math.exp((low + high) / 2 + each)) for each in (0, -doubt, doubt))
        likeliest, few, many = (max(fewest, min(most, guess)) for guess in guesses)
        found.append(Headcount(likeliest, few, many, chips))
    return found
