"""The ranges that can be locked from a decision in the study room."""

from typing import NamedTuple

import numpy as np

from trainer.arrays import Floats
from trainer.game.action import Decision, Kind, turns
from trainer.game.wording import action_word, line_text
from trainer.study.room import Study


class Lockable(NamedTuple):
    title: str
    """Such as `CO raises`."""
    decision: Decision
    kind: Kind | None
    """None for all the hands that play on."""
    hands: Floats
    """The range as it is now: solved, assumed, or empty until then."""


def lockables(study: Study) -> list[Lockable]:
    """The seat's own actions and, with raises, those that he faces. The likeliest comes first."""
    spot, here, solution = study.spot, study.decision, study.analysis.solutions.get("icm")

    def hands(decision: Decision, kind: Kind) -> Floats:
        figures = study.analysis.figures("icm", decision, study.edge, kind)
        return figures.frequency if figures else np.zeros(169)

    name = spot.positions[here.seat]
    bets = [action for action in reversed(study.actions) if action.adds_chips]
    playing = np.minimum(1, np.sum([hands(here, action.kind) for action in bets], axis=0))
    own = [Lockable(f"{name} plays on, in any way", here, None, playing)]
    if not study.menu.raises:
        return own
    for action in bets:
        title = f"{name} {action_word(here.line, action, study.actions)}s"
        place = 0 if action == study.action else len(own) - 1
        own.insert(place, Lockable(title, here, action.kind, hands(here, action.kind)))
    for before, action in turns(here.line):
        if before in study.decisions:
            assumed = solution.guessed.get((before, action)) if solution else None
            title = line_text(spot, here.line[: len(before.line) + 1]).rpartition(", ")[2]
            now = hands(before, action.kind) if assumed is None else assumed
            is_a_guess = assumed is not None or spot.lock_on(before) is not None
            place = 0 if is_a_guess and before.seat != here.seat else len(own)
            own.insert(place, Lockable(f"Earlier: {title}", before, action.kind, now))
    return own
