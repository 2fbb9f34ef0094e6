"""Every way that the betting can go, when each seat chooses from a menu."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np

from trainer.errors import InputError
from trainer.game.action import Action, Decision, Line
from trainer.game.betting import Betting
from trainer.game.settlement import Results
from trainer.game.spot import Spot
from trainer.solver.flops import Flops, players_on_the_flop
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu, is_open_limp
from trainer.solver.paths import NO_EDGE, Choice, paths_of
from trainer.solver.pots import Pots


class _Point(NamedTuple):
    """A decision, or with no actions a terminal."""

    betting: Betting
    actions: tuple[Action, ...]
    came_from: tuple[Decision, int] | None
    """The last decision, and the number of the action taken there."""
    full_after: Line | None
    """The line after which a seat was first made to fold because the pot was full, if one was."""


class _End(NamedTuple):
    point: _Point
    playing: list[int]
    """The seats that play on after the flop."""

    @property
    def kind(self) -> tuple[int, int]:
        return len(self.point.betting.live), len(self.playing)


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
        choices = sorted((each for each in points if each.actions), key=_block)
        ends = [_End(each, self._playing_on(each.betting)) for each in points if not each.actions]
        ends.sort(key=lambda end: end.kind)
        self.decisions = [each.betting.decision for each in choices]
        """In the order of `Paths`, which is not that of the seats."""
        self.listed = _by_seat(points)
        """The same, in the order that they are shown in."""
        self.actions = [each.actions for each in choices]
        starts = accumulate(map(len, self.actions), initial=0)
        self.edges = {
            decision: slice(start, start + len(actions))
            for decision, actions, start in zip(self.decisions, self.actions, starts, strict=False)
        }
        self.kinds = np.array([action.kind for actions in self.actions for action in actions])
        """By edge."""
        self.paths = paths_of(
            spot.seats,
            tuple(
                Choice(each.betting.seat, *_block(each), self._edge_to(each)) for each in choices
            ),
            tuple(self._edge_to(end.point) for end in ends),
            tuple((self.kinds == "fold").tolist()),
        )
        self.full_after = [
            line if (line := end.point.full_after) and line[0].seat >= menu.skipped else None
            for end in ends
        ]
        """By terminal."""
        self.pots: list[Pots] = []
        for _, alike in groupby(ends, key=lambda end: end.kind):
            self.pots.append(self._pots(list(alike)))
        by_pots = zip(*(pots.results for pots in self.pots), strict=True)
        self.results = Results(*map(np.concatenate, by_pots))
        """Every outcome of every terminal, in order."""

    @property
    def open_limps(self) -> list[int]:
        """The edge of a limp first in from before the small blind, if the real line has one
        and the user has not given its range.
        """
        if not self.menu.line:
            return []
        seat, action = self.menu.line[0]
        is_limp = is_open_limp(Betting.at(self.spot, Decision(seat)), action)
        is_unknown = is_limp and not self.spot.lock_on(Decision(seat))
        return [self.edge_of(Decision(seat), action)] if is_unknown else []

    def edge_of(self, decision: Decision, action: Action) -> int:
        edges = self.edges[decision]
        return int(edges.start + self.actions[self.paths.decision_of[edges.start]].index(action))

    def _edge_to(self, point: _Point) -> int:
        if point.came_from is None:
            return NO_EDGE
        decision, action = point.came_from
        return int(self.edges[decision].start + action)

    def _playing_on(self, end: Betting) -> list[int]:
        return players_on_the_flop(end) if self.menu.raises and self.menu.flop == "played" else []

    def _pots(self, alike: list[_End]) -> Pots:
        ends, playing = tuple(end.point.betting for end in alike), [end.playing for end in alike]
        first = self.pots[-1].terminals.stop if self.pots else 0
        terminals = slice(first, first + len(ends))
        put_in = [betting.put_in for betting in ends]
        players = [
            seats + sorted(betting.live.difference(seats), key=lambda seat: (-chips[seat], seat))
            for betting, chips, seats in zip(ends, put_in, playing, strict=True)
        ]
        flops = Flops(self.spot, ends) if playing[0] else None
        edges = self.paths.last_edges[self.paths.to_terminal[terminals]]
        return Pots(terminals, np.array(players), edges, np.array(put_in, float), ends, flops)


def _block(point: _Point) -> tuple[int, int, int]:
    """Its side, how often the seat has acted before, and its number of actions: see `Paths`."""
    seat, entered = point.betting.seat, [move.seat for move in point.betting.line]
    side = int(bool(entered) and entered[0] != seat)
    return side, entered.count(seat), len(point.actions)


def _by_seat(points: Iterable[_Point]) -> list[Decision]:
    decisions = (each.betting.decision for each in points if each.actions)
    return sorted(decisions, key=lambda decision: decision.seat)


def decisions_of(spot: Spot, menu: Menu = ALL_IN_OR_FOLD) -> list[Decision]:
    """Every decision that a solution of the spot will have."""
    return _by_seat(_walk(Betting.of(spot), menu))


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
