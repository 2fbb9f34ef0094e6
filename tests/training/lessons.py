"""Solved questions for tests of explanations, the drill and its screens."""

from dataclasses import replace
from functools import cache

from trainer.cards.hands import combos_of
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.training.answer import Asking
from trainer.training.dealing.dealt import Dealt
from trainer.training.question import Question

BUBBLE = Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20), ante=25)
solved = cache(solve)


def dealt(hand="AA", seat=3, all_in=(2,), spot=BUBBLE):
    """By default the big blind faces a small blind who covers him."""
    node, in_chips = (solved(game).node(seat, all_in) for game in (spot, spot.in_chips()))
    question = Question.of(spot, node, in_chips, hand, combos_of(hand)[0], "bubble", "nine-max")
    return Dealt(question, solved(spot))


def asked(way, hand="AJo", where=None, **detail):
    return replace(dealt(hand, **(where or {})), asking=Asking(way, detail))
