"""The small game after the flop: its betting, and what each way of ending it pays.

All the tables of a kind share one tree, so that they can be solved side by side: every amount is
an array by table, in pots. Where stacks are short, some bets are all in or are of nothing.
"""

from enum import Enum
from itertools import product
from typing import NamedTuple

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.showdown.flop_tables import PAYMENTS, Ending, TwoWay, endings

_BETS = {1: (0.2, 0.3, 0.4), 3: (0.22, 0.35, 0.5), 6: (0.3, 0.45, 0.6), 13: (0.35, 0.55, 0.7)}
"""By the ratio of stack to pot: the part of the pot that is bet on each street. Short stacks bet
small, since they are soon all in anyway."""
_LIMPED_BETS: dict[Enum, tuple[float, ...]] = {
    TwoWay.SMALL_BLIND_LIMPS: (0.33, 0.5, 0.65),
    TwoWay.BIG_BLIND_CHECKS: (0.45, 0.65, 0.75),
}
"""In these small pots a bet of one big blind, the least allowed, is already large."""
_FLOP_RAISE = 0.33
_COMMITTED = 0.6
"""A bet that would take more of the stack than this is all in."""
_RIVER = 2
_UNOPENED, _BET, _RAISED, _ALL_IN = range(4)


class _State(NamedTuple):
    street: int
    put_in: Floats
    """`[player, table]`."""
    live: tuple[int, ...]
    waiting: tuple[int, ...]
    stage: int = _UNOPENED


class Tree(NamedTuple):
    """By node. The root is first, and the children of a node are neighbours."""

    parent: Ints
    mover: Ints
    """Who acted to come here."""
    street: Ints
    """When he did."""
    is_end: Ints


def _bet(state: _State, to: Floats, stage: int) -> _State:
    player, put_in = state.waiting[0], state.put_in.copy()
    put_in[player] = to
    waiting = state.waiting[1:]
    if stage > state.stage:
        place = state.live.index(player)
        waiting = state.live[place + 1 :] + state.live[:place]
    return state._replace(put_in=put_in, waiting=waiting, stage=stage)


def _options(state: _State, stack: Floats, bets: Floats) -> list[_State]:
    """With three players there are fewer sizes, or the tree would be too large."""
    price, pot = state.put_in.max(axis=0), 1 + state.put_in.sum(axis=0)
    two_way, others = len(state.put_in) == 2, tuple(set(state.live) - {state.waiting[0]})

    def raised(by: Floats, stage: int) -> _State:
        return _bet(state, np.where(price + by > _COMMITTED * stack, stack, price + by), stage)

    options = [_bet(state, price, state.stage)]
    if state.stage == _UNOPENED:
        options.append(raised(bets[state.street] * pot, _BET))
    else:
        options.append(state._replace(live=tuple(sorted(others)), waiting=state.waiting[1:]))
    if two_way and (state.street, state.stage) == (0, _BET):
        options.append(raised(_FLOP_RAISE * (1 + 2 * price), _RAISED))
    if state.stage != _ALL_IN and (two_way or (state.stage == _BET and state.street < _RIVER)):
        options.append(_bet(state, stack, _ALL_IN))
    return options


def finishes(players: int) -> Ints:
    """`[finish, player]`: every way that hands can rank, by how many others each beats."""
    return np.array(list(product(range(players), repeat=players)))


def finish_of(strengths: Ints | Floats) -> Ints:
    """The number of the finish of each row of `[deal, player]`."""
    players = strengths.shape[1]
    beaten = (strengths[:, :, None] > strengths[:, None]).sum(axis=2)
    numbers: Ints = beaten @ players ** np.arange(players)[::-1]
    return numbers


class Streets:
    def __init__(self, players: int, kind: Enum, depths: Floats) -> None:
        """`depths` are by table: the ratio of stack to pot."""
        self.players, self._stack = players, depths
        by_street = np.transpose([_LIMPED_BETS.get(kind, parts) for parts in _BETS.values()])
        bets = np.array([np.interp(self._stack, list(_BETS), parts) for parts in by_street])
        everyone = tuple(range(players))
        states = [_State(0, np.zeros((players, len(self._stack))), everyone, everyone)]
        nodes, ends = [(0, 0, 0)], []
        for node, state in enumerate(states):  # which grows as it is read
            last_round = state.street == _RIVER or state.stage == _ALL_IN
            ends.append(len(state.live) == 1 or (last_round and not state.waiting))
            if ends[-1]:
                continue
            if not state.waiting:
                state = _State(state.street + 1, state.put_in, state.live, state.live)
            for option in _options(state, self._stack, bets):
                states.append(option)
                nodes.append((node, state.waiting[0], state.street))
        self.tree = Tree(*np.column_stack([nodes, ends]).T.copy())
        self.put_in = np.array([state.put_in for state in states])
        """`[node, player, table]`."""
        self.live = np.array([np.isin(everyone, state.live) for state in states])
        """`[node, player]`."""
        ranks = (finishes(players)[:, None] + 1) * self.live
        self._wins = ranks == ranks.max(axis=2, keepdims=True)
        """`[finish, node, player]`."""

    def utilities(self, factors: Floats) -> Floats:
        """`[player, (beaten, not beaten), node, table]`: what ending there is worth.

        A chip is worth less the more a player has, at the steady rate that gives his bubble factor.
        """
        shares = np.array([np.zeros_like(self.live), self.live])
        pot = 1 + self.put_in.sum(axis=1, keepdims=True)
        won = shares[..., None] * pot - self.put_in - 1 / self.players
        caution = np.maximum(np.log(factors.T), 1e-6) / (self._stack + 0.5)
        worth = -np.expm1(-caution * won) / caution * self.tree.is_end[:, None, None]
        return np.ascontiguousarray(worth.transpose(2, 0, 1, 3), np.float32)

    def ending_shares(self) -> Floats:
        """`[finish, node, ending, table]`: each end, as a mix of endings that pays the same."""
        listed, payments = endings(self.players), PAYMENTS[self.players]
        paid = self.put_in / self._stack
        # A payment short of all in is never mixed from all in, which alone can bust a player.
        steps = np.array([0, *payments[:-1]])
        below = np.minimum(steps.searchsorted(paid, "right") - 1, len(steps) - 2)
        above = (paid - steps[below]) / (steps[below + 1] - steps[below])
        parts = {
            step: ((below == index) * (1 - above) + (below + 1 == index) * above) * (paid < 1)
            for index, step in enumerate(steps.tolist())
        } | {1.0: paid == 1}

        tie = self._wins.all(axis=2)
        wins = (self._wins * ~tie[..., None] / self._wins.sum(axis=2, keepdims=True))[..., None]
        shares = np.zeros((*tie.shape, len(listed), len(self._stack)), np.float32)
        shares[:, :, listed.index(Ending(None))] = tie[..., None]
        for index, (winner, payer, size) in enumerate(listed):
            if winner is not None and payer is None:
                shares[:, :, index] += wins[:, :, winner]
            elif winner is not None:
                share = wins[:, :, winner] * (wins[:, :, payer] == 0) * parts[size][:, payer]
                shares[:, :, index] = share
                shares[:, :, listed.index(Ending(winner))] -= share
        return shares * self.tree.is_end[:, None, None].astype(np.float32)
