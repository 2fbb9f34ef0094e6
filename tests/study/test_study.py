import json
from dataclasses import replace

import pytest

from trainer.cards.hands import HAND_INDEX
from trainer.errors import InputError
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.locks import Opponent
from trainer.game.spot import Spot
from trainer.spots.opponents import with_locks
from trainer.store.database import Database
from trainer.study.editing import edited, moved
from trainer.study.legend import cautions
from trainer.study.room import EXAMPLE, Study
from trainer.study.setup import SPOTS, SavedSpot, Setup
from trainer.study.walk import decisions_before, next_decision

THREE = Spot((3000, 2000, 4000), (150, 300), (65, 35))


def solved(study):
    for analysis in study.steps()(lambda done: None):
        study.learn(analysis)
    return study


def test_acting_and_stepping_each_reach_every_decision_of_ten_seats():
    study, seen = Study(Setup(Spot(range(10, 20), (0.5, 1), (5, 3, 2)))), set()

    def walk():
        here = study.decision
        seen.add(here)
        for action in study.actions:
            if study.act(action):
                walk()
                study.back()
            assert study.decision == here

    walk()
    stepped = {study.step(1) or study.decision for _ in study.decisions}
    assert seen == stepped == set(study.decisions)


def test_a_fourth_player_whom_the_solver_lets_in_is_walked_to():
    study = Study(Setup(Spot((3, 3, 3, 3), (0.5, 1), (1,))))
    assert len(study.decisions) == 13
    solved(study)
    for _ in range(3):
        assert study.act(study.actions[-1])
    assert (study.decision.all_in, len(study.actions)) == ((0, 1, 2), 2)
    for study.lens in ("icm", "chips", "classic"):
        assert study.figures.frequency[HAND_INDEX["AA"]] == 1
    with pytest.raises(InputError, match="can't be locked alone"):
        study.lock(Opponent("tight", "QQ+"))


def test_a_short_next_big_blind_is_pointed_out_until_future_hands_are_on():
    spot = Spot((2.7, 16.7, 4.2), (0.5, 1), (89166, 65828, 48599), bb_ante=1)
    assert "BTN is the next big blind with 2.7 bb" in cautions(Study(Setup(spot)))[0]
    assert not cautions(Study(Setup(replace(spot, fgs=1))))
    assert not cautions(Study(Setup(replace(spot, stacks=(9, 16.7, 2.7)))))


def test_a_seat_that_posted_its_last_chip_stays_and_is_walked_past():
    study = Study(Setup(Spot((20, 20, 0.5, 20), (0.5, 1), (65, 35))))
    first = study.decision
    for action in (0, -1):
        study.act(study.actions[action])
    assert [each.status.name for each in study.players] == ["FOLDED", "ALL_IN", "FREE", "HERO"]
    study.back()
    assert [each.status.name for each in study.players] == ["FOLDED", "HERO", "FREE", "TO_ACT"]
    study.back()
    study.back()
    assert study.decision == first


def test_the_way_back_is_found_when_a_seat_acts_twice():
    start = Betting.of(THREE)
    raised = start.after(start.bet_to(600))
    folded = raised.after(raised.fold)
    reshoved = folded.after(folded.all_in)
    turns = [each.decision for each in (start, raised, folded)]
    assert list(decisions_before(THREE, reshoved.decision)) == turns
    assert next_decision(raised, [reshoved.decision, folded.decision]) == folded.decision


def test_shoving_into_one_who_never_calls_gains_the_blinds():
    study = Study(Setup(THREE, decision=facing_all_ins(THREE, 2, [1])))
    study.lock(Opponent("never", "none"))
    study.back()
    study.lens = "chips"
    assert solved(study).figures.gain == pytest.approx(1.5, abs=1e-3)


def test_an_edge_keeps_only_hands_that_gain_as_much():
    study = solved(Study(Setup(THREE)))
    whole = study.figures
    study.cut(6)
    kept = study.figures.frequency > 0
    assert kept[HAND_INDEX["AA"]]
    assert kept.sum() < (whole.frequency > 0).sum()
    assert whole.gain[kept].min() >= 0.3 > whole.gain[~kept].max()


def test_a_solution_for_an_earlier_spot_is_ignored():
    study = Study(Setup(THREE))
    stale = next(study.steps()(lambda done: None))
    study.edit(study.setup, {"ante": "25"})
    study.learn(stale)
    assert study.figures is None


def test_locks_follow_their_positions_or_are_dropped():
    before = Setup(with_locks(EXAMPLE.spot, ["CO=10%", "BB:SB=40%"]))
    after = moved(before, edited(EXAMPLE.spot, {"stacks": "3k 3k 3k"}))
    assert [(lock.seat, lock.all_in) for lock in after.spot.locks] == [(2, (1,))]
    assert after.notes == ("A lock no longer fits: CO: 10%.",)


def test_fractional_stacks_survive_the_form():
    spot = replace(THREE, stacks=(5.125, 3.375, 9.625), blinds=(0.5, 1), ante=0.125)
    assert edited(spot, {}) == spot


def test_a_spot_is_stored_as_its_json():
    spot = with_locks(THREE, ["BB=too-loose", "SB:BTN=QQ+"])
    with Database.open() as database:
        SPOTS.save(database, "kept", SavedSpot.of(Setup(spot)))
        with database.reading() as connection:
            ((stored,),) = connection.execute("SELECT data FROM saved WHERE kind = 'spot'")
    assert (json.loads(stored)["format"], json.loads(stored)["spot"]) == (2, spot.to_json())


def test_a_spot_is_reopened_with_its_locks():
    spot = with_locks(THREE, ["BB=too-loose"])
    with Database.open() as database:
        SPOTS.save(database, "My Bubble", SavedSpot.of(Setup(spot)))
        assert SPOTS.load(database, "my bubble").setup == Setup(spot)
        with pytest.raises(InputError, match="My Bubble"):
            SPOTS.load(database, "other")


def test_the_rule_of_thumb_comes_first_and_a_lock_is_shown_as_it_is():
    study = Study(Setup(Spot((10, 10), (0.5, 1), (1,))))

    def rule():
        for analysis in study.steps()(lambda _: None):
            study.learn(analysis)
        return study.rule

    assert rule().text().startswith("Shove ")
    study.switch_mix()
    assert rule() is None
    study.switch_mix()
    assert rule()
    study.lock(Opponent("Tight", "QQ+"))
    assert rule() is None
