"""When ranges are good enough. Figures are in big blinds' worth."""

import math
from typing import NamedTuple

from trainer.solver.game import Appraisal
from trainer.solver.menu import Menu


class Targets(NamedTuple):
    exploitability: float
    hand: float
    """The most that one hand may give up at a decision that isn't rare."""
    drift: float
    """The most that a close hand's gain may have moved in the later rounds."""
    common: float
    """That holds at the decisions that come up this often."""
    appraisals: tuple[int, ...]
    """After how many rounds there is always one. The first measures what rough odds miss."""
    patience: int
    """Rounds after which the target for exploitability alone will do."""


_RAISES = Targets(0.002, 0.5, 0.8, 0.03, (40, 200, 320, 480, 720), patience=200)
_ALL_IN_OR_FOLD = Targets(0.0005, 0.1, 0.15, 0.01, (18, 300, 450, 900), patience=450)
_RELEASED = Targets(
    0.0005, 0.04, math.inf, 0.01, (20, 80, 130, 200, 300, 450, 700, 1000, 1500, 2200), patience=450
)


def targets_of(menu: Menu) -> Targets:
    if menu.raises:
        return _RAISES
    return _RELEASED if menu.is_released else _ALL_IN_OR_FOLD


def shortfall(appraisal: Appraisal) -> float:
    """At most 1 once all the targets are met."""
    targets = targets_of(appraisal.play.tree.menu)
    drift = (appraisal.hand_drift * appraisal.is_close)[appraisal.importance > targets.common]
    return max(
        appraisal.exploitability / targets.exploitability,
        appraisal.worst_hand / targets.hand,
        float(drift.max(initial=0)) / targets.drift,
    )


def is_settled(appraisal: Appraisal) -> bool:
    return appraisal.exploitability <= targets_of(appraisal.play.tree.menu).exploitability


def is_last(appraisal: Appraisal) -> bool:
    return appraisal.rounds >= targets_of(appraisal.play.tree.menu).appraisals[-1]


def will_do(appraisal: Appraisal, rounds: int) -> bool:
    is_late = rounds >= targets_of(appraisal.play.tree.menu).patience
    return shortfall(appraisal) <= 1 or (is_late and is_settled(appraisal))
