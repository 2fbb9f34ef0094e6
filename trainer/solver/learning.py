"""Rounds of learning, with an exact appraisal now and then. Each game has its own schedule."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from trainer.arrays import Floats
from trainer.solver.game import Appraisal, Game
from trainer.solver.nudges import Nudges
from trainer.solver.regrets import Regrets
from trainer.solver.targets import shortfall
from trainer.watch import Watch

# After how many rounds there is always one. The first is there to measure what rough odds miss.
_AT_ONCE_APPRAISALS = (20, 80, 130, 200, 300, 450, 700, 1000, 1500, 2200)
_IN_TURN_APPRAISALS = (36, 210, 450, 600)
_FEWEST_BETWEEN = 18
"""Rounds between two appraisals, however good the ranges look by rough odds."""
_LOOKS_GOOD = 0.9
_ROUNDS_BETWEEN = 6
"""Card removal and pots of three are slow to work out, so that is done once in so many rounds."""
# Unless such pots are commoner than this, or it is after this round: the lag may be why the
# ranges have not settled.
_SELDOM, _LAST_HASTY_ROUND = 0.08, 130
_OF_THE_AVERAGE = np.float32(0.3)
"""Mixed into each round's play: it damps the swings, and an action out of favour keeps a range."""

# An action that isn't the best is dropped from a hand that takes it less often than the first
# figure, or than the second if it loses more than the third, in big blinds' worth.
_TRACE, _COSTLY_TRACE, _COSTLY = 0.01, 0.2, 0.02
_FAINT = 0.002
_UNUSED = 0.005
"""An action with fewer of the hands than this keeps its traces: they are all the range it has."""


def appraisals(game: Game, watch: Watch | None) -> Iterator[Appraisal]:
    """Of ranges that get better and better."""
    in_turn = game.tree.menu.learns_in_turn
    regrets = Regrets(game.tree, game.locks)
    rounds = _in_turn(game, regrets) if in_turn else _all_at_once(game, regrets)
    always = _IN_TURN_APPRAISALS if in_turn else _AT_ONCE_APPRAISALS
    earliest = always[0]
    for guess in rounds:
        if watch:
            watch(regrets.rounds / (regrets.rounds + always[0]))
        looks_good = guess and regrets.rounds >= earliest and shortfall(guess()) <= _LOOKS_GOOD
        if looks_good or regrets.rounds in always:
            yield game.appraise(_tidy(game, regrets.average), regrets.rounds)
            earliest = regrets.rounds + _FEWEST_BETWEEN
        if regrets.rounds == always[-1]:
            return


def _all_at_once(game: Game, regrets: Regrets) -> Iterator[None]:
    """Where each seat acts once, all can learn together, and a rare decision as much as any."""
    two_way = [pots for pots in game.tree.pots if pots.size == 2]
    multiway = [pots for pots in game.tree.pots if pots.size > 2]
    average = game.play(regrets.average)
    game.update(average, game.tree.pots)
    removal, careful = average.removal, False
    while True:
        if regrets.rounds % _ROUNDS_BETWEEN == _ROUNDS_BETWEEN // 2:
            average = game.play(regrets.average)
            game.update(average, multiway)
            chances, removal = average.terminal_chances, average.removal
            careful = sum(chances[pots.terminals].sum() for pots in multiway) > _SELDOM
            careful |= regrets.rounds >= _LAST_HASTY_ROUND
        play = game.play(regrets.current, None if careful else removal)
        game.update(play, two_way + multiway if careful else two_way)
        regrets.learn(game.values(play))
        regrets.end_round()
        yield
        if regrets.rounds in _AT_ONCE_APPRAISALS:
            removal = game.play(regrets.average).removal


def _in_turn(game: Game, regrets: Regrets) -> Iterator[Callable[[], Appraisal] | None]:
    """With raises that would never settle. The even and the odd seats learn in turn instead.

    A decision learns as much as the other seats' play makes it come up, as in plain CFR. Whenever
    the whole tree has been valued, this offers a rough appraisal.
    """
    paths = game.tree.paths
    sides = [np.flatnonzero(paths.seat_of[paths.decision_of] % 2 == side) for side in (0, 1)]
    nudges = [Nudges(game.tree, game.payoffs, side) for side in (0, 1)]
    while True:
        average = game.play(regrets.average)
        game.update(average, game.tree.pots)
        values = game.values(average)
        yield partial(game.judge, average, values)
        if game.appraised:
            game.update(average, game.tree.pots)
            values = game.values(average)
        for each in nudges:
            each.start_from(average, game.worth)
        steady = average.frequency * _OF_THE_AVERAGE
        for done in range(_ROUNDS_BETWEEN):
            if done:
                yield None
            for side, edges in enumerate(sides):
                play = game.play(regrets.current * (1 - _OF_THE_AVERAGE) + steady, average.removal)
                nudges[side].follow(play, game.worth)
                play.revalue(values, game.worth, side)
                regrets.learn(values, edges, play.brought_about)
            regrets.end_round()


def _tidy(game: Game, frequency: Floats) -> Floats:
    """Without the traces that early rounds leave of an action that isn't the best."""
    paths, play = game.tree.paths, game.play(frequency)
    if not game.tree.menu.learns_in_turn:
        game.update(play, [pots for pots in game.tree.pots if pots.size == 2])
    values = game.values(play)
    loss = paths.by_decision(values, np.maximum)[paths.decision_of] - values
    if game.tree.menu.raises:
        # Here a rare bluff or trap holds the equilibrium together, so only the faintest go.
        used = play.edge_chances[:, None] > _UNUSED
        dropped = (loss > _COSTLY) & (frequency < _FAINT) & used[:-1]
        kept = np.where(dropped, 0, frequency.astype(float))
        # A hand that doesn't get to a decision has learnt little there, and simply does its best.
        for edges in paths.turns[1:]:
            absent = dropped[paths.own_before[edges]]
            kept[edges] = np.where(absent, loss[edges] == 0, kept[edges])
            dropped[edges] |= absent
    else:
        dropped = (loss > 0) & (frequency < np.where(loss > _COSTLY, _COSTLY_TRACE, _TRACE))
        kept = np.where(dropped, 0, frequency.astype(float))
    return game.locks.obeyed(game.locks.shares(kept)).round(12)
