"""Showdowns of four or more players, worked out from those of two and three.

Each opponent that a hand has beaten makes it likelier to be strong on this board, and so less
likely to lose to the next. If its strength followed a beta distribution, one over the chance of
losing to the next would grow by a fixed step for each one beaten. The tables give that step for
every pair of opponents, and the steps are added. Some hands are far from that distribution, so the
result is then corrected hand by hand, with weights that were fitted to dealt cards.
"""

from functools import cache
from itertools import combinations

import numpy as np

from trainer.arrays import Floats, normalised
from trainer.bundled import DATA
from trainer.cards.combos import HAND_CHANCES
from trainer.showdown.three_way import among_three
from trainer.showdown.two_way import against_one, equities

_BEST_OF_THREE = np.array(
    [
        [np.isin(range(9), outcomes) for outcomes in player]
        for player in (([0], [0, 1, 3, 4]), ([6], [3, 4, 6, 7]), ([2, 5, 8], [1, 2, 4, 5, 7, 8]))
    ],
    np.float32,
)
"""`[player, (alone, or perhaps tied), outcome]`: the outcomes in which he has the best hand."""
_LEAST = 1e-4
FITTED_PLAYERS = (4, 5, 6)
"""Larger pots are corrected as the last of these is."""


@cache
def _corrections() -> Floats:
    """`[players, (alone, or perhaps tied), clue, hand]`: what a clue adds to the log odds."""
    return np.asarray(np.load(DATA / "equity" / "many_way.npy"))


def leads(ranges: Floats, lean: Floats | None = None, size: int | None = None) -> Floats:
    """`[case, player, last, (alone, or perhaps tied), hand]`.

    It is the chance that the player's hand is the best of those up to player `last`, for a `last`
    of 2 or more that is not before him. The arguments are as in `among_three`.
    """
    chances = extrapolated(ranges, lean, size)
    for players in range(FITTED_PLAYERS[0], ranges.shape[1] + 1):
        these = chances[:, :players, players - 1]
        weights = _corrections()[FITTED_PLAYERS.index(min(players, FITTED_PLAYERS[-1]))]
        shift = (clues(these, ranges[:, :players])[:, :, None] * weights).sum(axis=3)
        these /= these + np.maximum(1 - these, 0) * np.exp(-shift)
    return chances


def clues(chances: Floats, ranges: Floats) -> Floats:
    """`[case, player, clue, hand]`: 1, the log of the hand's odds, and the others' tightness."""
    cases, players = ranges.shape[:2]
    chance = chances.mean(axis=2).clip(_LEAST, 1 - _LEAST)
    tightness = 0.5 - (equities(ranges.reshape(-1, 169)) @ HAND_CHANCES).reshape(cases, players, 1)
    others = (tightness.sum(axis=1, keepdims=True) - tightness) / (players - 1)
    return np.stack(np.broadcast_arrays(1, np.log(chance / (1 - chance)), others), axis=2)


def extrapolated(ranges: Floats, lean: Floats | None = None, size: int | None = None) -> Floats:
    """As `leads`, before the correction."""
    cases, players = ranges.shape[:2]
    trios: list[tuple[int, ...]] = list(combinations(range(players), 3))

    def each_of(count: int) -> Floats | None:
        return None if lean is None else lean.repeat(count, axis=0)

    results = normalised(against_one(ranges.reshape(-1, 169), each_of(players)), 1)
    results = results.reshape(cases, players, 3, 169)
    against = results[:, :, :2].cumsum(axis=2).clip(_LEAST, 1 - _LEAST)
    outcomes = among_three(ranges[:, trios].reshape(-1, 3, 169), each_of(len(trios)), size)
    outcomes = np.maximum(outcomes, 1e-12)
    best = (_BEST_OF_THREE @ normalised(outcomes, 2)).reshape(cases, len(trios), 3, 2, 169)

    def against_both(hero: int, one: int, other: int) -> Floats:
        trio = tuple(sorted((hero, one, other)))
        chances: Floats = best[:, trios.index(trio), trio.index(hero)]
        return chances

    def holds(hero: int, beaten: list[int], rival: int) -> Floats:
        """The chance of beating the rival too."""
        alone = 1 / (1 - against[:, rival])
        steps = [
            1 / np.maximum(1 - against_both(hero, each, rival) / against[:, each], _LEAST) - alone
            for each in beaten
        ]
        chance: Floats = 1 - 1 / np.maximum(alone + sum(steps), 1)
        return chance

    chances = np.zeros((cases, players, players, 2, 169), np.float32)
    for hero in range(players):
        first, second, *rest = (other for other in range(players) if other != hero)
        chances[:, hero, 2] = lead = against_both(hero, first, second)
        for last, rival in enumerate(rest, 3):
            beaten = [other for other in range(rival) if other != hero]
            chances[:, hero, last] = lead = lead * holds(hero, beaten, rival)
    for last in range(3, players):
        # Somebody must win, which takes out most of what the steps miss.
        these = chances[:, : last + 1, last]
        total = (these.mean(axis=2) * ranges[:, : last + 1]).sum(axis=(1, 2))
        these /= total[:, None, None, None]
    return chances
