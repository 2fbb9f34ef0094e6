"""A decision's rule of thumb: its words, its grid, and what it gives up."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from trainer.arrays import Bools, Ints
from trainer.cards.hands import HANDS
from trainer.cards.notation import hands_text
from trainer.game.action import Action
from trainer.game.spot import Spot
from trainer.game.wording import action_word
from trainer.rules.search import best_draft
from trainer.rules.vocabulary import vocabulary
from trainer.solver.solution import Node, Solution
from trainer.spots.action_grid import ActionGrid, is_held
from trainer.text.names import listed

_COMMON = 0.01
# In big blinds' worth.
_MOST_LOST = 0.45
"""By one hand, however wide its margin is."""
_STRAYING = 0.05
"""Charged for an action that the solver doesn't take with the hand."""
_FINE, _FINE_IF_NOT_HELD, _FINE_IF_COSTLY = 0.004, 0.0005, 0.02
"""For each hand that is played wrongly. A hand that never gets to the decision matters less."""


class Clause(NamedTuple):
    action: Action
    word: str
    """Such as `shove`."""
    terms: tuple[str, ...]
    hands: tuple[str, ...]
    """Those of the 169 that it decides, since no earlier clause names them."""


@dataclass(frozen=True, eq=False)
class Rule:
    clauses: tuple[Clause, ...]
    """The last has no terms, and decides the rest."""
    cost: float
    """What it loses a hand at this decision, at the solver's values, in big blinds' worth."""
    choices: Ints
    """By hand, the action's place among the decision's. The exceptions are put right."""
    exceptions: Bools
    """The hands that the clauses play wrongly, where a dozen terms are too few. It is rare."""
    held: Bools
    """The hands that get to the decision."""
    words: tuple[str, ...]
    """For each of the decision's actions."""
    grid: ActionGrid

    def text(self, hand: str | None = None) -> str:
        """Such as "Raise QQ+. Shove any other pair and any ace. Fold the rest."

        With a `hand`, it is right for that hand even if the seat should not hold it here.
        """
        *named, rest = self.clauses
        sentences = [
            f"{clause.word.capitalize()} {listed([_said(t, named[:at]) for t in clause.terms])}."
            for at, clause in enumerate(named)
        ]
        sentences.append(f"{rest.word.capitalize()} {'the rest' if named else 'every hand'}.")
        told = self.exceptions & (self.held | (np.array(HANDS) == hand))
        but = [
            f"{word} {hands_text(hands)}"
            for action, word in enumerate(self.words)
            if (hands := told & (self.choices == action)).any()
        ]
        return " ".join([*sentences, f"But {'; '.join(but)}."] if but else sentences)

    @property
    def cost_text(self) -> str:
        cost = f"{self.cost:.3f}" if self.cost >= 0.0005 else "under 0.001"
        return f"This gives up {cost} bb a hand."

    def told(self, hand: str | None = None) -> str:
        return f"{self.text(hand)} {self.cost_text}"

    def to_json(self) -> dict[str, Any]:
        *named, rest = self.clauses
        return {
            "rules": [
                {"action": action.kind, "range": ", ".join(terms), "hands": list(hands)}
                for action, _, terms, hands in named
            ],
            "otherwise": rest.action.kind,
            "cost": self.cost,
            "text": self.text(),
        }


_found: WeakKeyDictionary[Node, Rule] = WeakKeyDictionary()


def rule_of(spot: Spot, node: Node) -> Rule:
    """It is always advice: for a locked seat, the best that he could do against the replies."""
    if node not in _found:
        _found[node] = _find(spot, node)
    return _found[node]


def common_nodes(solution: Solution) -> list[Node]:
    """The decisions that come up in 1% of hands, or in 1% of those that follow the line."""
    line = solution.menu.line
    after = [node for node in solution.nodes if node.decision.line[: len(line)] == line]
    least = _COMMON * max((node.reach for node in after), default=1)
    return [node for node in solution.nodes if node.reach >= (least if node in after else _COMMON)]


def _find(spot: Spot, node: Node) -> Rule:
    costs = (node.gains.max(axis=0) - node.gains) / spot.blind_worth
    best, is_wrong = costs.argmin(axis=0), costs >= np.minimum(node.margins, _MOST_LOST)
    held, chances = is_held(node), node.held / node.held.sum()
    one_each = np.eye(len(costs))
    # A lock, or a range that was assumed, may hold wrong plays, which a rule must not copy.
    frequencies = node.frequencies * ~is_wrong
    frequencies = frequencies + one_each[:, best] * (1 - frequencies.sum(axis=0))
    fines = is_wrong * np.where(held, _FINE, _FINE_IF_NOT_HELD)
    fines += (costs >= _MOST_LOST) * _FINE_IF_COSTLY
    losses = (costs + _STRAYING * (1 - frequencies)) * chances
    draft = best_draft(losses, fines, frequencies, chances)

    words = tuple(action_word(node.decision.line, each, node.actions) for each in node.actions)
    clauses, left = [], np.ones(169, bool)
    for action, entries in groupby(draft.entries, lambda entry: entry.action):
        terms = sorted(entry.term for entry in entries)
        hands = left & vocabulary().hands[terms].any(axis=0)
        texts = tuple(vocabulary().texts[term] for term in terms)
        clauses.append(Clause(node.actions[action], words[action], texts, _names(hands)))
        left &= ~hands
    clauses.append(Clause(node.actions[draft.otherwise], words[draft.otherwise], (), _names(left)))

    plays = draft.choices, np.arange(169)
    choices = np.where(is_wrong[plays], best, draft.choices)
    grid = ActionGrid.of(node, one_each[:, choices])
    cost = float(costs[plays] @ chances)
    return Rule(tuple(clauses), cost, choices, is_wrong[plays], held, words, grid)


def _names(hands: Bools) -> tuple[str, ...]:
    return tuple(HANDS[hand] for hand in np.flatnonzero(hands))


def _said(term: str, earlier: list[Clause]) -> str:
    """`any ace` is `any other ace` once an earlier clause has taken some."""
    words = vocabulary()
    named = _names(words.hands[words.texts.index(term)] > 0)
    if term.startswith("two ") or not any(hand in each.hands for each in earlier for hand in named):
        return term
    return term.replace("any ", "any other ") if term.startswith("any ") else f"other {term}"
