"""Assessments drawn from a small stock of four-handed tables, and sat by simulated players."""

from dataclasses import replace
from functools import cache
from random import Random

from tests.training.players import decided
from trainer.money.structures import structures
from trainer.training.answer import Answer
from trainer.training.assessment.blueprint import BUBBLES, LADDERS, SEATS
from trainer.training.assessment.paper import fill, slots_for, tables_for
from trainer.training.assessment.taking import SOURCE, Run
from trainer.training.dealing.asking import solve_table
from trainer.training.dealing.tables import Table, make_spot
from trainer.training.progress.log import record_answer

STOCK = {
    BUBBLES: ("bubble", "nine-max"),
    LADDERS: ("final-table", "180-player"),
    SEATS: ("bubble", "satellite-3"),
}
solved_once = cache(solve_table)


@cache
def solved(group, index):
    kind, name = STOCK[group]
    spot = make_spot(Random(f"{name} {index}"), structures()[name], 4)
    return solve_table(Table(spot, kind, name))


@cache
def paper(seed, version=1):
    rng = Random(seed)

    def tables(slot):
        if slot.structures not in STOCK:
            drawn = tables_for(slot, Random(1))
            return (solved_once(table, None, slot.skill.filters.menu) for table in drawn)
        order = [*rng.sample(range(6), 6), *range(6, 60)]
        return (solved(slot.structures, index) for index in order)

    return [fill(slot, rng, tables(slot)) for slot in slots_for(seed, version)]


def respond(dealt, player, rng):
    """Estimates earn the credit that the player's decision would have."""
    answer = decided(dealt.question, player(dealt.question, rng))
    if dealt.asking.way == "estimate":
        return Answer(dealt.question, dealt.asking, "25.0", 0, answer.credit, 1.5)
    return answer


def sit(seed, player, rng, version=1):
    return [respond(dealt, player, rng) for dealt in paper(seed, version)]


def log_run(database, player, seed=1, answered=30, version=1):
    run = Run(seed, version=version)
    for number, answer in enumerate(sit(seed, player, Random(seed), version)[:answered], 1):
        asking = replace(answer.asking, source=SOURCE, ref=run.ref(number))
        record_answer(database, replace(answer, asking=asking))
    return run
