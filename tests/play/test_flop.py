"""A flop that is played for the player pays what the solver said that it was worth."""

from random import Random

import numpy as np
import pytest

from trainer.cards.deck import read_cards
from trainer.cards.hands import HAND_INDEX, combos_of
from trainer.game.action import Action
from trainer.game.locks import Lock, Opponent
from trainer.game.spot import Spot
from trainer.game.tournament import Tournament
from trainer.game.valuation import Icm
from trainer.play import flop
from trainer.play.hand import Hand
from trainer.showdown.flop_tables import Ending, endings
from trainer.solver.equilibrium import solve
from trainer.solver.flops import Flops
from trainer.solver.menu import Menu

RAISE, CALL = Action("raise", 2), Action("call", 2)
SPOT = Spot([15, 15], (0.5, 1), (65, 35), locks=[Lock(0, Opponent("AQo", "AQo"), action="raise")])
START = Tournament.starting(SPOT)
CALLED = Hand(START, "", (), (RAISE, CALL)).betting


def called(hands, board, seed):
    return Hand(START, str(seed), (*board, *read_cards(hands, None)), (RAISE, CALL)).played({})


@pytest.fixture(scope="module")
def facing():
    solution = solve(SPOT, Menu(raises=True))
    return solution.by_decision[Hand(START, "", (), (RAISE,)).betting.decision]


def worth(results):
    return Icm(SPOT).after(results)[0, 1]


def a_board(hands, seed):
    deck = sorted(set(range(52)) - set(read_cards(hands, None)))
    return Random(seed).sample(deck, 5)


@pytest.mark.parametrize("held", ["98s", "72o", "55"])
def test_a_call_is_worth_what_its_verdict_says(facing, held):
    flops, means = Flops(SPOT, [CALLED]), []
    put_in = CALLED.put_in + flops.put_in[0]
    paid = [
        worth(START.results(chips, ranks))
        for chips, ranks in zip(put_in, flops.ranks[:, ::-1], strict=True)
    ]
    for seed, theirs in enumerate(combos_of("AQo") * 2):
        hands = combos_of(held)[0] + theirs
        holes, board = np.reshape(read_cards(hands, None), (2, 2)), np.array(a_board(hands, seed))
        means.append(flop.ending_chances(flops, CALLED, holes, board, Random(seed)).mean(0) @ paid)
    gain = np.mean(means) - worth(START.results([2, 1], [1, 0]))
    said = facing.gains[facing.actions.index(CALL), HAND_INDEX[held]]
    assert gain == pytest.approx(said, abs=0.1 * SPOT.blind_worth)


def test_flops_that_are_dealt_and_settled_pay_the_same(facing):
    hands = "AhQd 7c2s"
    won = [worth(called(hands, a_board(hands, seed), seed).results) for seed in range(225)]
    gain = np.mean(won) - worth(START.results([2, 1], [1, 0]))
    said = facing.gains[facing.actions.index(CALL), HAND_INDEX["72o"]]
    assert gain == pytest.approx(said, abs=3 * np.std(won) / 15)


def test_the_nuts_are_never_folded_and_a_second_best_hand_pays():
    holes = np.reshape(read_cards("8h7h AsAd", None), (2, 2))
    board = np.array(read_cards("9h6h5hAc2d", None))
    chances = flop.ending_chances(Flops(SPOT, [CALLED]), CALLED, holes, board, Random(1))[0]
    by_ending = dict(zip(endings(2), chances, strict=True))
    assert sum(chance for ending, chance in by_ending.items() if ending.winner != 0) < 0.02
    assert by_ending[Ending(0, 1, 1.0)] > 0.3
