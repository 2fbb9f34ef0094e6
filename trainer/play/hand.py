"""One hand of a game, and the loop that plays it for a person and for a simulation alike."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from random import Random
from typing import Any, Self

import numpy as np

from trainer.arrays import Floats
from trainer.cards.deck import CARDS
from trainer.cards.hands import hand_of
from trainer.game.action import Action, Decision
from trainer.game.betting import Betting
from trainer.game.settlement import Results
from trainer.game.spot import Spot
from trainer.game.tournament import Tournament
from trainer.play.flop import Ending, played_on
from trainer.solver.menu import Menu
from trainer.solver.solution import Node
from trainer.solver.tree import decisions_of
from trainer.training.dealing.chance import pick_weighted

Strategy = Mapping[Decision, tuple[tuple[Action, ...], Floats]]
"""Each decision's actions, and how often they are taken by `[action, hand]`."""


def strategy_of(nodes: Mapping[Decision, Node]) -> Strategy:
    return {decision: (node.actions, node.frequencies) for decision, node in nodes.items()}


@lru_cache(maxsize=8)
def solvable(spot: Spot, menu: Menu) -> Spot:
    """Without the locks of decisions that don't come up in this hand, which the solver refuses."""
    if not spot.locks:
        return spot
    start, locks = Betting.of(spot), set()
    for decision in decisions_of(spot, menu):
        if covering := [lock for lock in spot.locks if lock.covers(decision)]:
            offered = menu.actions(start.after_line(decision.line).folded_to(decision.seat))
            kinds = {None, *(action.kind for action in offered)}
            locks |= {lock for lock in covering if lock.action in kinds}
    return replace(spot, locks=[lock for lock in spot.locks if lock in locks])


@dataclass(frozen=True)
class Hand:
    tournament: Tournament
    """As the hand began."""
    seed: str
    """Of all that is left to chance in it."""
    deck: tuple[int, ...]
    """The board, and then two cards for each player of the first hand."""
    actions: tuple[Action, ...] = ()
    """So far, folds and checks included."""
    ending: Ending | None = None

    @classmethod
    def dealt(cls, tournament: Tournament, seed: object) -> Self:
        """A player's cards depend on the seed and the hand's number alone, whoever is out."""
        own_seed = f"{seed}/{tournament.hands}"
        rng = Random(own_seed)
        deck = sorted(range(len(CARDS)), key=lambda _: rng.random())
        return cls(tournament, own_seed, tuple(deck[: 5 + 2 * len(tournament.won)]))

    @property
    def spot(self) -> Spot:
        return self.tournament.spot

    @property
    def board(self) -> tuple[int, ...]:
        return self.deck[:5]

    @cached_property
    def holes(self) -> list[tuple[int, ...]]:
        """By seat, the higher card first."""
        pairs = (self.deck[5 + 2 * player :][:2] for player in self.tournament.players)
        return [tuple(sorted(pair, reverse=True)) for pair in pairs]

    def cards(self, seat: int) -> str:
        return "".join(CARDS[card] for card in self.holes[seat])

    @cached_property
    def betting(self) -> Betting:
        return reduce(Betting.after, self.actions, Betting.of(self.spot))

    @cached_property
    def results(self) -> Results:
        assert self.ending
        return self.tournament.results(*self.ending)

    @cached_property
    def ends(self) -> list[float]:
        return self.tournament.ends(self.results)

    @cached_property
    def outcome(self) -> Tournament:
        return self.tournament.after(self.results)

    def played(self, strategy: Strategy, until: int | None = None) -> Self:
        """To its end, or until that seat has a choice. Each seat looks at its own cards alone."""
        betting, actions = self.betting, self.actions
        while not betting.is_over:
            if betting.seat == until:
                return replace(self, actions=actions)
            action = betting.check_or_fold  # A seat that is crowded out has no decision.
            if choice := strategy.get(betting.decision):
                rng = Random(f"{self.seed}/turn {len(actions)}")
                chances = choice[1][:, hand_of(*self.holes[betting.seat])].tolist()
                action = choice[0][pick_weighted(rng, chances) or 0]
            betting, actions = betting.after(action), (*actions, action)
        holes, board = np.array(self.holes), np.array(self.board)
        ending = played_on(self.spot, betting, holes, board, f"{self.seed}/flop")
        return replace(self, actions=actions, ending=ending)

    def to_json(self) -> dict[str, Any]:
        return {
            "spot": self.spot.to_json(),
            "players": list(self.tournament.players),
            "cards": [self.cards(seat) for seat in range(self.spot.seats)],
            "board": "".join(CARDS[card] for card in self.board),
            "line": [move.to_json() for move in self.betting.line],
            "flop": self.betting.has_betting_to_come,
            "ends": self.ends,
        }
