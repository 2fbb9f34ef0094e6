"""A spot solved under several models, so that they can be compared."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Literal, NamedTuple, TypeAlias

from trainer.arrays import Floats
from trainer.cards.combos import share_of_hands
from trainer.cards.hands import HANDS
from trainer.game.action import Decision, Kind
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.solver.menu import Menu
from trainer.solver.solution import Node, Solution
from trainer.study.actions import action_ranges
from trainer.watch import Watch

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
    def baseline(self) -> Model:
        """What the difference is taken from."""
        return "plain" if self.spot.fgs else "chips"

    @property
    def rival(self) -> Model:
        """The model whose other answers are marked."""
        return "plain" if self.spot.fgs else "classic"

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
            other = self.figures(self.baseline, decision, edge, kind)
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
        gain, taken = (
            node.gains[index] / unit,
            action_ranges(self.solutions[model], node)[-1 - index],
        )
        if not edge:
            return Figures(taken.frequency, gain, taken.share)
        frequency = taken.frequency * (gain >= edge)
        return Figures(frequency, gain, share_of_hands(frequency))

    def disputed(self, decision: Decision) -> list[str] | None:
        """The hands to which the rival model gives the other answer."""
        ours, rival = self.figures("icm", decision), self.figures(self.rival, decision)
        if ours is None or rival is None:
            return None
        differ = ((ours.gain > 0) != (rival.gain > 0)) & (abs(ours.gain - rival.gain) > NOISE)
        return [hand for hand, differs in zip(HANDS, differ, strict=True) if differs]


def analyse(analysis: Analysis, watch: Watch) -> Iterator[Analysis]:
    """Solve the models that are missing, and yield after each."""
    spot = analysis.spot
    # How long each takes, in plain solves, for the progress bar.
    work: dict[Model, int] = {"icm": 1, "chips": 1, "classic": 1}
    if analysis.menu.raises:
        work = {"icm": 1, "chips": 1}
    if spot.fgs:
        # The quick ones come first, so that there is something to read meanwhile.
        work = {"plain": 1, "chips": 1, "icm": 18}
    spots = {"chips": spot.in_chips(), "plain": replace(spot, fgs=0)}
    for model, end in zip(work, accumulate(work.values()), strict=True):
        if model in analysis.solutions:
            continue

        def progress(done: float, size: int = work[model], end: int = end) -> None:
            watch((end - size * (1 - done)) / sum(work.values()))

        solution = solve(
            spots.get(model, spot),
            analysis.game,
            ignore_folded_cards=model == "classic",
            respond=analysis.respond,
            watch=progress,
        )
        analysis = replace(analysis, solutions={**analysis.solutions, model: solution})
        yield analysis
