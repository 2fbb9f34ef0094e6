"""What a hand's result is worth to each seat. The solver sees prize money only through this."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.tournament.icm import icm_equities
from trainer.tournament.settlement import settle
from trainer.tournament.spot import Spot


class Valuation(Protocol):
    def before(self) -> Floats:
        """Each seat's worth before the hand."""

    def after(self, ranks: Ints) -> Floats:
        """`[result, seat]`, for results given as showdown ranks, with 0 for a fold."""


@dataclass(frozen=True)
class Chips:
    spot: Spot

    def before(self) -> Floats:
        return np.array(self.spot.stacks, float)

    def after(self, ranks: Ints) -> Floats:
        return settle(self.spot, ranks)


@dataclass(frozen=True)
class Icm:
    spot: Spot

    def before(self) -> Floats:
        return icm_equities(np.array([self.spot.stacks], float), self.spot.prizes).ravel()

    def after(self, ranks: Ints) -> Floats:
        return icm_equities(settle(self.spot, ranks), self.spot.prizes, self.spot.stacks)
