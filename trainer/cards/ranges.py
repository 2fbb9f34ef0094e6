"""A range: how often a player holds each two-card combination."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self

import numpy as np

from trainer.arrays import Floats
from trainer.cards.combos import COMBO_COUNTS, COMBOS, FIRST_COMBO, HAND_OF_COMBO
from trainer.cards.deck import CARDS
from trainer.cards.notation import hands_text, weight_suffix
from trainer.cards.range_reader import read_weights, top_hands
from trainer.errors import InputError

_DIGITS = 6


class Range:
    """Weights from 0 to 1, to six decimals. Ranges with the same weights are equal.

    >>> tens = Range.parse("aa-1010 ahkh")
    >>> tens.text, tens.combos
    ('TT+, AhKh', 31.0)
    """

    def __init__(self, hands: str | Floats) -> None:
        """From notation, or from a weight for each combination."""
        weights = self.parse(hands).weights if isinstance(hands, str) else hands
        self.weights: Floats = np.round(weights.astype(float), _DIGITS)
        """By combination."""
        self.weights.flags.writeable = False

    @classmethod
    def parse(cls, text: str, *, allow_empty: bool = False) -> Self:
        """From notation such as `22+, A2s+, T9s-65s, AhKh, AKs:0.5` or `15%`."""
        read = cls(read_weights(text))
        if not (allow_empty or read.combos):
            raise InputError(f"the range {text[:40]!r} is empty")
        return read

    @classmethod
    def of_hands(cls, weights: Iterable[float]) -> Self:
        """From a weight for each of the 169 hands."""
        return cls(np.fromiter(weights, float, 169)[HAND_OF_COMBO])

    @classmethod
    def top(cls, percent: float) -> Self:
        return cls.of_hands(top_hands(percent).tolist())

    @cached_property
    def by_hand(self) -> Floats:
        """The mean weight of each of the 169 hands."""
        means: Floats = np.bincount(HAND_OF_COMBO, self.weights) / COMBO_COUNTS
        return means.round(12)

    @property
    def combos(self) -> float:
        """The weighted count of combinations."""
        return round(float(self.weights.sum()), _DIGITS)

    @property
    def percent(self) -> float:
        return 100 * self.combos / 1326

    @cached_property
    def text(self) -> str:
        """The canonical notation, which reads back as the same range."""
        whole = self.weights[FIRST_COMBO]
        uneven = np.bincount(HAND_OF_COMBO, self.weights != whole[HAND_OF_COMBO]) > 0
        parts = [hands_text(whole * ~uneven, _DIGITS)]
        for combo in np.flatnonzero(uneven[HAND_OF_COMBO] * self.weights)[::-1]:
            low, high = COMBOS[combo]
            parts.append(f"{CARDS[high]}{CARDS[low]}{weight_suffix(self.weights[combo], _DIGITS)}")
        return ", ".join(filter(None, parts)) or "none"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Range) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return f"Range.parse({self.text!r})"
