"""How bad a choice was, by what it cost in big blinds' worth."""

from enum import Enum

from trainer.game.margins import MARGIN

MISTAKE_FROM = 0.25
BLUNDER_FROM = 1.0
PASS = 0.5
"""An answer with this much credit counts as correct."""


class Grade(Enum):
    RIGHT = "right"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def label(self) -> str:
        return self.value.capitalize()


def is_right(cost_bb: float, margin: float = MARGIN) -> bool:
    """A cost inside the question's margin is not held against the player."""
    return cost_bb < margin


def grade(cost_bb: float, margin: float = MARGIN) -> Grade:
    """The grade of a choice that gave up this much.

    >>> [grade(cost).label for cost in (0, 0.1, 0.5, 2)]
    ['Right', 'Inaccuracy', 'Mistake', 'Blunder']
    """
    if is_right(cost_bb, margin):
        return Grade.RIGHT
    if cost_bb < MISTAKE_FROM:
        return Grade.INACCURACY
    return Grade.MISTAKE if cost_bb < BLUNDER_FROM else Grade.BLUNDER
