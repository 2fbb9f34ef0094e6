"""What the solver returns."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from trainer.arrays import Floats
from trainer.cards.combos import share_of_hands
from trainer.cards.hands import HANDS
from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.solver.game import Check


@dataclass(frozen=True, eq=False)
class Node:
    """One decision. Arrays are by hand, in the order of `HANDS`."""

    seat: int
    all_in: tuple[int, ...]
    """The earlier seats that chose to go all in."""
    frequency: Floats = field(repr=False)
    gain: Floats = field(repr=False)
    """EV of going all in less EV of folding, in prize money."""
    reach: float
    """The chance that the action comes to this."""
    locked: bool = False

    @property
    def share(self) -> float:
        """The fraction of all hands that go all in."""
        return share_of_hands(self.frequency)

    def to_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "all_in": list(self.all_in),
            "locked": self.locked,
            "frequency": dict(zip(HANDS, self.frequency.tolist(), strict=True)),
            "gain": dict(zip(HANDS, self.gain.tolist(), strict=True)),
        }


@dataclass(frozen=True, eq=False)
class Solution:
    spot: Spot
    nodes: tuple[Node, ...] = field(repr=False)
    equity_before: tuple[float, ...]
    equity_after: tuple[float, ...]
    exploitability: float
    """The most that one seat gains a hand by deviating where it is not locked,
    in big blinds' worth."""
    ignore_folded_cards: bool
    working: Check = field(repr=False)
    """What the gains were worked out from, kept so that they can be explained."""

    @classmethod
    def of(cls, check: Check) -> Self:
        play, payoffs = check.play, check.payoffs
        nodes = zip(
            play.tree.decisions,
            check.frequency,
            check.gain.astype(float) * payoffs.unit,
            play.decision_chances.tolist(),
            check.locked.tolist(),
            strict=True,
        )
        return cls(
            play.tree.spot,
            tuple(
                Node(*at, plays, gain, reach, locked) for at, plays, gain, reach, locked in nodes
            ),
            tuple(payoffs.before.tolist()),
            tuple(payoffs.after(check.odds, play.terminal_chances).tolist()),
            check.exploitability,
            not play.removal.folded_cards,
            check,
        )

    @cached_property
    def _by_action(self) -> dict[tuple[int, tuple[int, ...]], Node]:
        return {(node.seat, node.all_in): node for node in self.nodes}

    def find(self, seat: int, all_in: Iterable[int] = ()) -> Node | None:
        """The seat's decision after those seats went all in, if it has one."""
        return self._by_action.get((seat, tuple(sorted(all_in))))

    def node(self, seat: int, all_in: Iterable[int] = ()) -> Node:
        """Like `find`, where a seat without a decision is an error."""
        all_in = sorted(all_in)
        node = self.find(seat, all_in)
        if node is None:
            raise InputError(f"seat {seat} has no decision with seats {all_in} all in", "all_in")
        return node

    def to_json(self) -> dict[str, Any]:
        return {
            "spot": self.spot.to_json(),
            "ignore_folded_cards": self.ignore_folded_cards,
            "equity_before": list(self.equity_before),
            "equity_after": list(self.equity_after),
            "exploitability": self.exploitability,
            "nodes": [node.to_json() for node in self.nodes],
        }
