"""How far a solution can be trusted: each verdict's margin, and what to warn of."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np

from trainer.arrays import Bools, Floats
from trainer.cards.notation import hands_text
from trainer.game.action import Move
from trainer.game.margins import ESTIMATE_MARGIN, MARGIN
from trainer.game.wording import line_text
from trainer.solver.crowding import MOST_CROWDED_OUT
from trainer.solver.game import Appraisal
from trainer.solver.menu import DEEPEST, Menu
from trainer.solver.off_line import Assumed
from trainer.solver.targets import is_settled, targets_of

_ERROR_BY_DRIFT = {False: 2.5, True: 1.5}
"""By whether there are raises. Without, gains creep one way; with them, they swing to and fro."""
_UNSTEADY, _MANY_HANDS = {False: 0.35, True: 1.5}, {False: 0.01, True: 0.25}
"""A decision is unsteady if so many of its hands could flip, by an error of this size or more.
With raises a few often could, and their own margins cover that."""
UNSTEADY = (
    "are unsteady: they turn on hands that the others play at no gain or loss. "
    "They are not asked or graded."
)
_WIDER_MARGIN = 0.15
"""Where pots of four are common, since their odds are up to half a point out. And with raises,
where a range can be made up in many ways that are all but equally good."""
_FULL_POT_MARGIN = 0.3
"""Where an action fills the pot, those behind are made to fold, which they wouldn't always do."""


@dataclass(frozen=True)
class Trust:
    menu: Menu
    """As it was asked for."""
    appraisal: Appraisal
    assumed: Assumed
    others: Sequence[Floats]
    """The gains of any other equilibria that were found."""

    @cached_property
    def estimates(self) -> Bools:
        """By decision: whether a flop may follow it, or it faces a range that was assumed."""
        tree = self.appraisal.play.tree
        flops = [end.has_betting_to_come for pots in tree.pots for end in pots.ends]
        estimates = tree.paths.leads_to(np.array(flops))
        for (seat, before), action in self.assumed:
            line = (*before, Move(seat, action))
            estimates |= [decision.line[: len(line)] == line for decision in tree.decisions]
        return estimates

    @property
    def margins(self) -> Floats:
        """`[decision, hand]`."""
        tree = self.appraisal.play.tree
        least = _WIDER_MARGIN if tree.menu.let_in or tree.menu.raises else MARGIN
        margins = np.where(self.estimates, ESTIMATE_MARGIN, least)
        full = set(tree.full_after)
        for index, (decision, actions) in enumerate(zip(tree.decisions, tree.actions, strict=True)):
            if (*decision.line, Move(decision.seat, actions[-1])) in full:
                margins[index] = _FULL_POT_MARGIN
        margins[self._unsteady | self._is_crowded] = np.inf
        widest: Floats = np.maximum(margins[:, None], self._errors)
        return widest

    @cached_property
    def _errors(self) -> Floats:
        """`[decision, hand]`: how far a longer solve, or another equilibrium, might move a cost.

        Actions that would still be clearly wrong after that don't count.
        """
        paths, gains = self.appraisal.play.tree.paths, self.appraisal.gains
        drift = _ERROR_BY_DRIFT[self.menu.raises] * self.appraisal.drift + np.zeros_like(gains)
        errors = reduce(np.maximum, (abs(other - gains) for other in self.others), drift)
        costs = paths.by_decision(gains, np.maximum)[paths.decision_of] - gains
        errors = np.maximum(errors, paths.by_decision(errors * (costs == 0))[paths.decision_of])
        in_doubt = (costs > 0) & (costs < errors + MARGIN)
        return paths.by_decision(errors * in_doubt, np.maximum)

    @cached_property
    def _unsteady(self) -> Bools:
        """By decision: whether the answers of many hands would not stay put."""
        flips = self._errors > np.maximum(self.appraisal.lead, _UNSTEADY[self.menu.raises])
        share = (flips * self.appraisal.play.holding).sum(axis=1)
        unsteady: Bools = share > _MANY_HANDS[self.menu.raises]
        return unsteady

    @property
    def _is_crowded(self) -> bool:
        return self.appraisal.crowded_out > MOST_CROWDED_OUT[self.menu.raises]

    def warnings(self) -> Iterator[str]:
        appraisal, spot = self.appraisal, self.appraisal.play.tree.spot
        if self._is_crowded:
            yield (
                f"In {appraisal.crowded_out:.1%} of hands here a player is made to fold because "
                "the pot is full. Don't rely on these ranges: nothing at this table is asked or "
                "graded."
            )
        if not is_settled(appraisal):
            yield (
                f"The solver missed its target: a player could still gain "
                f"{appraisal.exploitability:.4f} bb a hand, where it aims for "
                f"{targets_of(self.menu).exploitability:g}. Close answers may be wrong."
            )
        is_common = appraisal.importance > targets_of(self.menu).common
        for index in np.flatnonzero(self._unsteady & is_common)[:3]:
            seat, before = appraisal.play.tree.decisions[index]
            when = (
                f"after {line_text(spot, before, raises=self.menu.raises)}"
                if before
                else "first in"
            )
            yield f"{spot.positions[seat]}'s answers {when} {UNSTEADY}"
        if self.menu.raises and (depth := sorted(spot.stacks)[-2] / spot.big_blind) > DEEPEST + 1:
            yield (
                f"Two players have {depth:.0f} big blinds or more. Between stacks of over "
                f"{DEEPEST}, real play has sizes that this game lacks."
            )
        for (decision, action), hands in self.assumed.items():
            line = line_text(spot, (*decision.line, Move(decision.seat, action)), raises=True)
            yield (
                f"{line}: this is off the equilibrium, where {spot.positions[decision.seat]} "
                f"never does that. The replies assume the range {hands_text(hands)}."
            )
