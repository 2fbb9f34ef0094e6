"""Tables that look like real ones: an event's chips, a blind level, a leader and short stacks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean, median_low
from typing import Self

from trainer.cards.hands import HAND_INDEX
from trainer.game.spot import MAX_SEATS, Spot
from trainer.money.structures import Structure
from trainer.solver.menu import Menu
from trainer.solver.solution import Node
from trainer.training.dealing.chance import pick
from trainer.training.dealing.events import Event, entrants, events, knockout_fields, players_left
from trainer.training.dealing.filters import SOUND_DEPTH, Filters
from trainer.training.dealing.kinds import FIELD_KINDS
from trainer.training.question import Option, Question

# Big blinds and their antes. The same steps come round at every power of ten.
_STEPS = {100: 10, 120: 15, 150: 20, 200: 25, 250: 25, 300: 25, 400: 50, 500: 50, 600: 75, 800: 100}
_LEVELS: dict[int, int] = {20: 2, 30: 3, 40: 4, 50: 5, 60: 5, 80: 10} | {
    big * 10**power: ante * 10**power for power in range(6) for big, ante in _STEPS.items()
}
_CHIPS = (1, 5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000, 500_000)
_USUAL_AVERAGE, _SHALLOW_AVERAGE = (12, 35), (7, 18)
_BIG_BLIND_ANTES = 9
"""How many times as common as another kind of ante, in an event that may have either."""
_KNOCKOUT_FIELDS = 0.8
"""How often a large knockout has other tables, where its size allows."""
# The solver lets three players into a pot, which misleads when several stacks must call anything.
_TINY = 4
_FLAT_BOUNTIES = (0.25, 0.5, 1)
"""Beside the part of a buy-in that goes to the prizes. A progressive one starts equal to it."""


@dataclass(frozen=True)
class Table:
    spot: Spot
    kind: str = ""
    structure: str = ""
    sign: str | None = None
    """What to write before amounts, if not the structure's own sign."""

    @classmethod
    def of(cls, question: Question) -> Self:
        return cls(question.spot, question.kind, question.structure, question.sign)

    def question(self, menu: Menu, node: Node, in_chips: Node, hand: str, cards: str) -> Question:
        """From a decision solved for the spot, and the same one solved for `spot.in_chips()`."""
        index = HAND_INDEX[hand]
        options = map(
            Option,
            node.actions,
            node.frequencies[:, index].tolist(),
            node.gains[:, index].tolist(),
            (in_chips.gains[:, index] / self.spot.big_blind).tolist(),
            node.margins[:, index].tolist(),
        )
        asked = self.spot, node.decision, hand, cards, tuple(options), self.kind, self.structure
        return Question(*asked, self.sign, is_estimate=node.is_estimate, menu=menu)


def make_table(
    rng: Random, kind: str, most_seats: int, filters: Filters, *, shallow: bool = False
) -> Table:
    """A table for a kind of drill, of at most `most_seats` if the filters allow one so small.

    Some filters can be met only by a `shallow` one.
    """
    fitting = events(filters)[kind]
    structure, seats, left = seating(rng, kind, fitting, most_seats, raises=filters.raises)
    is_knockout = kind == "knockout"
    # Players that were asked for in a knockout are all who are left.
    fields = knockout_fields(structure, seats) if is_knockout and not filters.players_left else []
    if fields and rng.random() < _KNOCKOUT_FIELDS:
        left = pick(rng, fields)
    spot = make_spot(rng, structure, seats, filters.depth, left - seats, shallow=shallow)
    if is_knockout:
        spot = with_bounties(rng, spot, structure, progressive=structure.paid > MAX_SEATS)
    return Table(replace(spot, fgs=filters.fgs) if filters.fgs else spot, kind, structure.name)


def seating(
    rng: Random, kind: str, fitting: Sequence[Event], most_seats: int, *, raises: bool = False
) -> tuple[Structure, int, int]:
    """One of the events, the seats at the table, and the players left in all."""
    most_seats = max(most_seats, min(event.sizes[0] for event in fitting))
    choices = [
        (event.structure, sizes)
        for event in fitting
        if (sizes := [size for size in event.sizes if size <= most_seats])
    ]
    structure, sizes = pick(rng, choices)
    seats = left = pick(rng, sizes)
    if kind in FIELD_KINDS:
        left = pick(rng, players_left(kind, structure, seats, raises=raises))
    return structure, seats, left


def make_spot(
    rng: Random,
    structure: Structure,
    seats: int,
    depth: tuple[float, float] | None = None,
    others: int = 0,
    *,
    shallow: bool = True,
) -> Spot:
    """The last players of an event, with all of its chips: `shallow`, or as online players meet.

    Assessments are named by their seeds, so the draws for a shallow table must never change.
    """
    left, (low, high) = seats + others, _average_depths(depth, shallow=shallow)
    while True:
        big = _nearest_level(structure.chips / left / (low * (high / low) ** rng.random()))
        small, ante = big // 2, _LEVELS[big] if set(structure.antes) != {"none"} else 0
        chip = max(chip for chip in _CHIPS if math.gcd(small, ante, structure.chips) % chip == 0)
        share = seats / left * (0.8 + 0.4 * rng.random()) if others else 1
        here = round(structure.chips // chip * share)
        stacks = [count * chip for count in _share_out(rng, here, seats)]
        depths = [stack / big for stack in stacks]
        suits = median_low(depths) <= SOUND_DEPTH[1] if shallow else low <= fmean(depths) <= high
        if _looks_real(depths) and (depth or suits):
            break
    more = _BIG_BLIND_ANTES - 1 if "big-blind" in structure.antes and not shallow else 0
    antes = pick(rng, [*structure.antes, *["big-blind"] * more])
    # Everybody elsewhere has at least a big blind.
    spare = (structure.chips - sum(stacks) - others * big) // chip
    field = [big + count * chip for count in _share_out(rng, spare, others)] if others else []
    return Spot(
        stacks,
        (small, big),
        structure.payouts[:left],
        ante=ante if antes == "each" else 0,
        bb_ante=big if antes == "big-blind" else 0,
        field=sorted(field, reverse=True),
    )


def _average_depths(depth: tuple[float, float] | None, *, shallow: bool) -> tuple[float, float]:
    """The least and most big blinds in an average stack, at a table with a decision that deep."""
    low, high = _SHALLOW_AVERAGE if shallow else _USUAL_AVERAGE
    if not depth:
        return low, high
    if shallow:
        return max(5, 0.6 * depth[0]), max(12, 1.8 * depth[1])
    return max(low, 0.6 * depth[0]), max(min(high, 4 * depth[1]), 1.2 * depth[1], low)


def with_bounties(rng: Random, spot: Spot, structure: Structure, *, progressive: bool) -> Spot:
    """Unless they must be `progressive`, half of the time they are flat."""
    entered = max(spot.players, entrants(structure))
    buy_in = sum(structure.payouts) / entered
    if not progressive and rng.random() < 0.5:
        return replace(spot, bounties=[_money(buy_in * pick(rng, _FLAT_BOUNTIES))] * spot.seats)
    # Each knockout pays out half of a head, so the average head grows with the root of the
    # entrants for each player left. Those who won the chips won most of it.
    grown = buy_in * spot.players * (math.sqrt(entered / spot.players) - 1)
    luck = [stack * (0.2 + rng.random()) for stack in (*spot.stacks, *spot.field)]
    heads = [_money(buy_in + grown * each / sum(luck)) for each in luck]
    return replace(spot, bounties=heads, progressive=True)


def _money(amount: float) -> float:
    """To three figures, and in whole cents if it comes to any."""
    rounded = float(f"{amount:.3g}")
    return round(rounded, 2) or rounded


def _nearest_level(big_blind: float) -> int:
    return min(_LEVELS, key=lambda level: abs(math.log(level / big_blind)))


def _share_out(rng: Random, chips: int, seats: int) -> list[int]:
    # Sums of exponentials have the long upper tail of real chip counts; fewer terms, a longer one.
    terms = pick(rng, (2, 3, 4))
    shares = [-sum(math.log(1 - rng.random()) for _ in range(terms)) for _ in range(seats)]
    counts = [round(chips * share / sum(shares)) for share in shares]
    counts[counts.index(max(counts))] += chips - sum(counts)
    return counts


def _looks_real(depths: list[float]) -> bool:
    shortest, second, *_ = sorted(depths)
    average = sum(depths) / len(depths)
    return (
        max(depths) >= 1.25 * average
        and 1.5 <= shortest <= 0.7 * average
        and depths[-1] > 2  # The big blind has chips left after a blind and its ante.
        and second >= _TINY
        and len(set(depths)) == len(depths)
    )
