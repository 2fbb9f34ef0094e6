"""A spot's level and model in words, and what has happened in it."""

from collections.abc import Sequence

from trainer.game.spot import Spot
from trainer.money.standings import is_estimated
from trainer.text.figures import counted, unrounded


def level_text(spot: Spot) -> str:
    antes = {"ante": spot.ante, "BB ante": spot.bb_ante}
    parts = [f"{name} {unrounded(ante)}" for name, ante in antes.items() if ante]
    return ", ".join(["/".join(map(unrounded, spot.blinds)), *parts])


def model_text(spot: Spot) -> str:
    """How the stacks after the hand are valued.

    >>> model_text(Spot((5, 5), (1, 2), (1,), fgs=2))
    'ICM after 2 future hands'
    """
    if spot.fgs:
        return f"ICM after {counted(spot.fgs, 'future hand')}"
    kind = "progressive" if spot.progressive else "flat"
    return f"ICM with {kind} bounties" if any(spot.bounties) else "ICM"


def left_text(spot: Spot) -> str:
    """How many are left at all tables."""
    return f"{spot.players:,} left" + (" (stacks estimated)" if is_estimated(spot.field) else "")


def estimate_note(field: Sequence[float]) -> str:
    """A sentence to follow another, if the other tables' stacks were not listed."""
    return " Their stacks are estimated from the average." if is_estimated(field) else ""


def action_text(spot: Spot, all_in: Sequence[int]) -> str:
    """What has happened before a decision: `first in`, or `CO and SB all in`."""
    names = " and ".join(spot.positions[seat] for seat in all_in)
    return f"{names} all in" if all_in else "first in"
