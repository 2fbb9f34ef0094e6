"""What theory says of any table, with a field and bounties too."""

from dataclasses import replace
from random import Random

import pytest

from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve

MODELS = pytest.mark.parametrize("model", ["plain", "field", "flat", "progressive", "field flat"])


def table(model, payouts=(50, 30, 20)):
    chance = Random(model)
    field = [chance.randint(300, 3000) for _ in range(3 * ("field" in model))]
    heads = 0 if model in ("plain", "field") else 3 + len(field)
    return Spot(
        [chance.randint(300, 1500) for _ in range(3)],
        (50, 100),
        payouts,
        ante=10,
        field=field,
        bounties=[chance.randint(2, 9) for _ in range(heads)],
        progressive=model == "progressive",
    )


def gains(spot):
    return [node.gain for node in solve(spot).nodes]


def assert_alike(ours, theirs, scale, margin):
    for one, other in zip(ours, theirs, strict=True):
        assert one == pytest.approx(other * scale, abs=margin)


@MODELS
def test_scaling_chips_and_money_only_scales_the_gains(model):
    spot = table(model)
    scaled = replace(
        spot,
        stacks=[1000 * stack for stack in spot.stacks],
        field=[1000 * stack for stack in spot.field],
        blinds=(50_000, 100_000),
        ante=10_000,
        payouts=[prize / 100 for prize in spot.payouts],
        bounties=[bounty / 100 for bounty in spot.bounties],
    )
    assert_alike(gains(spot), gains(scaled), 100, 0.005 * spot.blind_worth)


@pytest.mark.parametrize("model", ["plain", "field"])
def test_winner_take_all_plays_as_chips_whatever_the_field(model):
    spot = table(model, (100,))
    alone = replace(spot, field=(), payouts=(sum(spot.stacks),))
    chip = 100 / (sum(spot.stacks) + sum(spot.field))
    assert_alike(gains(spot), gains(alone), chip, 0.02 * 100 * chip)


@MODELS
def test_an_equal_prize_for_everybody_changes_nothing(model):
    spot = table(model)
    places = [*spot.payouts, *[0] * len(spot.field)]
    raised = replace(spot, payouts=[prize + 40 for prize in places])
    assert_alike(gains(spot), gains(raised), 1, 0.02 * spot.blind_worth)


def test_equal_prizes_make_every_call_tighter_than_winner_take_all():
    seats, winner = (Spot((10, 10, 10), (0.5, 1), prizes) for prizes in ((1, 1), (1,)))
    assert solve(seats).node(2, [1]).share < solve(winner).node(2, [1]).share / 2


def test_flat_bounties_are_paid_out_or_still_to_be_won():
    spot = table("flat")
    solution = solve(spot)
    assert sum(solution.equity_after) == pytest.approx(sum(solution.equity_before), rel=1e-6)
