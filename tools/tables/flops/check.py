"""`python -m tools.tables.flops.check [KIND...]`: the flop tables against pots solved one by one.

It takes pots from solved tournament tables. For each, the game after the flop is solved for that
pot's own ranges, stacks and prizes, with exact ICM at every end and no table or mixing. Each hand's
gain over a check-down is then dealt out, and compared with what the tables make of it.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

import click
import numba
import numpy as np

from tools.tables.flops.buckets import Dealer
from tools.tables.flops.learning import learn
from tools.tables.flops.rows import TABLES, add_product, find_rows, set_product
from tools.tables.flops.streets import Streets, Tree, finish_of, finishes
from tools.tables.flops.tables import with_strays
from trainer.arrays import Floats, Ints
from trainer.game.betting import Betting
from trainer.game.pressure import bubble_factors
from trainer.game.settlement import Results
from trainer.game.spot import Spot
from trainer.game.valuation import Icm
from trainer.showdown.flop_tables import TwoWay
from trainer.solver.equilibrium import solve
from trainer.solver.flops import players_on_the_flop
from trainer.solver.menu import Menu
from trainer.solver.showdowns import odds_of

_DEALS_A_HAND = 10_000
_RAREST = 5e-4
_LADDERS = ((50, 30, 20), (65, 35), (30, 20, 14, 10, 8), (40, 25, 17, 11))


class Pot(NamedTuple):
    spot: Spot
    end: Betting
    seats: list[int]
    """Those who play on, in order of action, and then anybody who is all in."""
    ranges: Floats
    tabled: Floats
    """`[player, hand]`: what the tables say that playing the flop gains over checking it down."""

    @property
    def playing(self) -> int:
        return len(players_on_the_flop(self.end))

    @property
    def pressure(self) -> float:
        return float(bubble_factors(self.spot)[np.ix_(self.seats, self.seats)].max())

    @property
    def shortest(self) -> float:
        return min(self.spot.stacks[seat] for seat in self.seats)

    @property
    def caller_stack(self) -> float:
        """Of a blind who has called a raise, or else infinite."""
        seat, action = self.end.line[-1]
        called = action.kind == "call" and action.to > 1 and seat >= self.spot.seats - 2
        return self.spot.stacks[seat] if called else np.inf


class Kind(NamedTuple):
    short_stack: tuple[float, float]
    """One seat has a stack between these, and the others 12 to 35 big blinds."""
    fits: Callable[[Pot], bool]


KINDS = {
    "usual": Kind((12, 35), lambda pot: len(pot.seats) == 2 and pot.pressure < 2.2),
    "short-blind": Kind((4, 8.5), lambda pot: len(pot.seats) == 2 and pot.caller_stack <= 8.5),
    "beside-all-in": Kind((1.5, 6), lambda pot: (len(pot.seats), pot.playing) == (3, 2)),
    "three-way": Kind((12, 35), lambda pot: (len(pot.seats), pot.playing) == (3, 3)),
    "short-three-way": Kind(
        (4, 8.5), lambda pot: pot.playing == len(pot.seats) == 3 and pot.shortest <= 8.5
    ),
    "high-pressure": Kind((2, 6), lambda pot: len(pot.seats) == 2 and 2.6 < pot.pressure < 4.5),
}


def sample(kind: Kind, rng: Random) -> Iterator[Pot]:
    """From each of some random tables, one pot of the kind, chosen by how often it comes up."""
    while True:
        stacks = [round(rng.uniform(12, 35), 1) for _ in range(rng.choice((3, 4, 4, 5)))]
        stacks[rng.randrange(len(stacks))] = round(rng.uniform(*kind.short_stack), 1)
        spot = Spot(stacks, (0.5, 1), rng.choice(_LADDERS), bb_ante=1)
        found = [(pot, chance) for pot, chance in _flops_at(spot) if kind.fits(pot)]
        if found:
            pots, chances = zip(*found, strict=True)
            yield rng.choices(pots, chances)[0]


def _flops_at(spot: Spot) -> Iterator[tuple[Pot, float]]:
    evaluation = solve(spot, Menu(raises=True)).working
    play = evaluation.play
    for odds in (each for each in evaluation.odds if each.pots.flops):
        pots, shown = odds.pots, replace(odds.pots, flops=None)
        worth = Icm(spot).after(shown.results).reshape(len(pots.ends), -1, spot.seats)
        checked_down = odds_of(shown, play).mean(worth - evaluation.payoffs.before)
        gains = evaluation.payoffs.mean_change(odds) - checked_down / spot.blind_worth
        chances, ranges = play.terminal_chances[pots.terminals], play.ranges(pots)
        for index in np.flatnonzero(chances > _RAREST):
            seats = pots.players[index].tolist()
            yield (
                Pot(spot, pots.ends[index], seats, ranges[index], gains[seats, index]),
                chances[index],
            )


def _worth(pot: Pot, streets: Streets, table: int) -> tuple[Floats, Floats]:
    """`[finish, node, player]`, in big blinds' worth: what ending there gains over a check-down."""
    ranks, seats = finishes(len(pot.seats)) + 1, pot.seats[: streets.players]
    put_in = np.tile(np.array(pot.end.put_in, float), (len(streets.live), 1))
    put_in[:, seats] += streets.put_in[:, :, table] * pot.end.pot
    seated = np.zeros((len(ranks), *put_in.shape), np.int8)
    seated[:, :, pot.seats] = ranks[:, None]
    seated[:, :, seats] *= streets.live
    put_in = np.minimum(put_in, pot.spot.stakes)
    results = Results(np.tile(put_in, (len(ranks), 1)), seated.reshape(-1, pot.spot.seats))
    worth = Icm(pot.spot).after(results).reshape(seated.shape)[:, :, seats] / pot.spot.blind_worth
    return np.asarray(worth * streets.tree.is_end[:, None], np.float32), worth[:, 0]


def _utilities(worth: Floats, streets: Streets, players: int) -> Floats:
    """As `learn` takes them, from `[finish, node, player, table]`."""
    ranks = finishes(players)
    strict = np.array([len(set(each)) == players for each in ranks.tolist()])
    ranks, worth = ranks[strict], worth[strict]
    best = ((ranks[:, None, : streets.players] + 1) * streets.live).argmax(axis=2)
    wins = best[..., None] == np.arange(streets.players)

    def mean(where: Floats) -> Floats:
        weights = (where + 1e-9)[..., None]
        return np.asarray((weights * worth).sum(axis=0) / weights.sum(axis=0))

    if players == streets.players:
        terms = [[mean(~wins), mean(wins)]]
    else:
        busts = (np.take_along_axis(ranks, best, axis=1) > ranks[:, -1:])[..., None]
        lost, won = mean(~wins & ~busts), mean(wins & ~busts)
        # Where one player has folded, the other is the winner whatever the hands.
        alone = (streets.live.sum(axis=1) == 1)[:, None, None]
        live = streets.live[..., None]
        lost, won = np.where(alone & live, won, lost), np.where(live, won, lost)
        own = (mean(wins & busts) - won) * live
        his = (mean(~wins & busts) - lost) * ~(alone & live)
        terms = [[lost, won], [own * alone, own], [his, his * alone]]
    return np.ascontiguousarray(np.transpose(terms, (0, 3, 1, 2, 4)), np.float32)


@numba.njit
def _play_out(
    totals: Floats, tree: Tree, strategy: Floats, worth: Floats, buckets: Ints, finish: Ints
) -> None:
    """`totals[deal, table]`: the mean of `worth[finish, node, table]` when the deal is played."""
    nodes = len(tree.parent)
    reach, rows = np.ones((nodes, TABLES), np.float32), np.empty(nodes, np.int64)
    for deal in range(len(totals)):
        find_rows(tree, buckets[deal], rows)
        for node in range(1, nodes):
            set_product((reach, node), (reach, tree.parent[node]), (strategy, rows[node]))
            if tree.is_end[node]:
                add_product((totals, deal), (reach, node), (worth, finish[deal] * nodes + node))


def solved_gains(pots: list[Pot], dealer: Dealer, rng: np.random.Generator) -> Floats:
    """`[pot, player, hand]`: what playing the flop gains over checking it down."""
    playing, players = pots[0].playing, len(pots[0].seats)
    behind = [np.subtract(pot.end.stakes, pot.end.bets)[pot.seats[:playing]] for pot in pots]
    depths = np.sort(behind)[:, -2] / [pot.end.pot for pot in pots]
    streets = Streets(playing, TwoWay.BIG_BLIND_CALLS_BUTTON, depths)
    by_pot = [_worth(pot, streets, table) for table, pot in enumerate(pots)]
    worth = np.stack([(ends - shown[:, None]) for ends, shown in by_pot], axis=-1)
    whole = np.stack([ends - shown.mean(axis=0) for ends, shown in by_pot], axis=-1)
    is_end = streets.tree.is_end[:, None, None]
    ranges = np.array([pot.ranges for pot in pots], float)
    utilities = _utilities(whole * is_end, streets, players)
    strategy = learn(streets, utilities, with_strays(ranges), dealer, rng)

    dealt, gains = ranges.mean(axis=0), np.zeros((TABLES, playing, 169))
    dealt /= dealt.sum(axis=1, keepdims=True)
    for player, hand in np.ndindex(playing, 169):
        hands = np.column_stack([rng.choice(169, _DEALS_A_HAND, p=each) for each in dealt])
        hands[:, player] = hand
        deals, others = dealer.deal(hands, rng), np.arange(players) != player
        weights = (ranges / dealt)[:, np.arange(players), deals.hands][..., others].prod(axis=2).T
        totals = np.zeros(weights.shape, np.float32)
        own = np.ascontiguousarray(worth[:, :, player], np.float32)
        _play_out(totals, streets.tree, strategy, own, deals.buckets, finish_of(deals.strengths))
        gains[:, player, hand] = (totals * weights).sum(axis=0) / weights.sum(axis=0)
    return gains


def misses(pots: list[Pot], solved: Floats) -> Iterator[tuple[Floats, Floats]]:
    """For each player of each pot: the tables' miss by hand, and the chance that he holds it."""
    for pot, gains in zip(pots, solved, strict=True):
        yield from zip(pot.tabled[: pot.playing] - gains, pot.ranges, strict=False)


@click.command()
@click.argument("kinds", nargs=-1, type=click.Choice(list(KINDS)))
@click.option("--seed", default=0)
def main(kinds: tuple[str, ...], seed: int) -> None:
    """Compare the flop tables with 16 pots of each kind, which takes a minute a kind."""
    rng = np.random.default_rng(seed)
    dealer = Dealer(rng)
    for name in kinds or KINDS:
        pots = list(islice(sample(KINDS[name], Random(f"{name} {seed}")), TABLES))
        errors, held = np.transpose(list(misses(pots, solved_gains(pots, dealer, rng))), (1, 0, 2))
        mean, square = ((errors**power * held).sum(axis=1).mean() for power in (1, 2))
        click.echo(f"{name}: {square**0.5:.3f} bb (root mean square), {mean:+.3f} on average")


if __name__ == "__main__":
    main()
