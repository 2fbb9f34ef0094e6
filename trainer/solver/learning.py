"""Rounds of learning, with an exact appraisal now and then. Each game has its own schedule."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from trainer.arrays import Floats
from trainer.solver.game import Appraisal, Game
from trainer.solver.nudges import Nudges
from trainer.solver.regrets import Regrets
from trainer.solver.targets import targets_of, will_do
from trainer.watch import Watch

_LOOKS_GOOD = 0.95
"""Ranges are appraised once rough odds put their exploitability at this part of the target."""
_FEWEST_BETWEEN = 24
"""Rounds between two appraisals."""
_RECENT = 0.6
"""The gains' drift is measured since this part of the rounds."""
_SMALL_TREE, _THOROUGH_ROUNDS = 24, 96
"""With so few decisions rounds are cheap. With raises, gains settle later than exploitability."""
_SATELLITE_ROUNDS = 180
_OTHER_STARTS = (0.1, 0.3, 0.97)
"""How often every hand folds in the first round."""
_ROUNDS_BETWEEN, _RAISE_ROUNDS_BETWEEN = 6, 8
"""Card removal and pots of three are slow to work out, so that is done once in so many rounds."""
# Unless such pots are commoner than this, or it is after this round: the lag may be why the
# ranges have not settled.
_SELDOM, _LAST_HASTY_ROUND = 0.08, 130
_COMMON_POTS = 0.1
"""With tiny stacks a kind of multiway pot can be this common. It is then valued every other round,
or the ranges would chase stale values for ever."""

# An action that isn't the best is dropped from a hand that takes it less often than the first
# figure, or than the second if it loses more than the third, in big blinds' worth.
_TRACE, _COSTLY_TRACE, _COSTLY = 0.01, 0.2, 0.02
_FAINT = 0.002
_UNUSED = 0.005
"""An action with fewer of the hands than this keeps its traces: they are all the range it has."""


def appraisals(
    game: Game, watch: Watch | None, enough: Callable[[Appraisal], bool] | None = None
) -> Iterator[Appraisal]:
    """Of ranges that get better and better."""
    menu, regrets = game.tree.menu, Regrets(game.tree, game.locks)
    rounds = _all_at_once(game, regrets) if menu.is_released else _in_turn(game, regrets)
    targets = targets_of(menu)
    first, recent = targets.appraisals[0], dict[int, Floats]()
    is_thorough = len(game.tree.decisions) <= _SMALL_TREE or (menu.raises and not enough)
    earliest = _THOROUGH_ROUNDS if is_thorough else first
    earliest = _SATELLITE_ROUNDS if _is_satellite(game) else earliest

    def with_drift(appraisal: Appraisal) -> Appraisal:
        drift = np.zeros_like(appraisal.values)
        for gains in recent.values():
            np.maximum(drift, abs(gains - appraisal.gains), out=drift)
        return replace(appraisal, rounds=regrets.rounds, drift=drift)

    for rough in rounds:
        done = regrets.rounds
        if watch:
            watch(done / (done + 2 * first))
        if rough and done > first:
            recent = {at: gains for at, gains in recent.items() if at >= _RECENT * done}
            recent[done] = rough.gains
        looks_good = (
            rough
            and done >= earliest
            and rough.exploitability <= _LOOKS_GOOD * targets.exploitability
            and will_do(with_drift(rough), done)
        )
        if enough and rough and done >= earliest:
            looks_good = enough(with_drift(rough))
        if looks_good or done in targets.appraisals:
            yield with_drift(game.appraise(_tidy(game, regrets.average)))
            earliest = max(earliest, done + _FEWEST_BETWEEN)


def other_equilibria(game: Game, watch: Watch | None) -> list[Floats]:
    """The gains that learning comes to from other starts, where those are apt to differ."""
    found = []
    for folds in _OTHER_STARTS if _is_satellite(game) else ():
        regrets = Regrets(game.tree, game.locks, folds)
        for rough in _in_turn(game, regrets):
            if watch:
                watch(1)
            if rough and regrets.rounds >= _SATELLITE_ROUNDS:
                found.append(rough.gains)
                break
    return found


def _is_satellite(game: Game) -> bool:
    """There so many shoves gain next to nothing that ranges creep, and can end in several ways."""
    menu, prizes = game.tree.menu, game.tree.spot.prizes
    is_plain = not (menu.is_released or menu.raises or game.tree.spot.fgs)
    return is_plain and prizes[0] == prizes[1]


def _all_at_once(game: Game, regrets: Regrets) -> Iterator[None]:
    """As in the release, whose results depend on it: all seats learn together."""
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
        if regrets.rounds in targets_of(game.tree.menu).appraisals:
            removal = game.play(regrets.average).removal


def _in_turn(game: Game, regrets: Regrets) -> Iterator[Appraisal | None]:
    """The even and the odd seats learn in turn, which settles far sooner.

    Whenever the whole tree has been valued, this gives a rough appraisal.
    """
    paths = game.tree.paths
    sides = [np.flatnonzero(paths.seat_of[paths.decision_of] % 2 == side) for side in (0, 1)]
    nudges = [Nudges(game.tree, game.payoffs, side) for side in (0, 1)]
    damping = regrets.pace.of_the_average
    while True:
        average = game.play(regrets.average)
        game.update(average, game.tree.pots)
        values = game.values(average)
        yield game.judge(average, values.copy())
        if game.appraised:
            game.update(average, game.tree.pots)
            values = game.values(average)
        for each in nudges:
            each.start_from(average, game.worth)
        steady, chances = average.frequency * damping, average.terminal_chances
        common = [
            pots
            for pots in game.tree.pots
            if pots.size > 2 and chances[pots.terminals].sum() > _COMMON_POTS
        ]
        for done in range(_RAISE_ROUNDS_BETWEEN if game.tree.menu.raises else _ROUNDS_BETWEEN):
            if done:
                yield None
            for side, edges in enumerate(sides):
                play = game.play(regrets.current * (1 - damping) + steady, average.removal)
                if done % 2 and not side:
                    game.update(play, common)
                nudges[side].follow(play, game.worth)
                play.revalue(values, game.worth, side)
                regrets.learn(values, edges, play.brought_about)
            regrets.end_round()


def _tidy(game: Game, frequency: Floats) -> Floats:
    """Without the traces that early rounds leave of an action that isn't the best."""
    paths, play = game.tree.paths, game.play(frequency)
    if game.tree.menu.is_released:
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
