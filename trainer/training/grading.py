"""How bad a choice was, by what it cost in big blinds' worth."""

from trainer.game.margins import MARGIN

MISTAKE_FROM = 0.25
BLUNDER_FROM = 1.0
PASS = 0.5
"""An answer with this much credit counts as correct."""


def is_right(cost_bb: float, margin: float = MARGIN) -> bool:
    """A cost inside the question's margin is not held against the player."""
    return cost_bb < margin


def grade(cost_bb: float, margin: float = MARGIN) -> str:
    """The word for a choice that gave up this much.

    >>> [grade(cost) for cost in (0, 0.1, 0.5, 2)]
    ['Right', 'Inaccuracy', 'Mistake', 'Blunder']
    """
    if is_right(cost_bb, margin):
        return "Right"
    if cost_bb < MISTAKE_FROM:
        return "Inaccuracy"
    return "Mistake" if cost_bb < BLUNDER_FROM else "Blunder"
