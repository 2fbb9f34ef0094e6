"""Tables that look like real ones: an event's chips, a blind level, a leader and short stacks."""

import math
from dataclasses import dataclass
from random import Random

from trainer.tournament.spot import MAX_SEATS, Spot
from trainer.tournament.structures import Structure, structures
from trainer.training.chance import pick
from trainer.training.kinds import KINDS

SOUND_DEPTH = (2, 15)
"""The big blinds at risk with which all in or fold is sound play."""

# Big blinds and their antes. The same steps come round at every power of ten.
_STEPS = {100: 10, 120: 15, 150: 20, 200: 25, 250: 25, 300: 25, 400: 50, 500: 50, 600: 75, 800: 100}
_LEVELS: dict[int, int] = {
    big * 10**power: ante * 10**power for power in range(6) for big, ante in _STEPS.items()
}
_CHIPS = (1, 5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000, 500_000)
_AVERAGE_DEPTH = (7, 18)
# The solver lets three players into a pot, which misleads when several stacks must call anything.
_TINY = 4


@dataclass(frozen=True)
class Table:
    spot: Spot
    kind: str
    structure: str


def make_table(rng: Random, kind: str, most_seats: int = MAX_SEATS) -> Table:
    """A table for a kind of drill, from one of its structures."""
    choices = [
        (structure, sizes)
        for structure in (structures()[name] for name in KINDS[kind].structures)
        if (sizes := [size for size in _sizes(kind, structure) if size <= most_seats])
    ]
    structure, sizes = pick(rng, choices)
    return Table(make_spot(rng, structure, pick(rng, sizes)), kind, structure.name)


def make_spot(rng: Random, structure: Structure, seats: int) -> Spot:
    """The last three or more players of an event, with all of its chips between them."""
    while True:
        low, high = _AVERAGE_DEPTH
        big = _nearest_level(structure.chips / seats / (low * (high / low) ** rng.random()))
        small, ante = big // 2, _LEVELS[big]
        chip = max(chip for chip in _CHIPS if math.gcd(small, ante, structure.chips) % chip == 0)
        stacks = [count * chip for count in _share_out(rng, structure.chips // chip, seats)]
        if _looks_real([stack / big for stack in stacks]):
            break
    antes = pick(rng, structure.antes)
    return Spot(
        stacks,
        (small, big),
        structure.payouts[:seats],
        ante=ante if antes == "each" else 0,
        bb_ante=big if antes == "big-blind" else 0,
    )


def _sizes(kind: str, structure: Structure) -> list[int]:
    paid, left = len(structure.payouts), KINDS[kind].players_left
    return [paid + 1] if left is None else [size for size in left if size <= paid]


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
    shortest, second, *_, leader = sorted(depths)
    average = sum(depths) / len(depths)
    return (
        leader >= 1.25 * average
        and 1.5 <= shortest <= 0.7 * average
        and depths[-1] > 2  # The big blind has chips left after a blind and its ante.
        and _TINY <= second <= SOUND_DEPTH[1]
        and sum(depth <= SOUND_DEPTH[1] for depth in depths) >= len(depths) / 2
        and len(set(depths)) == len(depths)
    )
