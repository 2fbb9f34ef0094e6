"""Solves the game after the flop, by counterfactual regret minimisation on sampled deals.

A strategy is `[bucket, node, table]`: how often the action that leads to the node is taken. The
players learn in turn, each from a batch of deals, and later rounds count for more.

A bucket that has met too few deals is played badly, which flatters strong hands and hides what
position is worth. So all the board's textures first learn as one, and only then each for itself.
"""

import numba
import numpy as np

from trainer.arrays import Floats, Ints
from trainer.showdown.build.flops.buckets import BUCKETS, BUCKETS_A_TEXTURE, Dealer
from trainer.showdown.build.flops.rows import TABLES, add_product, find_rows
from trainer.showdown.build.flops.streets import Streets, Tree, finish_of

_SHARED_ROUNDS, _ROUNDS = {2: 120, 3: 45}, {2: 180, 3: 55}
"""By the number of players: the rounds in which the textures learn as one, and all the rounds."""
_REGRET_KEPT = 0.25
"""The part of the shared regrets that each texture starts from."""
_DEALS_A_ROUND = 6000
_TRACE = 1e-4
"""Every action is taken this often, so that the replies to it are learnt too."""


@numba.njit
def _add_values(
    totals: Floats,
    player: int,
    tree: Tree,
    strategy: Floats,
    utilities: Floats,
    buckets: Ints,
    finishes: Ints,
    weights: Floats,
) -> None:
    """To each of the player's actions, what it wins times the chance that the others go there."""
    parents, nodes = tree.parent, len(tree.parent)
    # The player's own actions leave the chance as it was before them.
    same, own = np.arange(nodes), tree.mover == player
    for node in range(1, nodes):
        if own[node]:
            same[node] = same[parents[node]]
    reach, rows = np.empty((nodes, TABLES), np.float32), np.empty(nodes, np.int64)
    values = np.empty_like(reach)
    flat, by_finish = values.reshape(-1), utilities.reshape(len(utilities), -1)
    for deal, finish in enumerate(finishes):
        find_rows(tree, buckets[deal], rows)
        reach.fill(0)
        reach[0] = weights[deal]
        for cell in range(len(flat)):
            flat[cell] = by_finish[finish, cell]
        for node in range(1, nodes):
            if not own[node]:
                add_product((reach, node), (reach, same[parents[node]]), (strategy, rows[node]))
        for node in range(nodes - 1, 0, -1):
            add_product((values, parents[node]), (strategy, rows[node]), (values, node))
            if own[node]:
                add_product((totals, rows[node]), (reach, same[node]), (values, node))


@numba.njit(error_model="numpy")
def _match_regrets(
    player: int,
    tree: Tree,
    age: int,
    totals: Floats,
    regrets: Floats,
    strategy: Floats,
    mean: Floats,
) -> None:
    """Learns from the totals and clears them. The arrays are `[bucket, node, table]`."""
    keep, weight = np.float32(age / (age + 1)), np.float32(4 / (age + 3))
    firsts = np.flatnonzero(tree.parent[1:] != tree.parent[:-1]) + 1
    bounds = np.concatenate((np.array([1]), firsts, np.array([len(tree.parent)])))
    for bucket in range(len(strategy)):
        total, regret, taken = totals[bucket], regrets[bucket], strategy[bucket]
        for first, stop in zip(bounds[:-1], bounds[1:]):  # noqa: B905, RUF007
            if tree.mover[first] != player or bucket >= BUCKETS[tree.street[first]]:
                continue
            for table in range(TABLES):
                played = wish = np.float32(0)
                for node in range(first, stop):
                    played += taken[node, table] * total[node, table]
                for node in range(first, stop):
                    regret[node, table] = regret[node, table] * keep + total[node, table] - played
                    total[node, table] = 0
                    wish += max(regret[node, table], np.float32(1e-9))
                for node in range(first, stop):
                    share = max(regret[node, table], np.float32(1e-9)) / wish
                    taken[node, table] = share + _TRACE * (1 / (stop - first) - share)
                    mean[bucket, node, table] += weight * (share - mean[bucket, node, table])


def _by_texture(shared: Floats, tree: Tree) -> Floats:
    """A copy of `[part, bucket, node, table]` for each texture."""
    buckets = np.arange(BUCKETS.max())[:, None] % BUCKETS_A_TEXTURE[tree.street]
    return np.ascontiguousarray(shared[:, buckets, np.arange(len(tree.street))])


def learn(streets: Streets, ranges: Floats, dealer: Dealer, rng: np.random.Generator) -> Floats:
    """The strategy for `ranges[table, player, hand]`, the chance of each hand."""
    tree, players, utilities = streets.tree, np.arange(streets.players), streets.utilities()
    learnt: Floats = np.zeros((4, BUCKETS_A_TEXTURE.max(), len(tree.parent), TABLES), np.float32)
    totals, regrets, strategy, mean = learnt
    for player in players:
        _match_regrets(player, tree, 1, totals, regrets, strategy, mean)
    # The tables share their deals, and each weighs a deal by its own ranges.
    dealt = ranges.mean(axis=0)
    weights = (ranges / dealt).transpose(1, 2, 0).astype(np.float32)
    for age in range(1, _ROUNDS[streets.players] + 1):
        drawn = np.column_stack([rng.choice(169, _DEALS_A_ROUND, p=each) for each in dealt])
        deals = dealer.deal(drawn, rng)
        if age <= _SHARED_ROUNDS[streets.players]:
            deals.buckets[:] %= BUCKETS_A_TEXTURE[:, None]
        # In order of their buckets on the river, the deals find more of the strategy in the cache.
        hands, buckets, strengths = (each[np.lexsort(deals.buckets[:, 2].T)] for each in deals)
        batch = buckets, finish_of(strengths), weights[players, hands].prod(axis=1)
        for player in players:
            _add_values(totals, player, tree, strategy, utilities[player], *batch)
            _match_regrets(player, tree, age, totals, regrets, strategy, mean)
        if age == _SHARED_ROUNDS[streets.players]:
            regrets *= _REGRET_KEPT
            totals, regrets, strategy, mean = _by_texture(learnt, tree)
    return np.asarray(mean)
