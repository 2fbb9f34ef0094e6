"""Draws an assessment's questions to the blueprint.

Each question has tables and a generator of its own, so any one can be drawn without those before
it, and a machine whose solver differs in the last digits can differ in that question alone.
"""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

import numpy as np

from trainer.arrays import Floats
from trainer.cards.combos import COMBO_COUNTS
from trainer.game.margins import MARGIN
from trainer.money.structures import structures
from trainer.solver.solution import Node
from trainer.store.database import Database
from trainer.training.assessment.blueprint import (
    BLUEPRINTS,
    KNOCKOUTS,
    LADDERS,
    LARGE_FIELD,
    LENGTH,
    RAISING,
    VALUING,
    VERSION,
    Skill,
    Slot,
    skill_of,
)
from trainer.training.assessment.taking import SOURCE, Run
from trainer.training.dealing.asking import DealtQuestion, SolvedTable, askable, solve_table
from trainer.training.dealing.chance import pick, pick_hand, pick_weighted
from trainer.training.dealing.dealer import deal
from trainer.training.dealing.events import knockout_fields
from trainer.training.dealing.filters import cover_of, lead_up_at, stack_of
from trainer.training.dealing.tables import Table, make_spot, with_bounties
from trainer.training.drill.session import Drill
from trainer.training.question import Question
from trainer.watch import Watch

_LADDER_SEATS, _FIELD_SEATS = (4, 5, 6), 6
_FROM_THE_MONEY = (1, 2, 3)
_DEPTH_WITH_RAISES = (15, 20)


def start_assessment(database: Database, run: Run) -> Drill:
    """Ask what the run has left."""

    def source(watch: Watch) -> Iterator[DealtQuestion]:
        for number in run.unanswered:
            dealt = draw(run.seed, number, watch, run.version)
            yield replace(dealt, asking=replace(dealt.asking, source=SOURCE, ref=run.ref(number)))

    done = len(run.answers)
    return Drill(database, source, title="Assessment", length=LENGTH, done=done, feedback=False)


def start_practice(database: Database, skill: Skill) -> Drill:
    def source(watch: Watch) -> Iterator[DealtQuestion]:
        for dealt in deal(skill.filters, secrets.randbits(32), watch):
            yield replace(dealt, asking=skill.asking)

    return Drill(database, source, title=skill.title)


def slots_for(seed: int, version: int = VERSION) -> list[Slot]:
    """The blueprint in this seed's order, so that a question's number gives nothing away."""
    rng = Random(f"assessment {version} {seed} order")
    return sorted(BLUEPRINTS[version], key=lambda _: rng.random())


def draw(
    seed: int, number: int, watch: Watch | None = None, version: int = VERSION
) -> DealtQuestion:
    """A seed's question of this number, counting from 1."""
    slot = slots_for(seed, version)[number - 1]
    name = f"assessment {version} {seed} {number}"
    tables = tables_for(slot, Random(f"{name} tables"))
    return fill(
        slot, Random(name), (solve_table(table, watch, slot.skill.filters.menu) for table in tables)
    )


def tables_for(slot: Slot, rng: Random) -> Iterator[Table]:
    depth = _DEPTH_WITH_RAISES if slot.skill is RAISING else None
    while True:
        structure, others = structures()[pick(rng, slot.structures)], 0
        if slot.skill is KNOCKOUTS:
            kind, seats = "knockout", _FIELD_SEATS
            others = pick(rng, knockout_fields(structure, seats)) - seats
        elif slot.skill is LARGE_FIELD:
            kind, seats = "money-bubble", _FIELD_SEATS
            others = structure.paid + pick(rng, _FROM_THE_MONEY) - seats
        elif structure.name in LADDERS:
            kind, seats = "final-table", pick(rng, _LADDER_SEATS)
        else:
            kind, seats = "bubble", len(structure.payouts) + 1
        spot = make_spot(rng, structure, seats, depth, others)
        if slot.skill is KNOCKOUTS:
            spot = with_bounties(rng, spot, structure, progressive=True)
        yield Table(spot, kind, structure.name)


def fill(slot: Slot, rng: Random, tables: Iterable[SolvedTable]) -> DealtQuestion:
    """A question for the slot, from the first table that has one."""
    for solved in tables:
        # Skills and stack sizes don't depend on the hand, so any will do to sort the decisions.
        nodes = [
            node
            for node in solved.solution.nodes
            if askable(solved.solution, node) and _suits(slot, solved.question(node, "AA", ""))
        ]
        hands = [_hand_weights(slot, solved, node) for node in nodes]
        choice = pick_weighted(rng, (float(weights.sum()) ** 0.5 for weights in hands))
        if choice is not None and (hand := pick_hand(rng, hands[choice])):
            return replace(solved.deal(rng, nodes[choice], hand), asking=slot.skill.asking)
    raise ValueError(f"none of the tables has a question for {slot}")


def _suits(slot: Slot, question: Question) -> bool:
    if slot.skill is VALUING:
        return not question.all_in and stack_of(question) == slot.stack
    if slot.skill is RAISING:
        lead_up = "facing-raise" if slot.facing else "first-in"
        return lead_up_at(question.decision) == lead_up and len(question.options) > 2
    if slot.skill is KNOCKOUTS and cover_of(question) != "covering":
        return False
    return len(question.all_in) == slot.facing and skill_of(question) is slot.skill


def _hand_weights(slot: Slot, solved: SolvedTable, node: Node) -> Floats:
    costs = solved.costs(node)
    fit = costs.mistakes > 0
    if slot.skill is RAISING:
        # One action alone is right, so that a guess does no better than at other questions.
        is_answer = np.array([each.kind == slot.answer for each in node.actions])[costs.best]
        fit &= is_answer & (costs.mistakes == len(node.actions) - 1)
        fit &= (costs.nearest >= slot.band[0]) & (costs.nearest < slot.band[1])
        fit &= solved.defies_chips(node) | (not slot.icm)
    elif slot.skill is not VALUING:
        spot = solved.table.spot
        gain = node.gain / spot.blind_worth
        chip_gain = solved.in_chips[node.decision].gain / spot.big_blind
        sign = 1 if slot.answer == "all-in" else -1
        least, most = slot.band
        chip_sign = -sign if slot.icm else sign
        fit &= (sign * gain >= least) & (sign * gain < most) & (chip_sign * chip_gain >= MARGIN)
    return np.where(fit, np.sqrt(COMBO_COUNTS), 0.0)
