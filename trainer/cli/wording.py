"""How the commands write amounts, blind levels and prizes."""

from collections.abc import Sequence
from itertools import groupby

from trainer.tournament.spot import Spot


def amount_text(amount: float) -> str:
    return f"{amount:,.12g}"


def level_text(spot: Spot) -> str:
    antes = {"ante": spot.ante, "big-blind ante": spot.bb_ante}
    parts = [f"{name} {amount_text(ante)}" for name, ante in antes.items() if ante]
    return ", ".join(["/".join(map(amount_text, spot.blinds)), *parts])


def prizes_text(prizes: Sequence[float]) -> str:
    """
    >>> prizes_text([1500, 900, 12.5, 12.5])
    '1,500 / 900 / 2 x 12.5'
    """
    runs = ((amount_text(prize), len(list(run))) for prize, run in groupby(prizes))
    return " / ".join(prize if places == 1 else f"{places} x {prize}" for prize, places in runs)
