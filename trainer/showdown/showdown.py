"""Ranges and known cards: what every way of counting equity starts from."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.watch import Watch


def card_bits(cards: Sequence[int]) -> int:
    return sum(1 << card for card in cards)


def choices(cards: Sequence[int], size: int) -> Ints:
    """`[choice, size]`: every way to take so many of the cards."""
    # In this order the choices from the first n cards come first, so each size grows from the last.
    chosen = np.zeros((1, 0), np.int8)
    for taken in range(size):
        counts = [comb(place, taken) for place in range(len(cards))]
        earlier = np.concatenate([chosen[:count] for count in counts])
        chosen = np.column_stack([earlier, np.repeat(np.array(cards, np.int8), counts)])
    return chosen


@dataclass(frozen=True, eq=False)
class Showdown:
    weights: Floats
    """`[player, combination]`, with none on a known card."""
    board: tuple[int, ...]
    dead: tuple[int, ...]
    watch: Watch
    """Told what fraction is done. It may raise to cancel the work."""

    @property
    def players(self) -> int:
        return len(self.weights)

    @property
    def deck(self) -> list[int]:
        return [card for card in range(52) if card not in self.board + self.dead]

    @property
    def to_come(self) -> int:
        return 5 - len(self.board)

    def boards(self) -> Ints:
        """`[board, 5]`: every way to finish the board, whatever the players hold."""
        return self.finish(choices(self.deck, self.to_come))

    def finish(self, runouts: Ints) -> Ints:
        known = np.tile(np.array(self.board, np.int8), (len(runouts), 1))
        return np.column_stack([known, runouts])
