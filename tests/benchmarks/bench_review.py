"""The review's processor time for each graded decision, over a seeded night of invented hands."""

from random import Random
from time import process_time

from tests.benchmarks.measure import Figure, b_seconds
from tests.history.played import final_table, played
from trainer.cards.hands import HANDS, combos_of
from trainer.history.review.faced import RealDecision, find_decisions
from trainer.history.review.solving import solve_decision
from trainer.history.tournaments.payouts import Payouts

HANDS_PLAYED = 60
SEATS = (2, 3, 3, 4, 5, 6, 6, 7, 8, 9)


def invented(chance):
    """The hero has 3 to 25 bb, and half the time somebody has limped, raised or shoved."""
    seats = chance.choice(SEATS)
    hero = chance.randrange(seats)
    stacks = [200 * chance.randint(6, 45) for _ in range(seats)]
    stacks[hero] = 200 * chance.randint(3, 25)
    moves = ["fold"] * (hero + 1)
    if hero and (hero == seats - 1 or chance.random() < 0.5):
        opener = chance.randrange(hero)
        moves[opener] = chance.choice(
            ["call 200", "raise 400", "raise 500", f"raise {stacks[opener]}"]
        )
    if chance.random() < 0.3 or (hero == seats - 1 and "call 200" in moves):
        moves[hero] = f"raise {stacks[hero]}"
    return played(stacks, *moves, cards=combos_of(chance.choice(HANDS))[0])


def figures():
    """Solved here one at a time, since not every system counts the time of a pool's workers."""
    for name, payouts in (
        ("for prizes", Payouts((50, 30, 20), False)),
        ("for estimated prizes", None),
    ):
        chance, start = Random(1), process_time()
        hands = [invented(chance) for _ in range(HANDS_PLAYED)]
        found = [next(find_decisions(final_table(h, payouts=payouts), h, 30)) for h in hands]
        solved = [solve_decision(None, each) for each in found if isinstance(each, RealDecision)]
        graded = sum(not each.refusal for each in solved)
        spent = (process_time() - start) / b_seconds()
        yield Figure(f"review {name}, a graded decision", spent / graded, 1)
        yield Figure(f"review {name}, left ungraded", 100 - 100 * graded / len(hands), 15, "%")
