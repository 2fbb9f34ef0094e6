"""Rounds of learning, with an exact appraisal now and then. Each game has its own schedule."""

from collections.abc import Iterator

import numpy as np

from trainer.arrays import Floats
from trainer.solver.game import Appraisal, Game
from trainer.solver.regrets import Regrets
from trainer.watch import Watch

# After how many rounds. The first is there to measure what rough odds miss.
_ALL_IN_APPRAISALS = (20, 80, 130, 200, 300, 450, 700, 1000, 1500, 2200)
_RAISE_APPRAISALS = (30, 100, 135, 180, 250, 350, 450, 600)
_ROUNDS_BETWEEN = 6
"""Card removal and pots of three are slow to work out, so that is done once in so many rounds."""
# Unless such pots are commoner than this, or it is after this round: the lag may be why the
# ranges have not settled.
_SELDOM, _LAST_HASTY_ROUND = 0.08, 130
_OF_THE_AVERAGE = np.float32(0.01)
"""Mixed into each round's play, so that an action that is out of favour keeps a sensible range."""

# An action that isn't the best is dropped from a hand that takes it less often than the first
# figure, or than the second if it loses more than the third, in big blinds' worth.
_TRACE, _COSTLY_TRACE, _COSTLY = 0.01, 0.2, 0.02
_FAINT = 0.002
_UNUSED = 0.005
"""An action with fewer of the hands than this keeps its traces: they are all the range it has."""


def appraisals(game: Game, watch: Watch | None) -> Iterator[Appraisal]:
    """Of ranges that get better and better."""
    raises = game.tree.menu.raises
    regrets = Regrets(game.tree, game.locks)
    game.update(game.play(regrets.average), game.tree.pots)
    rounds = _in_turn(game, regrets) if raises else _all_at_once(game, regrets)
    for last in _RAISE_APPRAISALS if raises else _ALL_IN_APPRAISALS:
        while regrets.rounds < last:
            if watch:
                watch(regrets.rounds / (regrets.rounds + 20))
            next(rounds)
        yield game.appraise(_tidy(game, regrets.average), regrets.rounds)


def _all_at_once(game: Game, regrets: Regrets) -> Iterator[None]:
    """Where each seat acts once, all can learn together, and a rare decision as much as any."""
    two_way = [pots for pots in game.tree.pots if pots.size == 2]
    multiway = [pots for pots in game.tree.pots if pots.size > 2]
    removal, careful = game.play(regrets.average).removal, False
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
        if regrets.rounds in _ALL_IN_APPRAISALS:
            removal = game.play(regrets.average).removal


def _in_turn(game: Game, regrets: Regrets) -> Iterator[None]:
    """With raises that would never settle. The even and the odd seats learn in turn instead.

    A decision learns as much as the other seats' play makes it come up, as in plain CFR.
    """
    paths = game.tree.paths
    two_way = [pots for pots in game.tree.pots if pots.size == 2]
    multiway = [pots for pots in game.tree.pots if pots.size > 2]
    sides = [np.flatnonzero(paths.seat_of[paths.decision_of] % 2 == side) for side in (0, 1)]
    removal, between = game.play(regrets.average).removal, _ROUNDS_BETWEEN
    while True:
        average = regrets.average
        if regrets.rounds % between == between // 2:
            settled = game.play(average)
            game.update(settled, multiway)
            removal = settled.removal
            between = _ROUNDS_BETWEEN if regrets.rounds < _LAST_HASTY_ROUND else 3
        for edges in sides:
            play = game.play(
                regrets.current + _OF_THE_AVERAGE * (average - regrets.current), removal
            )
            game.update(play, two_way)
            regrets.learn(game.values(play), edges, play.brought_about)
        regrets.end_round()
        yield


def _tidy(game: Game, frequency: Floats) -> Floats:
    """Without the traces that early rounds leave of an action that isn't the best."""
    paths, play = game.tree.paths, game.play(frequency)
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
