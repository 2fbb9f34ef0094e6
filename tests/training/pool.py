"""Many real questions from a few solved tables, for simulated players to answer."""

from functools import cache
from itertools import product
from random import Random

from trainer.cards.hands import HANDS
from trainer.game.action import Decision
from trainer.game.spot import Spot
from trainer.money.structures import structures
from trainer.solver.menu import Menu
from trainer.spots.lines import replay
from trainer.spots.moves import read_moves
from trainer.training.dealing.asking import askable, solve_table
from trainer.training.dealing.chance import pick_hand
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.tables import Table, make_spot
from trainer.training.question import Option, Question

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
            for answer in ("fold", "all-in") if askable(solved.solution, node, Filters()) else ():
                weights = solved.hand_weights(node, answer)
                hands = [pick_hand(rng, weights) for _ in range(12 if node.all_in else 24)]
                questions += [solved.deal(rng, node, hand).question for hand in hands if hand]
    return questions


@cache
def pool_with_raises():
    """Made-up gains, first in and against a raise: each action in turn is the only right one."""
    spot, questions = Spot((2500, 2500, 2500), (50, 100), (50, 30, 20)), []
    for line in ("BTN folds", "BTN raises to 2bb"):
        betting = replay(read_moves(line), spot)
        decision, actions = Decision(betting.seat, betting.line), Menu(True).actions(betting)
        for hand, best in product(HANDS, actions):
            worths = [2 * (action == best) + place / 10 for place, action in enumerate(actions)]
            gains = [worth - worths[0] for worth in worths]
            options = [
                Option(action, 0, gain * spot.blind_worth, gain, 0.25)
                for action, gain in zip(actions, gains, strict=True)
            ]
            asked = spot, decision, hand, "", tuple(options), "final-table", ""
            questions.append(Question(*asked, menu=Menu(True)))
    return questions


def play(player, count, seed, questions=None):
    """Each question put to the player, with what his choice cost in big blinds' worth."""
    rng = Random(seed)
    return [
        (question, question.cost(player(question, rng)) / question.spot.blind_worth)
        for question in rng.choices(questions or pool(), k=count)
    ]
