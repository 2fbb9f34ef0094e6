"""What a solution's gains become when one range changes and nobody adapts."""

import numpy as np

from trainer.arrays import Floats
from trainer.cards.combos import HAND_CHANCES, share_of_hands
from trainer.solver.game import Game
from trainer.solver.solution import Node, Solution


def stretched(node: Node, share: float) -> Floats:
    """The hands that put chips in, at that share of all hands: the worst go, the best others join.

    At the decision's own share this is its own range, even if that is mixed or locked.
    """
    frequency, gain = node.frequencies[1:].sum(axis=0), node.gains[1:].max(axis=0)
    own = share_of_hands(frequency)
    widen = share >= own
    order = np.argsort(-gain if widen else gain, kind="stable")
    room = ((1 - frequency if widen else frequency) * HAND_CHANCES)[order]
    moved = (abs(share - own) - (room.cumsum() - room)).clip(0, room)
    frequency[order] += (moved if widen else -moved) / HAND_CHANCES[order]
    stretched: Floats = frequency.round(9).clip(0, 1)
    return stretched


def gain_if(solution: Solution, node: Node, changed: Node, frequency: Floats) -> Floats:
    """By hand, in prize money: the gains at `node` if `changed` is played with that range."""
    working = solution.working
    tree, ranges = working.play.tree, working.play.frequency.copy()
    ranges[tree.edges[changed.decision]] = 1 - frequency, frequency
    game = Game(tree, working.payoffs, working.locks, folded_cards=not solution.ignore_folded_cards)
    gain: Floats = game.evaluate(ranges).gains[tree.edges[node.decision]][-1].astype(float)
    return gain * working.payoffs.unit
