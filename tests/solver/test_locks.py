import json
from dataclasses import replace

import numpy as np
import pytest

from tests.solver.dealing import dealt_gain
from trainer.cards.hands import HAND_INDEX
from trainer.cards.ranges import Range
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.spots.opponents import with_locks
from trainer.training.explaining.situation import reads
from trainer.training.question import Question

BUBBLE = Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20), ante=25)
FLAGS = ["--stacks", "10,10,10", "--blinds", "0.5/1", "--payouts", "65,35"]


@pytest.fixture(scope="module")
def plain():
    return solve(BUBBLE)


def test_a_locked_range_is_kept_and_the_gains_against_it_agree_with_dealt_cards(plain):
    solution = solve(with_locks(BUBBLE, ["BB:SB=50%"]))
    assert np.array_equal(solution.node(3, [2]).frequency, Range.top(50).by_hand)
    assert [(node.seat, node.all_in) for node in solution.nodes if node.locked] == [(3, (2,))]
    assert solution.exploitability < 0.002
    assert solution.node(2).share < plain.node(2).share - 0.3
    dealt, error = dealt_gain(solution, solution.node(2), "T7o", 150_000)
    gain = solution.node(2).gain[HAND_INDEX["T7o"]] / BUBBLE.blind_worth
    assert gain == pytest.approx(dealt, abs=0.01 + 3 * error)


def test_a_best_response_moves_only_the_seat_that_responds(plain):
    solution = solve(with_locks(BUBBLE, ["BB=50%"]), respond=0)
    assert np.array_equal(solution.node(2).frequency, plain.node(2).frequency)
    first = solution.node(0)
    clear = abs(first.gain) > 0.01
    assert np.array_equal(first.frequency[clear], first.gain[clear] > 0)
    assert first.share < plain.node(0).share


def test_the_shipped_types_play_as_they_are_named(plain):
    tight, loose, chips = (
        solve(with_locks(BUBBLE, [f"BB={name}"])).node(3, [2]).share
        for name in ("too-tight", "Too Loose", "ignores_icm")
    )
    assert (tight, loose) == pytest.approx(np.array([0.6, 2]) * plain.node(3, [2]).share)
    assert chips == pytest.approx(solve(BUBBLE.in_chips()).node(3, [2]).share)


def test_locks_survive_json():
    spot = with_locks(BUBBLE, ["BB:SB=22+", "CO=too-tight"])
    assert Spot.from_json(json.loads(json.dumps(spot.to_json()))) == spot
    assert "locks" not in replace(spot, locks=()).to_json()


@pytest.mark.parametrize(
    ("lock", "cause"),
    [
        ("BB", "SEAT=RANGE"),
        ("HJ=22+", "not a seat"),
        ("BB=2Z", "'2Z'"),
        ("BB=too-lose", "did you mean too-loose"),
        ("BB:none=22+", "no such decision"),
    ],
)
def test_a_bad_lock_is_refused_with_its_cause(run, lock, cause):
    result = run("solve", *FLAGS, "--lock", lock)
    assert result.exit_code == 2 and cause in result.stderr


def test_a_user_adds_ranges_and_types_as_files(run, home):
    (home / "ranges").mkdir(parents=True)
    (home / "ranges" / "My Nit.txt").write_bytes("# mine\r\nQQ+\r\naks".encode("utf-16"))
    nodes = json.loads(run("solve", *FLAGS, "--lock", "BB=my nit", "--json").stdout)["nodes"]
    assert sum(nodes[-1]["frequency"].values()) == 4
    (home / "ranges" / "wild.toml").write_bytes(b"cal = 3")
    result = run("solve", *FLAGS, "--lock", "BB=wild")
    assert (
        result.exit_code == 2
        and "wild.toml" in result.stderr
        and "did you mean call?" in result.stderr
    )


def test_a_drill_against_a_type_locks_everybody_else_and_says_so(run):
    flags = ["--against", "too-loose", "--players", "4", "--count", "3", "--seed", "1", "--json"]
    for question in map(Question.from_json, json.loads(run("deal", *flags).stdout)["questions"]):
        assert {lock.seat for lock in question.spot.locks} == {0, 1, 2, 3} - {question.seat}
        assert reads(question.spot) == "Opponents: Too loose"
        node = solve(question.spot).node(question.seat, question.all_in)
        assert node.gain[HAND_INDEX[question.hand]] == question.gain
