"""How short the rules of thumb are, what they give up, and how long they take to find."""

import statistics
import time
from dataclasses import replace

import numpy as np

from tests.benchmarks.measure import Figure, b_seconds
from trainer.cards.hands import HANDS
from trainer.cards.notation import hands_text
from trainer.game.locks import Lock, Opponent
from trainer.game.spot import Spot
from trainer.rules.rule import common_nodes, rule_of
from trainer.solver.equilibrium import solve
from trainer.solver.menu import Menu

TABLES = [
    Spot((17, 5, 13, 10), (0.5, 1), (50, 30, 20), ante=0.1),
    Spot((22, 18, 25, 12), (0.5, 1), (50, 30, 20), bb_ante=1),
    Spot((20, 20, 20), (0.5, 1), (1,)),
    Spot((15, 28, 9, 22, 18, 25), (0.5, 1), (40, 25, 15, 12, 8), bb_ante=1),
]
HEADS_UP = [
    Spot((depth, depth), (0.5, 1), (1,), ante=ante) for depth in (12, 18, 24) for ante in (0, 0.125)
]


def losses(solution, node):
    """By hand, in big blinds' worth, of the rule's clauses without their exceptions."""
    played = {
        hand: node.actions.index(clause.action)
        for clause in rule_of(solution.spot, node).clauses
        for hand in clause.hands
    }
    gains = node.gains[[played[hand] for hand in HANDS], np.arange(169)]
    return (node.gains.max(axis=0) - gains) / solution.spot.blind_worth


def lost_to_a_reader(solution, node):
    """What the seat loses once the decision is locked to its rule and the table is solved again."""
    choices = rule_of(solution.spot, node).choices
    locks = [
        Lock(node.seat, Opponent("rule", hands), None, node.decision.line, action.kind)
        for index, action in enumerate(node.actions[1:], 1)
        for hands in [hands_text(choices == index) or "none"]
    ]
    adapted = solve(replace(solution.spot, locks=locks), solution.menu)
    lost = solution.equity_after[node.seat] - adapted.equity_after[node.seat]
    return lost / solution.spot.blind_worth


def figures():
    terms, costs, worst, excepted, seconds, adapted = [], [], [], [], [], []
    for spot in TABLES + HEADS_UP:
        for raises in (False, True):
            solution = solve(spot, Menu(raises))
            for node in common_nodes(solution):
                start = time.process_time()
                rule = rule_of(solution.spot, node)
                seconds.append(time.process_time() - start)
                terms.append(sum(len(clause.terms) for clause in rule.clauses))
                costs.append(rule.cost)
                worst.append(losses(solution, node).max())
                excepted.append((rule.exceptions & rule.held).any())
                if spot.seats == 2:
                    adapted.append(lost_to_a_reader(solution, node))
    yield Figure(f"terms in the median rule, of {len(terms)}", statistics.median(terms), 7, "")
    yield Figure("terms in the longest", max(terms), 12, "")
    yield Figure(
        "rules that need an exception", 100 * statistics.mean(map(float, excepted)), 5, "%"
    )
    yield Figure("mean loss a hand", statistics.mean(costs), 0.005, "bb")
    yield Figure("the most that one hand loses", max(worst), 0.5, "bb")
    yield Figure("heads-up loss to one who adapts: mean", statistics.mean(adapted), 0.03, "bb")
    yield Figure("heads-up loss to one who adapts: most", max(adapted), 0.03, "bb")
    yield Figure("finding a rule", statistics.mean(seconds) / b_seconds(), 0.1)
