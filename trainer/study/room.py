"""The study room: a spot and its game, a place in its tree, locks, and what is on view."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Literal, TypeAlias

from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.errors import InputError
from trainer.game.action import Action, Decision, Kind, turns
from trainer.game.betting import Betting
from trainer.game.locks import Lock, Opponent
from trainer.game.spot import Spot
from trainer.rules.rule import Rule, rule_of
from trainer.solver.equilibrium import check_game
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.solver.solution import Solution
from trainer.solver.tree import decisions_of, has_decision
from trainer.spots.action_grid import ActionGrid
from trainer.spots.doubts import noting
from trainer.study.analysis import Analysis, Figures, Model, analyse
from trainer.study.editing import edited, moved, usable_locks
from trainer.study.setup import Setup
from trainer.study.walk import decisions_before, in_order, nearest, next_decision
from trainer.training.explaining.situation import Player, Situation
from trainer.watch import Watch

View: TypeAlias = Literal["actions", "frequency", "gain"]

EXAMPLE = Setup(Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20)))
EDGES = (0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.75, 1, 1.5, 2, 3)
"""The least gains, in big blinds' worth, at which a range can be cut."""


class Study:
    def __init__(self, setup: Setup) -> None:
        self.hand = "AJo"
        self.lens: Model = "icm"
        self.view: View = "frequency"
        self.edge: float = 0
        self.is_exact = False
        """Whether the solver's mix is shown, in place of the rule of thumb."""
        self.best_response = False
        self.spot, self.menu, self.decision = setup.spot, ALL_IN_OR_FOLD, Decision(0)
        self.opened = 0
        """How often a spot has been opened. Opening even an equal one forgets its solutions."""
        self._kind: Kind = "raise"
        self._switched: tuple[Setup, Setup] | None = None
        self.open(setup)

    @property
    def setup(self) -> Setup:
        return Setup(self.spot, self.menu, self.decision, self.hand)

    def open(self, setup: Setup) -> None:
        """If it names no decision, stay on the same position's, or the nearest that it has."""
        spot, menu = setup.spot, setup.menu
        check_game(spot, menu)
        for lock in set(spot.locks).difference(usable_locks(spot, spot.locks, menu)):
            what = f"decision with a {lock.action}" if lock.action else "decision"
            raise InputError(f"{spot.positions[lock.seat]} has no such {what} to lock", "lock")
        self._game, self.decisions = menu, in_order(decisions_of(spot, menu))
        added = 0 if setup.decision else spot.seats - self.spot.seats
        self.decision = nearest(self.decisions, setup.decision or self.decision, added)
        is_another_game = menu.raises != self.menu.raises
        self.spot, self.menu, self.hand = spot, menu, setup.hand or self.hand
        self.views: tuple[View, ...] = ("frequency", "gain")
        self.lenses: tuple[Model, ...] = ("icm", "chips", "difference", "classic")
        if menu.raises:
            self.views, self.lenses = ("actions", *self.views), ("icm", "chips", "difference")
        elif spot.fgs:
            self.lenses = ("icm", "plain", "difference", "chips")
        if is_another_game:
            self.view, self.edge = self.views[0], 0
        self.lens = self.lens if self.lens in self.lenses else "icm"
        self._analyses: dict[int | None, Analysis] = {}
        self.opened += 1

    def edit(self, before: Setup, typed: Mapping[str, str]) -> tuple[str, ...]:
        """Retype the spot as it was `before`, so half-typed text costs no lock. Names any lost."""
        notes: list[str] = []
        setup = moved(before, edited(before.spot, typed, noting(notes)))
        if (setup.spot, setup.menu) != (self.spot, self.menu):
            self.open(setup._replace(hand=None))
        return (*notes, *setup.notes)

    def switch_raises(self) -> tuple[str, ...]:
        """Names the locks that don't fit. Switching straight back restores them, and the line."""
        before = self.setup
        setup = moved(before, self.spot, Menu(raises=not self.menu.raises))
        if self._switched:
            left, entered = self._switched
            if (entered.spot, entered.menu) == (self.spot, self.menu):
                stayed = entered.decision == self.decision
                setup = Setup(left.spot, left.menu, left.decision if stayed else None)
        self.open(setup)
        self._switched = before, self.setup
        return setup.notes

    @property
    def betting(self) -> Betting:
        return Betting.at(self.spot, self.decision)

    @property
    def actions(self) -> tuple[Action, ...]:
        return self._game.actions(self.betting) if self.decisions else ()

    @property
    def action(self) -> Action:
        """The one whose frequency or gain is on view."""
        return next((each for each in self.actions if each.kind == self._kind), self.actions[-1])

    def next_action(self) -> None:
        bets = [action for action in self.actions if action.adds_chips]
        if self.shows != "actions":
            self._kind = bets[bets.index(self.action) - 1].kind
        else:
            self.view = "frequency"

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
        if (analysis.spot, analysis.menu) == (self.spot, self.menu):
            self._analyses[analysis.respond] = analysis
            # The solver may have let more players into the pot, who then have decisions too.
            if not analysis.game.let_in <= self._game.let_in:
                self._game = replace(self.menu, let_in=self._game.let_in | analysis.game.let_in)
                self.decisions = in_order(decisions_of(self.spot, self._game))

    @property
    def figures(self) -> Figures | None:
        if not self.decisions:
            return None
        return self.analysis.figures(self.lens, self.decision, self.edge, self.action.kind)

    @property
    def solution(self) -> Solution | None:
        """That of the model on view. For a difference it is the spot's own."""
        return self.analysis.solutions.get("icm" if self.lens == "difference" else self.lens)

    @property
    def rule(self) -> Rule | None:
        """If it is on view. A lock, a cut range and a comparison of models are always exact."""
        node = self.analysis.node("icm", self.decision)
        is_wanted = (self.lens, self.view, self.edge) == ("icm", self.views[0], 0)
        if self.is_exact or not (is_wanted and node) or node.locked:
            return None
        return rule_of(self.spot, node)

    def switch_mix(self) -> None:
        """From the rule of thumb to the solver's mix, and from any other view to the rule."""
        self.is_exact = self.rule is not None
        self.lens, self.view, self.edge = "icm", self.views[0], 0

    @property
    def action_grid(self) -> ActionGrid | None:
        node, rule = self.analysis.node(self.lens, self.decision), self.rule
        return rule.grid if rule else ActionGrid.of(node) if node else None

    @property
    def best_actions(self) -> list[Action]:
        """For the hand: all within the margin of the best, or none if the ranges are not sound."""
        node, hand = self.analysis.node(self.lens, self.decision), HAND_INDEX[self.hand]
        if not (node and self.solution) or math.isinf(node.margins[0, hand]):
            return []
        gains = node.gains[:, hand] / self.solution.spot.blind_worth
        right = gains.max() - gains < node.margins[:, hand]
        return [action for action, is_right in zip(node.actions, right, strict=True) if is_right]

    @property
    def shows(self) -> View:
        """The view, but that a difference can be shown only for one action at a time."""
        return "frequency" if (self.view, self.lens) == ("actions", "difference") else self.view

    def next_view(self) -> None:
        self.view = self.views[(self.views.index(self.shows) + 1) % len(self.views)]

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

    @property
    def players(self) -> list[Player]:
        """What each seat has done so far. With no decision to make, nobody is the hero."""
        if not self.decisions:
            return Situation(self.spot, Betting.of(self.spot), hero=-1).players
        return Situation(self.spot, self.betting, self.decision.seat).players

    def move(self, across: int, down: int) -> None:
        row, column = divmod(HAND_INDEX[self.hand], 13)
        self.hand = HANDS[13 * min(12, max(0, row + down)) + min(12, max(0, column + across))]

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
        """The lock on this decision or else, with raises, on the latest move that led to it."""
        earlier = [before for before, _ in turns(self.decision.line) if self.menu.raises]
        return next(filter(None, map(self.spot.lock_on, [self.decision, *earlier[::-1]])), None)

    def lock(
        self,
        opponent: Opponent,
        decision: Decision | None = None,
        kind: Kind | None = None,
        *,
        everywhere: bool = False,
    ) -> None:
        """A decision, or all of the seat's. It replaces the locks that it would hide."""
        at = decision or self.decision
        if not (everywhere or has_decision(self.spot, at, self.menu)):
            raise InputError(
                "a fourth player's call can't be locked alone: lock all of his", "lock"
            )
        # A type of opponent says how many hands he plays, and not how he plays them.
        new = Lock(at.seat, opponent, action=kind if opponent.hands else None)
        if not everywhere:
            new = replace(new, line=at.line) if self.menu.raises else replace(new, all_in=at.all_in)

        def is_hidden(lock: Lock) -> bool:
            is_here = lock.covers(at) and (lock.all_in, lock.line) != (None, None)
            return (lock.seat, lock.action) == (new.seat, new.action) and (everywhere or is_here)

        self._relock([*(lock for lock in self.spot.locks if not is_hidden(lock)), new])

    def switch_response(self) -> None:
        self.best_response = not self.best_response

    def unlock(self) -> None:
        self._relock([lock for lock in self.spot.locks if lock != self.lock_here])

    def _relock(self, locks: list[Lock]) -> None:
        self.open(self.setup._replace(spot=replace(self.spot, locks=locks)))
