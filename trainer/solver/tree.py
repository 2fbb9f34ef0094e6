"""Every way that the betting can go, when each seat chooses from a menu."""

from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np

from trainer.errors import InputError
from trainer.game.action import Action, Decision, Line
from trainer.game.betting import Betting
from trainer.game.settlement import Results
from trainer.game.spot import Spot
from trainer.solver.flops import Flops, players_on_the_flop
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.solver.paths import FOLDS, NO_EDGE, paths_of
from trainer.solver.pots import Pots


class _Point(NamedTuple):
    """A decision, or with no actions a terminal."""

    betting: Betting
    actions: tuple[Action, ...]
    came_from: tuple[Decision, int] | None
    """The last decision, and the number of the action taken there."""
    full_after: Line | None
    """The line after which a seat was first made to fold because the pot was full, if one was."""


def _walk(
    betting: Betting,
    menu: Menu,
    came_from: tuple[Decision, int] | None = None,
    full_after: Line | None = None,
) -> Iterator[_Point]:
    while not betting.is_over and len(actions := menu.actions(betting)) == 1:
        full_after = betting.line if full_after is None else full_after
        betting = betting.after(actions[0])
    if betting.is_over:
        yield _Point(betting, (), came_from, full_after)
        return
    yield _Point(betting, actions, came_from, full_after)
    decision = betting.decision
    for number, action in enumerate(actions):
        yield from _walk(betting.after(action), menu, (decision, number), full_after)


class Tree:
    def __init__(self, spot: Spot, menu: Menu = ALL_IN_OR_FOLD) -> None:
        self.spot, self.menu = spot, menu
        points = list(_walk(Betting.of(spot), menu))
        choices = sorted((each for each in points if each.actions), key=_seat)
        ends = sorted((each for each in points if not each.actions), key=self._kind)
        self.decisions = [each.betting.decision for each in choices]
        self.actions = [each.actions for each in choices]
        starts = accumulate(map(len, self.actions), initial=0)
        self.edges = {
            decision: slice(start, start + len(actions))
            for decision, actions, start in zip(self.decisions, self.actions, starts, strict=False)
        }
        self.paths = paths_of(
            spot.seats,
            tuple((_seat(each), self._edge_to(each), len(each.actions)) for each in choices),
            tuple(map(self._edge_to, ends)),
            tuple(self._side(each, action) for each in choices for action in each.actions),
        )
        kinds = [action.kind for actions in self.actions for action in actions]
        self.folds = np.array([*kinds, ""]) == "fold"
        """By edge."""
        self.full_after = [
            line if line and line[0].seat >= menu.first else None for *_, line in ends
        ]
        """By terminal."""
        self.pots: list[Pots] = []
        for _, alike in groupby(ends, key=self._kind):
            self.pots.append(self._pots(tuple(each.betting for each in alike)))
        by_pots = zip(*(pots.results for pots in self.pots), strict=True)
        self.results = Results(*map(np.concatenate, by_pots))
        """Every outcome of every terminal, in order."""

    def edge_of(self, decision: Decision, action: Action) -> int:
        edges = self.edges[decision]
        return int(edges.start + self.actions[self.paths.decision_of[edges.start]].index(action))

    def _edge_to(self, point: _Point) -> int:
        if point.came_from is None:
            return NO_EDGE
        decision, action = point.came_from
        return int(self.edges[decision].start + action)

    def _side(self, point: _Point, action: Action) -> int:
        if self.menu.is_released:
            return 0
        return FOLDS if action.kind == "fold" else point.betting.seat % 2

    def _kind(self, end: _Point) -> tuple[int, int]:
        return len(end.betting.live), len(self._playing_on(end.betting))

    def _playing_on(self, end: Betting) -> list[int]:
        return players_on_the_flop(end) if self.menu.raises and self.menu.flop == "played" else []

    def _pots(self, ends: tuple[Betting, ...]) -> Pots:
        first = self.pots[-1].terminals.stop if self.pots else 0
        terminals = slice(first, first + len(ends))
        put_in = [betting.put_in for betting in ends]
        playing = [self._playing_on(betting) for betting in ends]
        players = [
            seats + sorted(betting.live.difference(seats), key=lambda seat: (-chips[seat], seat))
            for betting, chips, seats in zip(ends, put_in, playing, strict=True)
        ]
        flops = Flops(self.spot, ends) if playing[0] else None
        edges = self.paths.last_edges[self.paths.to_terminal[terminals]]
        return Pots(terminals, np.array(players), edges, np.array(put_in, float), ends, flops)


def _seat(point: _Point) -> int:
    return point.betting.seat


def decisions_of(spot: Spot, menu: Menu = ALL_IN_OR_FOLD) -> list[Decision]:
    """Every decision that a solution of the spot will have."""
    choices = sorted((each for each in _walk(Betting.of(spot), menu) if each.actions), key=_seat)
    return [each.betting.decision for each in choices]


def has_decision(spot: Spot, decision: Decision, menu: Menu = ALL_IN_OR_FOLD) -> bool:
    """Whether a solution of the spot will have it, told without growing the tree."""
    try:
        betting = Betting.of(spot)
        for seat, action in decision.line:
            betting = betting.folded_to(seat)
            if action not in menu.actions(betting):
                return False
            betting = betting.after(action)
        return len(menu.actions(betting.folded_to(decision.seat))) > 1
    except InputError:
        return False
