"""Tournaments of many tables whose truth is known, for measuring the estimate of players left.

Chips move by stolen blinds and by all-ins that are coin flips, and the tables are kept even.
`python -m tests.history.chip_flow` prints the figures that the manual gives.
"""

from dataclasses import replace
from math import ceil
from random import Random
from statistics import fmean, median

from tests.history.played import played
from trainer.history.sites.transcript import Finish, Summary
from trainer.history.tournaments.tournament import assemble

START = 5000


def balance(tables, seats):
    while len(tables) > ceil(sum(map(len, tables)) / seats):
        tables.sort(key=len)
        for player in tables.pop(0):
            min(tables, key=len).append(player)
    while len(max(tables, key=len)) > len(min(tables, key=len)) + 1:
        min(tables, key=len).append(max(tables, key=len).pop(0))


def play(entrants, seats, chance):
    """Each hand of each table: the players left, and the stacks before and after by player."""
    stacks, tables = dict.fromkeys(range(entrants), START), [[each] for each in range(entrants)]
    blind, hands, places = 50.0, [], {}
    while len(stacks) > 1:
        balance(tables, seats)
        blind *= 1.03
        for table in (each for each in tables if len(each) > 1):
            left, before = len(stacks), {player: stacks[player] for player in table}
            winner, loser = chance.sample(table, 2)
            short = min(stacks[winner], stacks[loser])
            is_all_in = chance.random() < 0.04 + 2 * blind / short
            moved = short if is_all_in else min(short, round(blind * chance.expovariate(0.3)))
            stacks[winner] += moved
            stacks[loser] -= moved
            hands.append((left, before, {player: stacks[player] for player in table}))
            if not stacks[loser]:
                places[loser] = left
                table.remove(loser)
                del stacks[loser]
    return hands, places


def errors(entrants, seats, games):
    """Estimate over truth, and whether the truth was in the likely range, for each hand with under
    half the field left. The files give only the entrants and the hero's place."""
    found = []
    for seed in range(games):
        chance = Random(seed)
        dealt, places = play(entrants, seats, chance)
        for hero in chance.sample([each for each in places if places[each] < entrants / 3], 3):
            hands, truth = [], {}
            for number, (left, before, after) in enumerate(h for h in dealt if hero in h[1]):
                seat = list(before).index(hero)
                hand = played([*before.values()], hero=seat, ends=[*after.values()])
                hands.append(replace(hand, id=str(number), table_size=seats))
                truth[str(number)] = left
            result = [Finish("Ann", places[hero], None)]
            summary = Summary("x", "77", hero="Ann", entrants=entrants, finishes=result)
            for number, count in assemble(hands, summary).headcounts.items():
                if (left := truth[number]) < entrants / 2:
                    found.append((count.likeliest / left, count.fewest <= left <= count.most))
    return found


if __name__ == "__main__":
    for entrants, seats in ((18, 6), (45, 9), (120, 3), (180, 9), (1000, 8)):
        found = errors(entrants, seats, 20)
        off = sorted(abs(ratio - 1) for ratio, _ in found)
        print(
            f"{entrants} entrants, {seats} seats, {len(off):,} hands: median error "
            f"{median(off):.0%}, 90th percentile {off[len(off) * 9 // 10]:.0%}, bias "
            f"{fmean(ratio - 1 for ratio, _ in found):+.0%}, "
            f"in range {fmean(is_within for _, is_within in found):.0%}"
        )
