"""The Nash equilibrium of a spot: learn ranges, and check them until they are good enough."""

from collections.abc import Iterator
from functools import cache, partial

import numpy as np

from trainer.arrays import Floats
from trainer.game.spot import Spot
from trainer.solver.future import valuation_of
from trainer.solver.game import Appraisal, Game
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.solver.payoffs import Payoffs
from trainer.solver.reads import locks_of
from trainer.solver.regrets import Regrets
from trainer.solver.solution import Solution
from trainer.solver.tree import Tree
from trainer.watch import Watch

# Good enough, in big blinds' worth: what a seat gains by deviating, and what one hand gives up.
TARGET = 0.0005
HAND_TARGET = 0.04
_PATIENCE = 450
"""Rounds after which the first target alone will do."""

_FIRST_CHECK = 20
"""Only measures what rough odds miss."""
_CHECKS = (80, 130, 200, 300, 450, 700, 1000, 1500, 2200)
# Card removal and pots of three are slow to work out. While such pots are this rare, once in so
# many rounds will do, unless the lag seems to keep the ranges from settling.
_SELDOM, _ROUNDS_BETWEEN, _LAST_HASTY_CHECK = 0.08, 6, 130


def _tidy(game: Game, frequency: Floats, values: Floats) -> Floats:
    """Without the traces that early rounds leave of an action that isn't the best."""
    paths = game.tree.paths
    loss = paths.by_decision(values, np.maximum)[paths.decision_of] - values
    trace = np.where(loss > HAND_TARGET / 2, 0.2, 0.01)
    kept = np.where((loss > 0) & (frequency < trace), 0, frequency.astype(float))
    return game.locks.obeyed(game.locks.shares(kept)).round(12)


def _checks(game: Game, watch: Watch | None) -> Iterator[Appraisal]:
    regrets = Regrets(game.tree.paths, game.locks)
    two_way = [pots for pots in game.tree.pots if pots.size == 2]
    multiway = [pots for pots in game.tree.pots if pots.size > 2]
    average = game.play(regrets.average)
    game.update(average, game.tree.pots)
    careful = False
    for rounds in (_FIRST_CHECK, *_CHECKS):
        while regrets.rounds < rounds:
            if watch:
                watch(regrets.rounds / (regrets.rounds + _FIRST_CHECK))
            if regrets.rounds % _ROUNDS_BETWEEN == _ROUNDS_BETWEEN // 2:
                average = game.play(regrets.average)
                game.update(average, multiway)
                chances = average.terminal_chances
                careful = sum(chances[pots.terminals].sum() for pots in multiway) > _SELDOM
                careful |= rounds > _LAST_HASTY_CHECK
            play = game.play(regrets.current, None if careful else average.removal)
            game.update(play, two_way + multiway if careful else two_way)
            regrets.learn(game.values(play))
        average = game.play(regrets.average)
        game.update(average, two_way)
        check = game.appraise(_tidy(game, regrets.average, game.values(average)))
        if rounds > _FIRST_CHECK:
            yield check


def _shortfall(check: Appraisal) -> float:
    return max(check.exploitability / TARGET, check.worst_hand / HAND_TARGET)


def solve(
    spot: Spot,
    menu: Menu = ALL_IN_OR_FOLD,
    *,
    ignore_folded_cards: bool = False,
    respond: int | None = None,
    watch: Watch | None = None,
) -> Solution:
    """Every seat's range at every decision, and each hand's gain.

    The seats that aren't locked find a new equilibrium around those that are. With `respond`,
    only that seat adapts.
    """
    # Once it has freed a block this large, glibc keeps smaller ones rather than map each afresh.
    np.empty(30_000_000, np.int8)
    tree = Tree(spot, menu)
    unlocked = partial(solve, ignore_folded_cards=ignore_folded_cards, watch=watch, menu=menu)
    locks = locks_of(tree, respond, cache(unlocked))
    payoffs = Payoffs(tree, valuation_of(spot, watch), spot.blind_worth)
    checks = _checks(Game(tree, payoffs, locks, folded_cards=not ignore_folded_cards), watch)
    best = next(checks)
    for rounds in _CHECKS[:-1]:
        if _shortfall(best) <= 1 or (rounds >= _PATIENCE and best.exploitability <= TARGET):
            break
        best = min(best, next(checks), key=_shortfall)
    return Solution.of(best)
