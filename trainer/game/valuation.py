"""What a hand's result is worth to each seat. The solver sees prize money only through this."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from trainer.arrays import Floats
from trainer.game.bounties import bounty_worth, knockouts
from trainer.game.settlement import Results, settle
from trainer.game.spot import Spot
from trainer.money.field import table_equities
from trainer.money.icm import icm_equities


class Valuation(Protocol):
    def before(self) -> Floats:
        """Each seat's worth before the hand."""

    def after(self, results: Results) -> Floats:
        """`[result, seat]`."""


@dataclass(frozen=True)
class Icm:
    """Prize money by ICM, over the whole field if there is one, and any bounties."""

    spot: Spot

    def before(self) -> Floats:
        return self.of(np.array([self.spot.stacks], float)).ravel()

    def after(self, results: Results) -> Floats:
        stacks = settle(self.spot, results)
        return self.of(stacks, knockouts(results, stacks) if self.spot.bounties else None)

    def of(self, stacks: Floats, shares: Floats | None = None) -> Floats:
        """For rows of the table's stacks. `shares` says who knocked out whom, as `knockouts`."""
        spot = self.spot
        if spot.field:
            prizes = table_equities(stacks, spot.field, spot.prizes, spot.stacks)
        else:
            prizes = icm_equities(stacks, spot.prizes, spot.stacks)
        return prizes + bounty_worth(spot, stacks, shares) if spot.bounties else prizes
