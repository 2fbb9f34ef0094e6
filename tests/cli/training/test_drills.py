import json

import pytest


def data(run, *words):
    result = run(*words, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_a_saved_drill_is_listed_dealt_changed_by_flags_and_removed(run):
    flags = ("--payouts", "70/30", "--players", "2", "--position", "bb")
    run("drills", "--save", "My calls", *flags)
    assert "My calls  --payouts 70/30 --players 2 --position bb" in run("drills").stdout
    deal = ("deal", "--count", 2, "--seed", 1)
    assert data(run, *deal, "--saved", "my CALLS") == data(run, *deal, *flags)
    changed = data(run, *deal, "--saved", "My calls", "--position", "btn", "--ask", "paint")
    assert {(each["seat"], each["way"]) for each in changed["questions"]} == {(0, "paint")}
    assert data(run, "drills", "--remove", "my calls") == {"drills": []}
    assert "no drill is saved as 'My calls'" in run(*deal, "--saved", "My calls").stderr


def test_own_payouts_work_wherever_a_name_does(run):
    run("structures", "--save", "Home game", "--payouts", "$100, $50")
    listed = data(run, "structures", "--save", "home-game", "--payouts", "120,80")["structures"]
    assert [each["name"] for each in listed if "ome" in each["name"]] == ["Home game"]
    solve = ("solve", "--stacks", "9,8", "--blinds", "0.5/1", "--payouts", "home game")
    assert data(run, *solve)["spot"]["payouts"] == [120, 80]
    (question,) = data(run, "deal", "--count", 1, "--payouts", "HomeGame")["questions"]
    assert (question["structure"], question["spot"]["payouts"]) == ("Home game", [120, 80])
    run("structures", "--remove", "home_game")
    assert run(*solve).exit_code == 2


def test_deep_stacks_come_with_a_notice(run):
    deal = ("deal", "--count", 1, "--players", 2, "--depth")
    assert "small raises matter" in run(*deal, "12-20bb").stderr
    assert run(*deal, "15").stderr == ""


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("drill --position BB --action first-in", "--action: BB is never first in"),
        ("drills --save x --position CO --players 3", "--position: a table of 3 has no CO"),
        ("drills --players 3", "add --save NAME"),
        ("drills --remove nothing", "'nothing'"),
        ("deal --players 2.5", "--players: '2.5'"),
        ("deal --depth nan", "--depth: 'nan'"),
        ("deal --depth 80", "not 80"),
        ("deal --position MP", "--position: 'MP'"),
        ("drill --ask guess", "--ask: 'guess'"),
        ("drill --shot-clock 0", "--shot-clock: '0'"),
        ("structures --save 9-max --payouts 5,3", "nine-max comes with pushfold"),
        ("structures --save 50/50 --payouts 5,3", "could be taken for prizes"),
        ("structures --save mine --payouts 3,5", "place 2 pays 5"),
        ("structures --remove nine-max", "no structure is saved as 'nine-max'"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(run, words, message):
    result = run(*words.split())
    assert result.exit_code == 2
    assert message in result.stderr
