"""Real actions that the equilibrium never takes, and the ranges that are assumed for them."""

from typing import TypeAlias

import numpy as np

from trainer.arrays import Floats
from trainer.game.action import Action, Decision
from trainer.solver.game import Appraisal

Assumed: TypeAlias = dict[tuple[Decision, Action], Floats]

_NEVER = 0.005
"""An action that fewer of the seat's hands take has no range to speak of."""
_NARROWEST, _NARROWEST_LIMP = 0.05, 0.3
"""The next best hands fill it out to this share. Real limpers play many hands."""
_SELDOM = 0.01
"""How often an assumed range takes its action: the replies see it, and nothing else is upset."""


def assumed_ranges(appraisal: Appraisal) -> Assumed:
    """For each such action in the menu's line: the hands that the seat would play at all."""
    play, tree = appraisal.play, appraisal.play.tree
    assumed = {}
    for turn, (seat, action) in enumerate(tree.menu.line):
        decision = Decision(seat, tree.menu.line[:turn])
        edge, edges = tree.edge_of(decision, action), tree.edges[decision]
        if play.edge_chances[edge] < _NEVER and appraisal.locks.is_free(edge):
            hands = play.frequency[edges.start] < 0.5
            narrowest = _NARROWEST_LIMP if action.to == tree.spot.big_blind else _NARROWEST
            best_first = np.argsort(-appraisal.gains[edges][1:].max(axis=0), kind="stable")
            holding = play.holding[tree.paths.decision_of[edge]][best_first]
            hands[best_first[holding.cumsum() - holding < narrowest]] = True
            before = tree.paths.own_before[edge]
            if before >= 0:
                hands &= play.frequency[before] > _NEVER * play.frequency[before].max()
            assumed[decision, action] = hands.astype(float)
    return assumed


def as_locks(assumed: Assumed) -> Assumed:
    return {choice: hands * _SELDOM for choice, hands in assumed.items()}
