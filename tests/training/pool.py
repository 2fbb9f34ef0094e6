"""Many real questions from a few solved tables, for simulated players to answer."""

from functools import cache
from random import Random

from trainer.money.structures import structures
from trainer.training.dealing.asking import (
    askable,
    hand_weights,
    make_question,
    pick_hand,
    solve_table,
)
from trainer.training.dealing.tables import Table, make_spot

TABLES = (
    *[("bubble", "nine-max", 4)] * 3,
    *[("bubble", "six-max", 3)] * 2,
    *[("final-table", "90-player", 4)] * 2,
    ("final-table", "180-player", 3),
)


@cache
def pool():
    rng, questions = Random(3), []
    for kind, name, seats in TABLES:
        solved = solve_table(Table(make_spot(rng, structures()[name], seats), kind, name))
        for node in solved.solution.nodes:
            for answer in ("fold", "all-in") if askable(solved.solution, node) else ():
                weights = hand_weights(solved, node, answer)
                hands = [pick_hand(rng, weights) for _ in range(12 if node.all_in else 24)]
                questions += [make_question(rng, solved, node, hand) for hand in hands if hand]
    return questions


def play(player, count, seed, questions=None):
    """Each question put to the player, with what his choice cost in big blinds' worth."""
    rng = Random(seed)
    return [
        (question, question.cost(player(question, rng)) / question.spot.blind_worth)
        for question in rng.choices(questions or pool(), k=count)
    ]
