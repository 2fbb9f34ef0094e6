"""Fields, bounties and future hands in the study room, sensitivity and charts."""

import csv
import json
from dataclasses import replace

import numpy as np
import pytest

from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.spots.fields import typed_spot
from trainer.store.database import Database
from trainer.study.editing import edited
from trainer.study.room import Study
from trainer.study.sensitivity import read_sweep, trace
from trainer.study.setup import SPOTS, SavedSpot, Setup

PLAIN = Spot((3000, 2000, 4000), (150, 300), (65, 35))
KNOCKOUT = replace(PLAIN, field=(9000,), bounties=(10, 25, 2.5, 5), progressive=True)


@pytest.mark.parametrize("spot", [KNOCKOUT, replace(PLAIN, fgs=2)])
def test_the_model_survives_typing_and_saving(spot):
    assert edited(PLAIN, typed_spot(spot)) == spot
    assert edited(spot, typed_spot(PLAIN)) == PLAIN
    assert edited(spot, {"ante": "25"}) == replace(spot, ante=25)
    with Database.open() as database:
        SPOTS.save(database, "kept", SavedSpot.of(Setup(spot)))
        assert SPOTS.load(database, "kept").setup.spot == spot


def test_future_hands_are_compared_with_plain_icm():
    study = Study(Setup(replace(PLAIN, fgs=1)))
    *_, analysis = study.steps()(lambda _: None)
    future, plain = (solve(spot).node(0, ()).gain for spot in (study.spot, PLAIN))
    difference = analysis.figures("difference", study.decision).gain
    assert difference == pytest.approx((future - plain) / PLAIN.blind_worth)
    flipped = [HANDS[index] for index in np.flatnonzero((future > 0) != (plain > 0))]
    assert set() < set(analysis.disputed(study.decision)) <= set(flipped)
    study.next_lens()
    assert study.lens == "plain"
    study.edit(study.setup, {"fgs": ""})
    assert study.lens == "icm"


def test_sensitivity_starts_from_the_spot_with_its_field_and_bounties():
    curve = next(trace(read_sweep(KNOCKOUT, "BB", "SB", "A9o", None, "BTN")))
    assert curve.now.gain == pytest.approx(solve(KNOCKOUT).node(2, (1,)).gain[HAND_INDEX["A9o"]])
    assert "progressive bounties" in curve.sweep.heading


def test_charts_with_bounties_call_wider_and_say_so(run, tmp_path):
    table = "charts", "--players", "3", "--payouts", "65,35", "--depths", "10", "--field", "20"
    path = tmp_path / "charts.csv"
    plain = json.loads(run(*table, "--json").stdout)["charts"][-1]
    text = run(*table, "--bounties", "30,30,30,30").stdout
    assert "3 players of 4 left" in text and "flat bounties" in " ".join(text.split())
    run(*table, "--bounties", "30,30,30,30", "--csv", str(path))
    *_, row = csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines())
    assert (row["field"], row["bounties"]) == ("20", "30 30 30 30")
    assert float(row["share"]) > plain["share"] + 0.05
    refused = run(*table, "--fgs", "1")
    assert refused.exit_code == 2 and "a field" in refused.output
