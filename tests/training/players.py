"""Simulated players: each takes a question and a `Random`, and gives its choice."""

from itertools import permutations
from statistics import fmean

from trainer.training.answer import Answer, WayOfAsking

BIAS = 0.5
"""How far the tight and the loose player misjudge every all-in, in big blinds' worth."""


def perfect(question, rng):
    return question.answer


def chip_ev(question, rng):
    return question.chip_answer


def too_tight(question, rng):
    return "all-in" if question.gain_bb > BIAS else "fold"


def too_loose(question, rng):
    return "all-in" if question.gain_bb > -BIAS else "fold"


def at_random(question, rng):
    return rng.choice(("all-in", "fold"))


def erring(chance):
    """A player who errs with the chance that this function gives for the question."""

    def player(question, rng):
        wrong = "fold" if question.answer == "all-in" else "all-in"
        return wrong if rng.random() < chance(question) else question.answer

    return player


def decided(question, choice, **asking):
    """The answer that a choice makes."""
    cost = question.cost(choice) / question.spot.blind_worth
    return Answer(
        question, WayOfAsking(**asking), choice, cost, float(question.is_right(choice)), 1.5
    )


def best_blind(questions):
    """The score of the best fixed order of actions, of which the first on offer is taken."""

    def score(order):
        return fmean(each.is_right(min(each.responses, key=order.index)) for each in questions)

    return max(map(score, permutations(("fold", "check", "call", "raise", "all-in"))))
