"""A spot solved under several models, so that they can be compared."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from trainer.arrays import Floats
from trainer.cards.combos import share_of_hands
from trainer.cards.hands import HANDS
from trainer.game.action import Decision, Kind
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.solver.menu import Menu
from trainer.solver.solution import Node, Solution
from trainer.spots.action_grid import action_ranges
from trainer.watch import Watch, watch_stage

Model: TypeAlias = Literal["icm", "chips", "classic", "plain", "difference"]
"""`icm` is the spot's own model, and `plain` is that without its future hands."""

NOISE = 0.005
"""Models whose gains are this close, in big blinds' worth, agree."""


class Figures(NamedTuple):
    """One action, by hand. Gains are in big blinds' worth, so that money and chips compare."""

    frequency: Floats
    gain: Floats
    share: float
    """Of the hands that get to the decision."""


@dataclass(frozen=True, eq=False)
class Analysis:
    """The models that have been solved so far."""

    spot: Spot
    menu: Menu
    respond: int | None
    solutions: Mapping[Model, Solution] = field(default_factory=dict)

    @property
    def game(self) -> Menu:
        """The menu, with any room that the solver has made in full pots."""
        own = self.solutions.get("icm")
        return own.working.play.tree.menu if own else self.menu

    def node(self, model: Model, decision: Decision) -> Node | None:
        solution = self.solutions.get(model)
        return solution.by_decision.get(decision) if solution else None

    def figures(
        self, model: Model, decision: Decision, edge: float = 0, kind: Kind = "all-in"
    ) -> Figures | None:
        """With an edge, hands that gain less are left out of the range."""
        if model == "difference":
            ours = self.figures("icm", decision, edge, kind)
            other = self.figures("plain" if self.spot.fgs else "chips", decision, edge, kind)
            if ours is None or other is None:
                return None
            return Figures(
                ours.frequency - other.frequency, ours.gain - other.gain, ours.share - other.share
            )
        node = self.node(model, decision)
        if node is None:
            return None
        index = [action.kind for action in node.actions].index(kind)
        unit = self.spot.big_blind if model == "chips" else self.spot.blind_worth
        gain, taken = node.gains[index] / unit, action_ranges(node)[-1 - index]
        if not edge:
            return Figures(taken.frequency, gain, taken.share)
        frequency = taken.frequency * (gain >= edge)
        return Figures(frequency, gain, share_of_hands(frequency))

    def disputed(self, decision: Decision) -> list[str] | None:
        """The hands that get the other answer from the classic model, or without future hands."""
        ours = self.figures("icm", decision)
        rival = self.figures("plain" if self.spot.fgs else "classic", decision)
        if ours is None or rival is None:
            return None
        differ = ((ours.gain > 0) != (rival.gain > 0)) & (abs(ours.gain - rival.gain) > NOISE)
        return [hand for hand, differs in zip(HANDS, differ, strict=True) if differs]


def analyse(analysis: Analysis, watch: Watch) -> Iterator[Analysis]:
    """Solve the models that are missing, and yield after each."""
    spot = analysis.spot
    # How far the progress bar has come when each is solved.
    ends: dict[Model, float] = {"icm": 1 / 3, "chips": 2 / 3, "classic": 1}
    if analysis.menu.raises:
        ends = {"icm": 0.5, "chips": 1}
    if spot.fgs:
        # The quick ones come first, so that there is something to read meanwhile.
        ends = {"plain": 0.05, "chips": 0.1, "icm": 1}
    spots = {"chips": spot.in_chips(), "plain": replace(spot, fgs=0)}
    for model, stage in zip(ends, pairwise([0, *ends.values()]), strict=True):
        if model in analysis.solutions:
            continue
        solution = solve(
            spots.get(model, spot),
            analysis.game,
            ignore_folded_cards=model == "classic",
            respond=analysis.respond,
            watch=watch_stage(watch, *stage),
        )
        analysis = replace(analysis, solutions={**analysis.solutions, model: solution})
        yield analysis
