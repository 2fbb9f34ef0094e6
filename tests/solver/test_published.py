"""Figures from HoldemResources: its free Nash ICM calculator, and its heads-up chart."""

import numpy as np
import pytest

from trainer.cards.hands import GRID_RANKS, HAND_INDEX, HANDS
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve

FIVE_LEFT = Spot((10, 20, 30, 23, 12), (0.5, 1), (37.5, 25, 18.75, 12.5, 6.25), ante=0.25)
RANGES = {
    (0, ()): "22+ A2s+ ATo+ K9s+ KTo+ Q9s+ QJo J9s+ T9s",
    (1, ()): "88+ A2s+ A9o+ A5o A4o A3o K4s+ KTo+ Q9s+ QTo+ J9s+ JTo T9s",
    (2, ()): "22+ A2s+ A2o+ K2s+ K2o+ Q2s+ Q2o+ J2s+ J2o+ T2s+ T2o+ 92s+ 95o+ 82s+ 85o+ 72s+ 74o+ "
    "62s+ 64o+ 52s+ 53o+ 42s+ 32s",
    (3, ()): " ".join(HANDS),
    (1, (0,)): "88+ AJs+ AQo+",
    (2, (0,)): "66+ ATs+ ATo+",
    (3, (0,)): "66+ ATs+ ATo+",
    (4, (0,)): "66+ ATs+ ATo+",
    (2, (1,)): "99+ AJs+ AQo+",
    (3, (1,)): "TT+ AKs AKo",
    (4, (1,)): "88+ AJs+ AQo+",
    (3, (2,)): "88+",
    (4, (2,)): "66+ A5s+ A8o+ K9s+ KJo+ QJs",
    (4, (3,)): "55+ A3s+ A5o+ K8s+ K9o+ QTs+ QJo",
    (2, (0, 1)): "JJ+",
    (3, (0, 1)): "QQ+",
    (4, (0, 1)): "JJ+",
    (3, (0, 2)): "QQ+",
    (4, (0, 2)): "JJ+",
    (4, (0, 3)): "JJ+",
    (3, (1, 2)): "KK+",
    (4, (1, 2)): "AA",
    (4, (1, 3)): "AA",
    (4, (2, 3)): "KK+",
}


def weights_of(text):
    weights = np.zeros(169)
    for token in text.split():
        hand = token.rstrip("+")
        weights[HAND_INDEX[hand]] = 1
        for rank in GRID_RANKS[: GRID_RANKS.index(hand[1])] if token != hand else "":
            better = rank * 2 if len(hand) == 2 else hand[0] + rank + hand[2]
            if better in HAND_INDEX:
                weights[HAND_INDEX[better]] = 1
    return weights


@pytest.fixture(scope="module")
def classic():
    return solve(FIVE_LEFT, ignore_folded_cards=True)


def test_the_classic_model_gives_holdemresources_equities(classic):
    assert classic.equity_before == pytest.approx([15.29, 21.05, 24.66, 22.28, 16.72], abs=0.005)
    assert classic.equity_after == pytest.approx([15.52, 21.2, 24.83, 22.23, 16.22], abs=0.04)


def test_holdemresources_ranges_lose_next_to_nothing_in_the_classic_model(classic):
    assert {(node.seat, node.all_in) for node in classic.nodes} == set(RANGES)
    lost = np.zeros(5)
    play = classic.working.play
    for decision, holding in zip(play.tree.decisions, play.holding, strict=True):
        node = classic.by_decision[decision]
        regret = np.maximum(node.gain, 0) - weights_of(RANGES[node.seat, node.all_in]) * node.gain
        lost[node.seat] += node.reach * regret @ holding / FIVE_LEFT.blind_worth
    assert lost.max() <= 0.005


@pytest.mark.parametrize(
    ("depth", "value"),
    [(2, 0.009549), (4, 0.066031), (7, 0.016863), (10, -0.045371), (15, -0.127227)],
)
def test_the_heads_up_game_has_its_known_value_to_the_small_blind(depth, value):
    solution = solve(Spot((depth, depth), (0.5, 1), (2 * depth,)))
    assert solution.equity_after[0] - depth == pytest.approx(value, abs=0.0005)


def test_heads_up_ranges_at_ten_big_blinds_match_the_chart():
    push, call = solve(Spot((10, 10), (0.5, 1), (1,))).nodes
    assert [push.frequency[HAND_INDEX[h]] for h in ("K2o", "T5s", "Q5o", "T3s")] == [1, 1, 0, 0]
    assert [call.frequency[HAND_INDEX[h]] for h in ("K6o", "T9s", "K3o", "T9o")] == [1, 1, 0, 0]
