"""All the actions of a decision in one grid of hands, with a letter for each action.

It needs no colour, so the app, the terminal and a web page can all draw the same thing.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from trainer.arrays import Bools, Floats
from trainer.cards.combos import HAND_CHANCES, share_of_hands
from trainer.cards.hands import GRID_RANKS, HANDS
from trainer.game.action import Decision, Kind
from trainer.game.wording import action_word
from trainer.solver.solution import Node, Solution
from trainer.text.figures import percent

LETTERS = {"fold": ".", "check": "X", "limp": "L", "call": "C", "raise": "R", "shove": "S"}
MIXED_FROM = 0.2
"""A hand's second action is shown if it is taken this often."""
_HARDLY_EVER = 0.02
"""A hand that gets to the decision less often than this is left blank."""


class GridAction(NamedTuple):
    kind: Kind
    word: str
    """One of `LETTERS`, such as `limp`."""
    share: float
    """Of the hands that get to the decision."""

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


@dataclass(frozen=True)
class ActionGrid:
    actions: tuple[GridAction, ...]
    """The legend, from the all-in down."""
    hands: tuple[GridHand, ...]
    """In the order of `HANDS`."""

    @classmethod
    def of(cls, node: Node, frequencies: Floats | None = None) -> Self:
        """Of the solver's own frequencies, unless others are given."""
        frequencies = node.frequencies if frequencies is None else frequencies
        held = _held(node)
        actions = [
            GridAction(
                action.kind,
                action_word(node.decision.line, action, node.actions),
                share_of_hands(often * held) / share_of_hands(held),
            )
            for action, often in zip(node.actions, frequencies, strict=True)
        ]
        hands = (
            _hand(hand, actions, often) if weight >= _HARDLY_EVER else GridHand(hand, None, "")
            for hand, weight, often in zip(HANDS, held, frequencies.T, strict=True)
        )
        return cls(tuple(reversed(actions)), tuple(hands))

    @property
    def legend(self) -> str:
        return "  ".join(action.label for action in self.actions)

    @property
    def lines(self) -> list[str]:
        """As plain text, with the ranks along the top and down the side."""
        rows = [("", *GRID_RANKS)]
        for row, rank in enumerate(GRID_RANKS):
            rows.append((rank, *(hand.letters for hand in self.hands[13 * row : 13 * row + 13])))
        return ["".join(text.ljust(3) for text in row).rstrip() for row in rows]


def range_held(solution: Solution, decision: Decision) -> Floats:
    """By hand: how often the seat played as it has so far, against its most common hand."""
    return _held(solution.by_decision[decision])


def is_held(node: Node) -> Bools:
    return _held(node) >= _HARDLY_EVER


def _held(node: Node) -> Floats:
    held = node.held / HAND_CHANCES
    scaled: Floats = held / held.max()
    return scaled


def _hand(hand: str, actions: list[GridAction], often: Floats) -> GridHand:
    first, second = np.argsort(-often, kind="stable")[:2]
    also = actions[second].letter.lower().replace(".", "f") if often[second] >= MIXED_FROM else ""
    return GridHand(hand, actions[first].kind, actions[first].letter + also)
