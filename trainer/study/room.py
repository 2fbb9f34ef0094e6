"""The study room: a spot, a place in its tree, locks, and three solutions to compare."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import accumulate
from typing import Literal, NamedTuple, TypeAlias

from trainer.arrays import Floats
from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.errors import InputError
from trainer.game.action import Action, Decision, Kind
from trainer.game.betting import Betting
from trainer.game.locks import Lock, Opponent
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.solver.solution import Node
from trainer.solver.tree import decisions_of
from trainer.spots.opponents import lock_text
from trainer.study.editing import edited
from trainer.study.walk import decisions_before, nearest, next_decision
from trainer.watch import Watch

Model: TypeAlias = Literal["icm", "chips", "classic", "plain", "difference"]
"""`icm` is the spot's own model, and `plain` is that without its future hands."""
SeatState: TypeAlias = Kind | Literal["to act", "stays"]
"""A seat stays when it is in the pot without having had a choice."""

EXAMPLE = Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20))
EDGES = (0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.75, 1, 1.5, 2, 3)
"""The least gains, in big blinds' worth, at which a range can be cut."""
NOISE = 0.005
"""Models whose gains are this close, in big blinds' worth, agree."""


class Figures(NamedTuple):
    """By hand. Gains are in big blinds' worth, so that prize money and chips compare."""

    frequency: Floats
    gain: Floats


@dataclass(frozen=True, eq=False)
class Analysis:
    """The models that have been solved so far."""

    spot: Spot
    menu: Menu
    respond: int | None
    nodes: Mapping[Model, Mapping[Decision, Node]] = field(default_factory=dict)

    @property
    def baseline(self) -> Model:
        """What the difference is taken from."""
        return "plain" if self.spot.fgs else "chips"

    @property
    def rival(self) -> Model:
        """The model whose other answers are marked."""
        return "plain" if self.spot.fgs else "classic"

    def figures(self, model: Model, decision: Decision, edge: float = 0) -> Figures | None:
        """With an edge, hands that gain less are left out of the range."""
        if model == "difference":
            ours = self.figures("icm", decision, edge)
            other = self.figures(self.baseline, decision, edge)
            if ours is None or other is None:
                return None
            return Figures(ours.frequency - other.frequency, ours.gain - other.gain)
        node = self.nodes.get(model, {}).get(decision)
        if node is None:
            return None
        gain = node.gain / (self.spot.big_blind if model == "chips" else self.spot.blind_worth)
        return Figures(node.frequency * (gain >= edge) if edge else node.frequency, gain)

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
    if spot.fgs:
        # The quick ones come first, so that there is something to read meanwhile.
        work = {"plain": 1, "chips": 1, "icm": 18}
    spots = {"chips": spot.in_chips(), "plain": replace(spot, fgs=0)}
    for model, end in zip(work, accumulate(work.values()), strict=True):
        if model in analysis.nodes:
            continue

        def progress(done: float, size: int = work[model], end: int = end) -> None:
            watch((end - size * (1 - done)) / sum(work.values()))

        solution = solve(
            spots.get(model, spot),
            analysis.menu,
            ignore_folded_cards=model == "classic",
            respond=analysis.respond,
            watch=progress,
        )
        analysis = replace(analysis, nodes={**analysis.nodes, model: solution.by_decision})
        yield analysis


class Study:
    def __init__(
        self,
        spot: Spot | None = None,
        decision: Decision | None = None,
        hand: str | None = None,
        menu: Menu = ALL_IN_OR_FOLD,
    ) -> None:
        self.menu = menu
        self.hand = hand or "AJo"
        self.lens: Model = "icm"
        self.shows_gain = False
        self.edge: float = 0
        self.best_response = False
        self.decision = decision or Decision(0)
        self.spot = spot or EXAMPLE
        self.open(self.spot)

    def open(self, spot: Spot) -> None:
        """Stay on the same position's decision, or the nearest that the spot has."""
        decisions = decisions_of(spot, self.menu)
        for lock in spot.locks:
            if not any(map(lock.covers, decisions)):
                position = spot.positions[lock.seat]
                raise InputError(f"{position} has no such decision to lock", "lock")
        self.decisions = sorted(decisions, key=lambda each: (len(each.line), each.line, each.seat))
        self.decision = nearest(self.decisions, self.decision, spot.seats - self.spot.seats)
        self.spot = spot
        self.lens = self.lens if self.lens in self.lenses else "icm"
        self._analyses: dict[int | None, Analysis] = {}

    def edit(self, before: Spot, typed: Mapping[str, str]) -> list[str]:
        """Retype the spot as it was `before`, so half-typed text costs no lock. Names any lost."""
        spot, dropped = edited(before, typed)
        if spot != self.spot:
            self.open(spot)
        return [lock_text(before, lock) for lock in dropped]

    @property
    def betting(self) -> Betting:
        return Betting.at(self.spot, self.decision)

    @property
    def actions(self) -> tuple[Action, ...]:
        """The tree can be walked before it is solved, so there may be no node to ask yet."""
        node = self.analysis.nodes.get("icm", {}).get(self.decision)
        return node.actions if node else self.menu.actions(self.betting)

    @property
    def respond(self) -> int | None:
        """The only seat that adapts to the locks, if the others don't."""
        return self.decision.seat if self.best_response and self.spot.locks else None

    @property
    def analysis(self) -> Analysis:
        return self._analyses.setdefault(self.respond, Analysis(self.spot, self.menu, self.respond))

    def steps(self) -> Callable[[Watch], Iterator[Analysis]]:
        """The solving that is left, safe to run on another thread. Hand its news to `learn`."""
        return partial(analyse, self.analysis)

    def learn(self, analysis: Analysis) -> None:
        if analysis.spot == self.spot:
            self._analyses[analysis.respond] = analysis

    @property
    def figures(self) -> Figures | None:
        return self.analysis.figures(self.lens, self.decision, self.edge)

    def step(self, by: int) -> None:
        """Through every decision: first in, then calls, then overcalls."""
        index = self.decisions.index(self.decision) + by
        self.decision = self.decisions[index % len(self.decisions)]

    def act(self, action: Action) -> bool:
        """On to the next seat that decides. False if the action ends here."""
        following = next_decision(self.betting.after(action), self.decisions)
        self.decision = following or self.decision
        return following is not None

    def back(self) -> None:
        for earlier in decisions_before(self.spot, self.decision):
            if earlier in self.decisions:
                self.decision = earlier

    def seat_states(self) -> dict[int, SeatState]:
        """What each seat last did. Those whose turn has yet to come are left out."""
        if not self.decisions:
            return {}
        live, acting = self.betting.live, self.decision.seat
        states: dict[int, SeatState] = {
            seat: "stays" if seat in live else "fold"
            for seat in range(self.spot.seats)
            if seat < acting or seat not in live
        }
        states |= {seat: action.kind for seat, action in self.decision.line if seat in live}
        return states | {acting: "to act"}

    def move(self, across: int, down: int) -> None:
        row, column = divmod(HAND_INDEX[self.hand], 13)
        self.hand = HANDS[13 * min(12, max(0, row + down)) + min(12, max(0, column + across))]

    @property
    def lenses(self) -> tuple[Model, ...]:
        if self.spot.fgs:
            return "icm", "plain", "difference", "chips"
        return "icm", "chips", "difference", "classic"

    @property
    def disputed(self) -> list[str] | None:
        """The hands to mark. The classic model's stay out of the way until it is on view."""
        marked = ("icm", "plain") if self.spot.fgs else ("classic",)
        return self.analysis.disputed(self.decision) if self.lens in marked else []

    def next_lens(self) -> None:
        self.lens = self.lenses[(self.lenses.index(self.lens) + 1) % len(self.lenses)]

    def cut(self, by: int) -> None:
        self.edge = EDGES[min(len(EDGES) - 1, max(0, EDGES.index(self.edge) + by))]

    @property
    def lock_here(self) -> Lock | None:
        return self.spot.lock_on(self.decision)

    def lock(self, opponent: Opponent, *, everywhere: bool = False) -> None:
        """This decision, or all of the seat's. It replaces the locks that it would hide."""
        new = Lock(self.decision.seat, opponent, None if everywhere else self.decision.all_in)
        kept = [
            lock
            for lock in self.spot.locks
            if lock.seat != new.seat or new.all_in not in (None, lock.all_in)
        ]
        self.open(replace(self.spot, locks=[*kept, new]))

    def unlock(self) -> None:
        """Remove the lock that rules this decision."""
        locks = [lock for lock in self.spot.locks if lock != self.lock_here]
        self.open(replace(self.spot, locks=locks))
