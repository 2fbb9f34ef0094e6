"""The terminals of a tree, grouped by how many contest the pot, and the ways it can be won."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.game.betting import Betting
from trainer.game.settlement import Results
from trainer.solver.flops import Flops


@cache
def outcome_ranks(players: int) -> Ints:
    """`[outcome, player]`: showdown ranks for players listed from the largest bet down.

    A player can win only pots that all the larger bets are in, so all that matters of his
    hand is whether it is below, level with or above the best of theirs.
    """
    outcomes = []
    for digits in product(range(3), repeat=players - 1):
        ranks = [2]
        for digit in digits:
            ranks.append(max(ranks) + digit - 1 if digit else 1)
        outcomes.append(ranks)
    return np.array(outcomes, np.int8)


def outcome_chances(players: int) -> Floats:
    """Of those outcomes, if every order of finish is as likely and nobody ties."""
    chances = np.ones(1)
    for ahead in range(1, players):
        chances = np.outer(chances, [ahead, 0, 1]).ravel() / (ahead + 1)
    return chances


@dataclass(frozen=True, eq=False)
class Pots:
    """The terminals of one kind, which can be valued together."""

    terminals: slice
    players: Ints
    """`[terminal, player]`: seats, from the largest bet down. Any who play a flop are first."""
    edges: Ints
    """`[terminal, seat]`: the last edge that each seat took."""
    put_in: Floats
    """`[terminal, seat]`."""
    ends: tuple[Betting, ...]
    flops: Flops | None
    """The betting after the flop, where it is to be valued. If not, the hands are just shown."""

    @property
    def size(self) -> int:
        return int(self.players.shape[1])

    @property
    def tabled(self) -> int:
        """How many of the players the equity tables cover. The rest are worked out from them."""
        return min(self.size, 3)

    @cached_property
    def player_edges(self) -> Ints:
        return np.take_along_axis(self.edges, self.players, axis=1)

    @cached_property
    def results(self) -> Results:
        """Every outcome of every terminal, in order."""
        seats, put_in, ranks = self.edges.shape[1], self.put_in[:, None], outcome_ranks(self.size)
        each = len(ranks)
        if self.flops:
            # Each ending of the flop, with each way that those all in rank against its winner.
            all_in = outcome_ranks(self.size - self.flops.size + 1)[:, 1:]
            ranks = np.array(
                [[*one, *rest] for one in self.flops.ranks for rest in all_in], np.int8
            )
            put_in, each = put_in + self.flops.put_in, len(all_in)
        seated = np.eye(seats, dtype=np.int8)[self.players]
        return Results(
            put_in.reshape(-1, seats).repeat(each, axis=0), (ranks @ seated).reshape(-1, seats)
        )
