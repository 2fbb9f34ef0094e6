"""Solved questions for tests of explanations, the drill and its screens."""

from dataclasses import replace

from tests.solved_once import solve_once as solved
from trainer.cards.hands import combos_of
from trainer.game.action import Decision
from trainer.game.spot import Spot
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.spots.lines import read_line
from trainer.training.answer import WayOfAsking
from trainer.training.dealing.asking import DealtQuestion
from trainer.training.dealing.tables import Table

BUBBLE = Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20), ante=25)
DEEP = Spot((9, 24, 18), (0.5, 1), (65, 35), bb_ante=1)


def dealt(hand="AA", seat=3, all_in=(2,), spot=BUBBLE):
    """By default the big blind faces a small blind who covers him."""
    node, in_chips = (solved(game).node(seat, all_in) for game in (spot, spot.in_chips()))
    question = Table(spot, "bubble", "nine-max").question(
        ALL_IN_OR_FOLD, node, in_chips, hand, combos_of(hand)[0]
    )
    return DealtQuestion(question, solved(spot))


def asked(way, hand="AJo", where=None, **detail):
    return replace(dealt(hand, **(where or {})), asking=WayOfAsking(way, detail))


def dealt_at(solution, node, hand):
    """Its gains in chips are only stand-ins, which saves solving the table twice."""
    question = Table(solution.spot, "bubble").question(
        ALL_IN_OR_FOLD, node, node, hand, combos_of(hand)[0]
    )
    return DealtQuestion(question, solution)


def with_raises(hand, seat, line="", spot=DEEP):
    solution = solved(spot, Menu(raises=True))
    decision = Decision(seat, read_line(line, spot) if line else ())
    return dealt_at(solution, solution.by_decision[decision], hand)


def with_margin(question, margin):
    options = tuple(replace(each, margin=margin) for each in question.options)
    return replace(question, options=options)
