"""All the actions of a decision in one grid of hands, with a letter for each action.

It needs no colour, so the app, the terminal and a web page can all draw the same thing.
"""

from typing import NamedTuple

import numpy as np

from trainer.arrays import Bools, Floats
from trainer.cards.combos import HAND_CHANCES, share_of_hands
from trainer.cards.hands import GRID_RANKS, HANDS
from trainer.game.action import Action, Kind
from trainer.game.spot import Spot
from trainer.game.wording import action_word
from trainer.solver.solution import Node
from trainer.text.figures import big_blinds, percent

LETTERS = {"fold": ".", "check": "X", "limp": "L", "call": "C", "raise": "R", "shove": "S"}
MIXED_FROM = 0.2
"""A hand's second action is shown if it is taken this often."""
_HARDLY_EVER = 0.02
"""A hand that gets to the decision less often than this is left blank."""
_SELDOM = 0.05
"""And one that gets there less often than this is in no action's range."""


class GridAction(NamedTuple):
    action: Action
    word: str
    """One of `LETTERS`, such as `limp`."""
    share: float
    """Of the hands that get to the decision."""
    frequency: Floats
    """By hand, and 0 for those that the seat has played another way before."""

    def name(self, spot: Spot) -> str:
        size = big_blinds(self.action.to / spot.big_blind)
        return f"Raise to {size}" if self.kind == "raise" else self.word.capitalize()

    @property
    def kind(self) -> Kind:
        return self.action.kind

    @property
    def letter(self) -> str:
        return LETTERS[self.word]

    @property
    def label(self) -> str:
        return f"{self.letter} {self.word} {percent(self.share)}"


class GridHand(NamedTuple):
    hand: str
    kind: Kind | None
    """What it does most often. None if the seat has played the hand another way before."""
    letters: str
    """That action's capital, then a small letter for a second action: `R`, `Rs`, `Cf`, `.c`."""


class ActionGrid(NamedTuple):
    actions: list[GridAction]
    """The legend, from the all-in down."""
    hands: list[GridHand]
    """In the order of `HANDS`."""

    @classmethod
    def of(cls, node: Node, frequencies: Floats | None = None) -> "ActionGrid":
        """Of the solver's own frequencies, unless others are given."""
        frequencies = node.frequencies if frequencies is None else frequencies
        actions = action_ranges(node, frequencies)
        hands = [
            _hand(hand, actions[::-1], often) if held else GridHand(hand, None, "")
            for hand, held, often in zip(HANDS, is_held(node), frequencies.T, strict=True)
        ]
        return cls(actions, hands)

    @property
    def lines(self) -> list[str]:
        """As plain text, with the ranks along the top and down the side, and then the legend."""
        rows = [("", *GRID_RANKS)]
        for row, rank in enumerate(GRID_RANKS):
            rows.append((rank, *(hand.letters for hand in self.hands[13 * row : 13 * row + 13])))
        legend = "  ".join(action.label for action in self.actions)
        return [*("".join(text.ljust(3) for text in row).rstrip() for row in rows), legend]


def action_ranges(node: Node, frequencies: Floats | None = None) -> list[GridAction]:
    """From the all-in down."""
    held, ranges = range_held(node), []
    frequencies = node.frequencies if frequencies is None else frequencies
    for action, often in zip(node.actions, frequencies, strict=True):
        word = action_word(node.decision.line, action, node.actions)
        share = share_of_hands(often * held) / share_of_hands(held)
        ranges.append(GridAction(action, word, share, often * (held >= _SELDOM)))
    return ranges[::-1]


def range_held(node: Node) -> Floats:
    """By hand: how often the seat played as it has so far, against its most common hand."""
    held = node.held / HAND_CHANCES
    scaled: Floats = held / held.max()
    return scaled


def is_held(node: Node) -> Bools:
    return range_held(node) >= _HARDLY_EVER


def _hand(hand: str, actions: list[GridAction], often: Floats) -> GridHand:
    first, second = np.argsort(-often, kind="stable")[:2]
    also = actions[second].letter.lower().replace(".", "f") if often[second] >= MIXED_FROM else ""
    return GridHand(hand, actions[first].kind, actions[first].letter + also)
