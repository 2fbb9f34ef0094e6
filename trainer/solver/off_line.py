"""Real actions that the equilibrium never takes, and the ranges that are assumed for them."""

from typing import TypeAlias

import numpy as np

from trainer.arrays import Bools, Floats
from trainer.game.action import Action, Decision
from trainer.solver.game import Appraisal

Assumed: TypeAlias = dict[tuple[Decision, Action], Floats]

_NEVER = 0.005
"""An action that fewer of the seat's hands take has no range to speak of."""
_NARROWEST, _NARROWEST_LIMP = 0.05, 0.3
"""The next best hands fill it out to this share. Real limpers play many hands."""
_RAISED_LIMPS = 0.5
"""A player who raises first in does so with this part of the hands that we would limp."""
_SELDOM = 0.01
"""How often an assumed range takes its action: the replies see it, and nothing else is upset."""


def assumed_ranges(appraisal: Appraisal) -> Assumed:
    """For each such action in the menu's line."""
    play, tree = appraisal.play, appraisal.play.tree
    assumed = {}
    for turn, (seat, action) in enumerate(tree.menu.line):
        decision = Decision(seat, tree.menu.line[:turn])
        edge = tree.edge_of(decision, action)
        if play.edge_chances[edge] < _NEVER and appraisal.locks.is_free(edge):
            hands = _likely_hands(appraisal, decision, action)
            before = tree.paths.own_before[edge]
            if before >= 0:
                hands &= play.frequency[before] > _NEVER * play.frequency[before].max()
            assumed[decision, action] = hands.astype(float)
    return assumed


def _likely_hands(appraisal: Appraisal, decision: Decision, action: Action) -> Bools:
    """Those that the seat plays at least as strongly, filled out with its best."""
    play, tree = appraisal.play, appraisal.play.tree
    edges = tree.edges[decision]
    index = tree.paths.decision_of[edges.start]
    holding, frequency = play.holding[index], play.frequency[edges]
    played = 1 - frequency[0]
    share = _NARROWEST_LIMP if action.to == tree.spot.big_blind else _NARROWEST
    if action.kind != "call" and tree.actions[index][1].kind == "call":
        played -= frequency[1]
        is_open = action.kind == "raise" and not decision.line
        limps = _RAISED_LIMPS * frequency[1] if is_open else 0
        share = max(share, float(holding @ (played + limps)))
    hands: Bools = played > 0.5
    best_first = np.argsort(-appraisal.gains[edges][1:].max(axis=0), kind="stable")
    hands[best_first[holding[best_first].cumsum() - holding[best_first] < share]] = True
    return hands


def as_locks(assumed: Assumed) -> Assumed:
    return {choice: hands * _SELDOM for choice, hands in assumed.items()}
