"""A spot's level and model in words."""

from trainer.game.spot import Spot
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
