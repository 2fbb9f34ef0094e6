import json
import shlex
import subprocess
import sys

import pytest
from pytest import approx

CALL = "call --pot 150 --call 50"
SHOVE = "shove --pot 2.5 --risk 12"
TABLE = "call --stacks 5000,3000,2000 --bets 0,3000,0"


@pytest.fixture
def ev(run):
    def figures(words):
        result = run("ev", *shlex.split(words), "--json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return figures


@pytest.mark.parametrize("equity", ["40%", "0.4", "'40 %'"])
def test_a_call_gives_the_worked_example(ev, equity):
    found = ev(f"{CALL} --equity {equity}")
    assert (found["ev"], found["break_even"], found["pot_odds"]) == (30, 0.25, 3)
    assert [row["chips"] for row in found["nudges"]] == approx([10, 20, 30, 40, 50])


def test_a_shove_gives_the_worked_example_and_breaks_even_where_it_says(ev):
    found = ev(f"{SHOVE} --fold-equity 35% --equity 37%")
    assert found["ev"] == approx(-0.55175)
    assert ev(f"{SHOVE} --fold-equity 35% --equity {found['break_even']}")["ev"] == approx(0)
    assert ev(f"{SHOVE} --fold-equity {found['folds_needed']} --equity 37%")["ev"] == approx(0)


@pytest.mark.parametrize(
    ("payouts", "fold", "win", "lose", "needed"),
    [("500,300,200", 383.93, 460, 295, 0.539), ("650,350", 443.75, 590, 252.5, 0.567)],
)
def test_prize_money_gives_the_worked_examples(ev, payouts, fold, win, lose, needed):
    found = ev(f"{TABLE} --payouts {payouts} --equity 52%")
    prize = found["prize"]
    assert found["actions"]["fold"]["prize"]["value"] == approx(fold, abs=0.005)
    assert (prize["win"], prize["lose"]) == approx((win, lose))
    assert (prize["break_even"], prize["risk_premium"]) == approx((needed, needed - 0.5), abs=5e-4)
    assert (found["ev"], found["best"]) == (approx(120), "fold")


def test_a_satellite_call_needs_eighty_percent(ev):
    found = ev("call --stacks 9,9,9,9,9 --bets 0,9,0,0,0 --payouts 1,1,1,1 --equity 70%")
    assert found["prize"]["break_even"] == approx(0.8)


def test_a_tie_is_an_outcome_of_its_own(ev):
    table = "call --stacks 9,9,9,9 --bets 0,9,0,0 --payouts 50,30,20"
    found = ev(f"{table} --hand AKs --range AKo")
    assert found["prize"]["value"] == approx(25.41, abs=0.005)
    typed = f"{table} --equity {found['equity']}"
    assert ev(typed)["prize"]["value"] == approx(20.12, abs=0.005)
    assert ev(f"{typed} --tie {found['tie']}")["prize"]["value"] == approx(found["prize"]["value"])


def test_a_side_pot_is_won_behind_a_short_stack(ev):
    hands = "--hand KhKd --range AhAd --range QhQd --board 2c7s9c3s4d"
    found = ev(f"call --stacks 100,20,100 --bets 10,20,100 {hands}")
    assert (found["equity"], found["ev"]) == approx((0, 160 - 90))


def test_stacks_and_bets_agree_with_the_pot_alone_on_all_three_actions(ev):
    estimates = "--equity 40% --called-equity 30% --fold-equity 45% --rake 5% --rake-cap 15"
    simple = ev(f"{CALL} --risk 250 {estimates}")["actions"]
    full = ev(f"call --stacks 300,900 --bets 50,100 {estimates}")["actions"]
    by_hand = {"fold": 0, "call": 0.4 * 190 - 50, "shove": 0.45 * 150 + 0.55 * (0.3 * 585 - 250)}
    for found in (simple, full):
        assert {action: row["ev"] for action, row in found.items()} == approx(by_hand)


def test_fold_equity_counts_the_cards_that_others_hold(ev):
    words = f"{SHOVE} --hand AhKh --equity 30% --calls AA"
    assert ev(words)["fold_equity"] == approx(1 - 3 / 1225)
    assert ev(f"{words} --board As7d2c")["fold_equity"] == approx(1 - 1 / 1081)
    # Only one of them can hold two of the three aces left.
    assert ev(f"{words} --opponents 2")["fold_equity"] == approx(1 - 6 / 1225)
    assert ev(f"{words} --opponents 3")["fold_equity"] == approx(1 - 9 / 1225, abs=4e-4)
    assert ev(f"{words} --max-fold 80%")["fold_equity"] == 0.8


def test_a_shove_weighs_a_call_only_against_a_range_given_for_it(ev):
    words = "shove --stacks 10,12 --bets 0.5,1 --hand A5s --calls 15%"
    assert list(ev(words)["actions"]) == ["fold", "shove"]
    assert list(ev(f"{words} --range random")["actions"]) == ["fold", "call", "shove"]


def test_a_preset_is_its_hand_and_range(ev):
    assert ev(f"{CALL} --matchup flip") == ev(f"{CALL} --hand QQ --range AKo")


def test_saved_inputs_come_back_and_can_be_changed(ev):
    assert ev(f"{CALL} --equity 40% --save river") == ev("call --saved river")
    assert ev("call --saved river --equity 50%")["ev"] == 50


def test_two_decimals_are_shown_unless_more_are_asked_for(run):
    words = f"ev {SHOVE} --fold-equity 35% --equity 37%".split()
    assert "-0.55\n" in run(*words).output
    assert "-0.552\n" in run(*words, "--decimals", 3).output


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (f"{CALL} --equity 40", "--equity: '40' is ambiguous"),
        (f"{CALL} --equity 140%", "over 100%"),
        (f"{CALL} --equity 40% --hand AA", "--hand: leave this out"),
        (f"{CALL} --equity 40% --rake-cap 3", "--rake-cap"),
        (f"{CALL} --equity 40% --payouts 5,3", "--stacks"),
        (f"{CALL} --hand AhKh --range AhQd", "--range"),
        (f"{CALL} --hand AhKh --range QQ,XYZ", "XYZ"),
        (f"{TABLE} --pot 5 --equity 40%", "--pot: leave this out"),
        (f"{TABLE} --equity 40% --fold-equity 10%", "nobody can fold"),
        (f"{SHOVE} --equity 40% --fold-equity 10% --min-fold 5%", "--min-fold"),
    ],
)
def test_bad_or_ignored_input_is_refused(run, words, message):
    result = run("ev", *words.split())
    assert result.exit_code == 2
    assert message in result.stderr


def test_the_simple_form_needs_no_numpy():
    words = f"-X importtime -m trainer ev {CALL} --equity 40%".split()
    done = subprocess.run([sys.executable, *words], capture_output=True, check=True)
    assert b"numpy" not in done.stderr
