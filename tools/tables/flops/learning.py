"""Solves the game after the flop, by counterfactual regret minimisation on sampled deals.

A strategy is `[bucket, node, table]`: how often the action that leads to the node is taken. The
players learn in turn, each from a batch of boards, and later rounds count for more. On a board each
player is dealt many hands, and each meets all of the others', which takes out much of the luck.

A bucket that has met too few deals is played badly, which flatters strong hands and hides what
position is worth. So all the board's textures first learn as one, and only then each for itself.
"""

import numba
import numpy as np

from tools.tables.flops.buckets import BUCKETS, BUCKETS_A_TEXTURE, Dealer
from tools.tables.flops.rows import TABLES, add_product, find_rows, set_product
from tools.tables.flops.streets import Streets, Tree
from trainer.arrays import Bools, Floats, Ints

_SHARED_ROUNDS, _ROUNDS = {2: 70, 3: 40}, {2: 120, 3: 55}
"""By the number of players: the rounds in which the textures learn as one, and all the rounds."""
_REGRET_KEPT = 0.25
"""The part of the shared regrets that each texture starts from."""
_BOARDS_A_ROUND, _HANDS_A_BOARD = 300, 16
_TRACE = 1e-4
"""Every action is taken this often, so that the replies to it are learnt too."""


@numba.njit
def _latest_actions(tree: Tree, player: int) -> Ints:
    """By node: where the player's last action led, or the root."""
    latest = np.arange(len(tree.parent))
    for node in range(1, len(latest)):
        if tree.mover[node] != player:
            latest[node] = latest[tree.parent[node]]
    return latest


@numba.njit
def _add_values(
    totals: Floats,
    player: int,
    tree: Tree,
    live: Bools,
    strategy: Floats,
    utilities: Floats,
    buckets: Ints,
    beaten: Ints,
    weights: Floats,
) -> None:
    """To each of the player's actions, what it wins times the chance that the others go there.

    `buckets`, `beaten` and `weights` start with `[board, hand]`, from the weakest hand up.
    """
    boards, hands, players, _ = weights.shape
    parents, nodes, ends = tree.parent, len(tree.parent), np.flatnonzero(tree.is_end)
    latest = [_latest_actions(tree, each) for each in range(players)]
    others = [each for each in range(players) if each != player]
    rows, one = np.empty(nodes, np.int64), np.ones((1, TABLES), np.float32)
    reach, values, if_beaten = np.empty((3, nodes, TABLES), np.float32)
    for_winning = utilities[1] - utilities[0]
    # How often a player's weakest hands, so many of them, take his actions on the way to a node.
    weakest = np.zeros((players, hands + 1, nodes, TABLES), np.float32)
    for board in range(boards):
        if_beaten[:] = utilities[0]
        for other in others:
            own, sums = np.flatnonzero(latest[other] == np.arange(nodes)), weakest[other]
            before = latest[other][parents]
            for hand in range(hands):
                find_rows(tree, buckets[board, hand], rows)
                reach[0] = weights[board, hand, other]
                for node in own[1:]:
                    set_product((reach, node), (reach, before[node]), (strategy, rows[node]))
                for node in own:
                    row = (hand + 1) * nodes + node
                    set_product((sums, row), (sums, row - nodes), (one, 0))
                    add_product((sums, row), (reach, node), (one, 0))
            last = latest[other]
            for end in ends:
                set_product((if_beaten, end), (if_beaten, end), (sums, hands * nodes + last[end]))

        for hand in range(hands):
            find_rows(tree, buckets[board, hand], rows)
            weight = weights[board, hand]
            for node in range(nodes):
                set_product((values, node), (for_winning, node), (one, 0))
            for other in others:
                sums, last, fewer = weakest[other], latest[other], beaten[board, hand, other]
                for end in ends:
                    row = (fewer if live[end, other] else hands) * nodes + last[end]
                    set_product((values, end), (values, end), (sums, row))
            for node in range(nodes - 1, 0, -1):
                add_product((values, node), (if_beaten, node), (one, 0))
                if tree.mover[node] == player:
                    add_product((values, parents[node]), (strategy, rows[node]), (values, node))
                    add_product((totals, rows[node]), (weight, player), (values, node))
                else:
                    add_product((values, parents[node]), (one, 0), (values, node))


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


def _batch(dealer: Dealer, ranges: Floats, rng: np.random.Generator) -> tuple[Ints, Ints, Floats]:
    """By `[board, hand]`, with each player's hands from the weakest up.

    The buckets, by `[street, player]`; how many of another's hands it beats, by `[player, other]`;
    and its weight, by `[player, table]`. The tables share their deals, and weigh them differently.
    """
    dealt, players = ranges.mean(axis=0), np.arange(ranges.shape[1])
    deals, weights = dealer.deal_many(dealt, _BOARDS_A_ROUND, _HANDS_A_BOARD, rng)
    # A tie goes either way.
    strengths = deals.strengths + 1e-6 * rng.random(deals.strengths.shape)
    strengths = strengths.reshape(_BOARDS_A_ROUND, _HANDS_A_BOARD, -1)
    order = strengths.argsort(axis=1) + _HANDS_A_BOARD * np.arange(_BOARDS_A_ROUND)[:, None, None]
    strengths.sort(axis=1)
    beaten = (strengths[..., None, None] > strengths.mT[:, None, None]).sum(axis=4)
    by_table = (ranges / dealt).transpose(1, 2, 0)[players, deals.hands] * weights[..., None]
    buckets = np.ascontiguousarray(deals.buckets[order, :, players].mT)
    return buckets, beaten, by_table[order, players].astype(np.float32)


def _weighings(player: int, beaten: Ints, weights: Floats, players: int) -> list[Floats]:
    """The hands' weights for each term of the utilities: see `learn`."""
    if weights.shape[2] == players:
        return [weights]
    weakest = np.insert(weights[:, :, -1].cumsum(axis=1), 0, 0, axis=1)
    boards = np.arange(len(weights))[:, None, None]
    beats_him = weakest[boards, beaten[:, :, :players, -1]] / (weakest[:, -1:, None] + 1e-12)
    plain, own = weights[:, :, :players].copy(), np.arange(players)[:, None] == player
    plain[:, :, player] *= weakest[:, -1:] / _HANDS_A_BOARD
    return [plain, np.where(own, plain * beats_him, plain), np.where(own, plain, plain * beats_him)]


def learn(
    streets: Streets, utilities: Floats, ranges: Floats, dealer: Dealer, rng: np.random.Generator
) -> Floats:
    """The strategy for `ranges[table, player, hand]`, the chance of each hand.

    `utilities` are `[term, player, (beaten, not beaten), node, table]`. There is one term, unless
    a last range is of somebody who is all in beside two players. Then the second counts where the
    player's own hand beats his, and the third where the rival's does.
    """
    tree, players = streets.tree, range(streets.players)
    learnt: Floats = np.zeros((4, BUCKETS_A_TEXTURE.max(), len(tree.parent), TABLES), np.float32)
    totals, regrets, strategy, mean = learnt
    for player in players:
        _match_regrets(player, tree, 1, totals, regrets, strategy, mean)
    for age in range(1, _ROUNDS[streets.players] + 1):
        buckets, beaten, weights = _batch(dealer, ranges, rng)
        if age <= _SHARED_ROUNDS[streets.players]:
            buckets %= BUCKETS_A_TEXTURE[:, None]
        for player in players:
            weighings = _weighings(player, beaten, weights, streets.players)
            for term, weighed in zip(utilities[:, player], weighings, strict=True):
                batch = buckets, beaten[:, :, player], weighed
                _add_values(totals, player, tree, streets.live, strategy, term, *batch)
            _match_regrets(player, tree, age, totals, regrets, strategy, mean)
        if age == _SHARED_ROUNDS[streets.players]:
            regrets *= _REGRET_KEPT
            totals, regrets, strategy, mean = _by_texture(learnt, tree)
    return np.asarray(mean)
