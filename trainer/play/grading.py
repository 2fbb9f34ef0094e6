"""Which of a game's decisions are graded, which count for the rating, and which aren't asked."""

import math

from trainer.cards.combos import share_of_hands
from trainer.cards.hands import HAND_INDEX
from trainer.cards.ranges import Range
from trainer.solver.menu import DEEPEST
from trainer.solver.solution import Node
from trainer.solver.what_if import stretched
from trainer.training.dealing.asking import CLEAR
from trainer.training.dealing.filters import depth_of
from trainer.training.question import Question

_TEMPTING = 0.05
"""The share of hands, just outside a range, that a player might think were in it."""
_NEVER_HOPELESS = "45%"


def is_gradable(question: Question) -> bool:
    """As in a review: not where the solver distrusts its answer, nor with raises when too deep."""
    too_deep = question.raises and depth_of(question) > DEEPEST
    return question.is_graded and not too_deep


def is_easy(question: Question, node: Node) -> bool:
    """Most hands that are dealt are easy, and getting them right says nothing of a player."""
    if min(question.mistakes_bb, default=math.inf) > CLEAR:
        return True
    return "fold" in question.right_responses and not _is_within(question, node, _TEMPTING)


def is_hopeless(question: Question, node: Node) -> bool:
    """A weak hand that is well outside the range, so that it may be folded for the player."""
    is_weak = not Range.parse(_NEVER_HOPELESS).by_hand[HAND_INDEX[question.hand]]
    return question.answer == "fold" and is_weak and not _is_within(question, node, 2 * _TEMPTING)


def _is_within(question: Question, node: Node, more: float) -> bool:
    """Whether the hand would be played by a range that held so many more of all hands."""
    wider = stretched(node, share_of_hands(1 - node.frequencies[0]) + more)
    return bool(wider[HAND_INDEX[question.hand]])
