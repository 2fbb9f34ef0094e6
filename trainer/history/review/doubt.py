"""Where prizes or field are estimated: the likely ones under which a mistake may be none."""

import numpy as np

from trainer.arrays import Floats
from trainer.game.spot import Spot
from trainer.game.valuation import Icm
from trainer.history.review.faced import RealDecision

_ALIKE = 0.005
"""Equities needed that are this close give the same answers, well within any margin."""


def rival_spots(faced: RealDecision) -> list[Spot]:
    """Those that make the hero's all-in dearest and cheapest. The one kinder to his play is first.

    Solving every likely spot would be slow, and the others lie between these two.
    """
    needs = {spot: _equities_needed(spot, faced) for spot in (faced.spot, *faced.also_likely)}
    usual = needs[faced.spot]
    # Pressure on him makes him tight, and pressure on his opponent lets him shove.
    pressure = {
        spot: own - (0 if faced.decision.line else his) for spot, (own, his) in needs.items()
    }
    ends = [max(pressure, key=pressure.__getitem__), min(pressure, key=pressure.__getitem__)]
    ends = ends if faced.played in ("fold", "check") else ends[::-1]
    return [spot for spot in dict.fromkeys(ends) if abs(needs[spot] - usual).max() > _ALIKE]


def _equities_needed(spot: Spot, faced: RealDecision) -> Floats:
    """By the hero and by his chief opponent, to break even all in against each other."""
    hero, line = faced.decision
    behind = range(hero + 1, spot.seats)
    others = [move.seat for move in line if move.seat != hero] or behind or [hero - 1]
    rival = max(others, key=lambda seat: spot.stacks[seat])
    stacks = np.tile(np.array(spot.stacks, float), (3, 1))
    stake = min(spot.stacks[hero], spot.stacks[rival])
    stacks[1:, [hero, rival]] += [[stake, -stake], [-stake, stake]]
    # Each row's one possible knockout is by whichever of the two has the chips.
    shares = (stacks <= 0)[:, :, None] * (stacks > stacks[0])[:, None, :]
    now, won, lost = Icm(spot).of(stacks, shares.astype(float))[:, [hero, rival]]
    worst, best = np.minimum(won, lost), np.maximum(won, lost)
    needed: Floats = (now - worst) / np.maximum(best - worst, 1e-12)
    return needed
