import json

import pytest

TABLE = "--stacks 5000,3000,2000 --payouts 50,30,15,5"
SOLVE = f"solve {TABLE} --blinds 150/300"


@pytest.fixture
def ask(run):
    return lambda line, *more: json.loads(run(*line.split(), *more, "--json").stdout)


def test_a_field_is_worth_what_its_stacks_are_when_listed_with_the_table(ask):
    everybody = ask("icm --stacks 5000,3000,2000,7370,2630 --payouts 50,30,15,5")["equity"]
    for field in ("--field 7370,2630", "--players-left 5 --average-stack 4000"):
        found = ask(f"icm {TABLE} {field}")
        assert found["equity"] == pytest.approx(everybody[:3])
        assert found["field_equity"] == pytest.approx(everybody[3:])
        assert ask(f"{SOLVE} {field}")["equity_before"] == pytest.approx(everybody[:3])


@pytest.mark.parametrize("command", [f"icm {TABLE}", SOLVE])
def test_a_field_from_an_average_is_called_an_estimate(run, ask, command):
    assert "estimated" in run(*f"{command} --players-left 9 --average-stack 4k".split()).stdout
    assert "estimated" not in run(*f"{command} --field 6x4k".split()).stdout
    assert ask(f"{command} --players-left 9 --average-stack 4k")["field_estimated"]
    assert not ask(f"{command} --field 6x4k")["field_estimated"]


def test_bounties_go_by_chips_for_any_number_of_stacks(ask):
    found = ask("icm --stacks 7000,3000,0 --payouts 50,30,20 --bounties 10,10,20")
    assert found["equity"] == pytest.approx([44 + 28, 36 + 12, 20])
    found = ask("icm --stacks 40x100 --payouts 80 --bounties 40x3 --progressive")
    assert found["equity"] == pytest.approx([5] * 40)


def test_the_working_adds_the_bounties_last(run):
    line = "icm --stacks 7000,3000 --payouts 50,30 --bounties 10,10 --explain"
    assert "Player 1: 44.00 + 20 x 7,000 / 10,000 = 58.00" in run(*line.split()).stdout


def test_future_hands_charge_the_blinds_and_pass_over_a_busted_stack(ask):
    level = "--payouts 50,30,20 --blinds 1/2 --fgs 1"
    alone = ask(f"icm --stacks 20,30 {level}")["equity"]
    assert ask(f"icm --stacks 20,0,30 {level}")["equity"] == [alone[0], 20, alone[1]]
    assert ask(f"solve --stacks 20,30 {level}")["equity_before"] == pytest.approx(alone)
    assert alone[0] != pytest.approx(30 + 20 * 20 / 50, abs=1e-3)


def test_bubble_factors_count_the_field_and_the_bounties(ask):
    satellite = "bubble-factors --stacks 1,1 --payouts 4x1 --field 3x1"
    assert ask(satellite)["bubble_factor"][0][1] == pytest.approx(4)
    # Losing costs 0.8 + 1, and winning gains 0.2 + 1 + (4 x 2/5 - 1).
    assert ask(f"{satellite} --bounties 5x1")["bubble_factor"][0][1] == pytest.approx(1)


def test_a_solution_names_its_model_field_and_bounties(run):
    text = run(*f"{SOLVE} --field 2x5k --bounties 10,20,3x5 --progressive".split()).stdout
    assert "Model: ICM with progressive bounties" in text
    assert "Field: 2 at other tables; 5 players left" in text
    assert "Prizes: 50 / 30 / 15 / 5" in text
    assert "Bounties: BTN 10, SB 20, BB 5; 10 in the field" in text


def test_prizes_come_from_a_file_or_from_the_entrants(ask, tmp_path):
    (tmp_path / "lobby.txt").write_text("1st\t€50\n2nd-3rd\t€25\n", encoding="utf-16")
    assert ask("icm --stacks 1,2 --payouts", f"@{tmp_path / 'lobby.txt'}")["payouts"] == [
        50,
        25,
        25,
    ]
    payouts = ask("icm --stacks 1,2 --entrants 200 --prize-pool 20k")["payouts"]
    assert (len(payouts), sum(payouts)) == (30, pytest.approx(20_000))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"icm {TABLE} --blinds 1/2", "--blinds: plain ICM is blind"),
        (f"icm {TABLE} --ante 1", "--ante: plain ICM is blind"),
        (f"icm {TABLE} --fgs 1", "need the blinds"),
        (f"icm {TABLE} --fgs 0 --blinds 2/1", "more than the big blind"),
        (f"icm {TABLE} --fgs 1 --blinds 1/2 --explain", "no working"),
        (f"icm {TABLE} --fgs 4 --blinds 1/2", "limit for 3 players is 3"),
        (f"icm {TABLE} --fgs 1 --blinds 1/2 --field 5", "combined with a field"),
        (f"icm {TABLE} --fgs 1 --blinds 1/2 --bounties 3x1", "combined with bounties"),
        (f"icm {TABLE} --bounties 1,2", "each of the 3 players"),
        (f"icm {TABLE} --bounties 1,-2,3", "negative"),
        (f"icm {TABLE} --progressive", "needs bounties"),
        (f"icm {TABLE} --field 5,0", "stack 2 of the field"),
        (f"icm {TABLE} --field 5000x1", "--field: give up to 5,000"),
        (f"{SOLVE} --field 99999999999x1", "longer than"),
        (f"{SOLVE} --field=", "it is empty"),
        (f"{SOLVE} --players-left 9", "average stack too"),
        (f"{SOLVE} --players-left 9 --average-stack 1000", "this table alone has 10,000"),
        (f"{SOLVE} --players-left 9 --average-stack 5k --field 5", "either this or"),
        (f"{SOLVE} --entrants 2", "more than entered"),
        ("icm --stacks 1,2,3 --entrants 2 --prize-pool 90", "more than entered"),
        ("icm --stacks 1,2,3", "--payouts: give the prizes"),
        ("icm --stacks 1,2,3 --payouts @no-such-ladder.txt", "--payouts: can't read"),
    ],
)
def test_no_option_is_ignored(run, line, cause):
    result = run(*line.split())
    assert result.exit_code == 2
    assert cause in result.stderr
