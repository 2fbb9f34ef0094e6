import json
import re
import subprocess
import sys

import pytest

from trainer.cards.hands import HANDS

SPOT = ("--stacks", "5,000 3k 2000", "--blinds", "150/300", "--payouts", "$500, $300, $200")


def headings(output):
    return re.findall(r"^(\S+, .*): \w+ [\d.]+%", output, re.MULTILINE)


def test_json_holds_the_spot_in_numbers_and_every_decision(run):
    result = json.loads(run("solve", *SPOT, "--ante", "25", "--json").stdout)
    assert result["spot"]["stacks"] == [5000, 3000, 2000]
    assert result["spot"]["ante"] == 25
    assert result["equity_before"] == pytest.approx([383.93, 327.50, 288.57], abs=0.005)
    assert len(result["nodes"]) == 6
    assert list(result["nodes"][0]["frequency"]) == list(HANDS)


def test_a_name_gives_its_prizes_and_the_classic_model_can_be_chosen(run):
    flags = (*SPOT[:4], "--payouts", "Six-Max", "--ignore-folded-cards", "--json")
    result = json.loads(run("solve", *flags).stdout)
    assert result["spot"]["payouts"] == [65, 35]
    assert result["ignore_folded_cards"]


def test_each_decision_has_a_percent_and_a_grid(run):
    output = run("solve", *SPOT).stdout
    assert "383.93" in output
    assert headings(output) == [
        "BTN, first in",
        "SB, first in",
        "SB, BTN all in",
        "BB, BTN all in",
        "BB, SB all in",
        "BB, BTN and SB all in",
    ]
    assert output.count("  A  AA") == 6
    assert max(map(len, output.splitlines())) <= 80


def test_money_is_shown_to_the_cent_at_most(run):
    output = run("solve", "--stacks", "10bb,10bb", "--payouts", "0.1", "--no-grids").stdout
    assert re.search(r"SB +10 +10.0 +0.05 +0.05 +\+0.00 +-0.0[45]\n", output)
    assert "A big blind is worth under 0.01" in output


def test_a_grid_names_just_the_hands_that_go_all_in(run):
    nodes = json.loads(run("solve", *SPOT, "--json").stdout)["nodes"]
    node = next(node for node in nodes if (node["seat"], node["all_in"]) == (2, [1]))
    rows = run("solve", *SPOT, "--seat", "bb", "--all-in", "1").stdout.splitlines()[-13:]
    cells = [cell.rstrip("*") for row in rows for cell in row.split()[1:]]
    assert cells == [hand if node["frequency"][hand] > 0.005 else "." for hand in HANDS]


def test_first_in_decisions_can_be_listed_without_grids(run):
    output = run("solve", *SPOT, "--all-in", "none", "--no-grids").stdout
    assert headings(output) == ["BTN, first in", "SB, first in"]
    assert "  A  AA" not in output


def test_a_long_list_keeps_every_range_and_only_the_first_in_grids(run):
    output = run("solve", "--stacks", "9,8,7,6,5,4", "--blinds", "0.5/1", *SPOT[4:]).stdout
    assert len(headings(output)) == 40
    assert output.count("  A  AA") == 5
    assert "--grids" in output


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (("--stacks", "5,000,3,000"), "--stacks: '000'"),
        (("--stacks", "5000,0"), "--stacks: the stack of seat 1"),
        (("--blinds", "300"), "--blinds: give two"),
        (("--bb-ante", "-5"), "--bb-ante: '-5' is negative"),
        (("--payouts", "ninemaxx"), "Did you mean nine-max"),
        (("--payouts", "double-or-nothing"), "nothing to play for"),
        (("--seat", "CO"), "--seat: 'CO' is not a seat"),
        (("--all-in", "SB,1"), "twice"),
        (("--seat", "BB", "--all-in", "none"), "BB has no decision"),
        (("--seat", "BB", "--json"), "--json holds every decision"),
    ],
)
def test_bad_input_exits_2_and_names_the_value(run, flags, named):
    result = run("solve", *SPOT, *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert named in result.stderr


def test_json_loads_neither_the_app_nor_the_rule_finder():
    command = [sys.executable, "-X", "importtime", "-m", "trainer", "solve", *SPOT, "--json"]
    imports = subprocess.run(command, capture_output=True, check=True).stderr.split()
    assert b"numpy" in imports
    assert not {b"rich", b"textual", b"eval7", b"trainer.rules.rule"} & set(imports)


RAISES = [
    "solve",
    "--stacks",
    "25,25",
    "--blinds",
    "0.5/1",
    "--payouts",
    "1",
    "--flop",
    "check-down",
]


def test_with_raises_the_json_has_decisions_in_place_of_nodes(run):
    data = json.loads(run(*RAISES, "--line", "SB raises to 2.5bb", "--json").stdout)
    assert "nodes" not in data and data["crowded_out"] == 0
    line = [{"seat": 0, "action": "raise", "to": 2.5}]
    (facing,) = (each for each in data["decisions"] if each["line"] == line)
    assert [(each["action"], each["to"]) for each in facing["actions"]] == [
        ("fold", 1),
        ("call", 2.5),
        ("raise", 7),
        ("all-in", 25),
    ]
    assert all(len(each["gain"]) == len(each["frequency"]) == 169 for each in facing["actions"])


def test_with_raises_each_range_and_a_grid_of_every_action_are_printed(run):
    text = run(*RAISES, "--raises", "--seat", "SB").stdout
    assert all(words in text for words in ("Raise to 2.0 bb", "Limp ", "S shove", "L limp"))


@pytest.mark.parametrize("flags", [("--open", "1.5"), ("--line", "BB limps"), ("--fgs", "1")])
def test_what_cannot_go_with_raises_names_its_flag(run, flags):
    result = run(*RAISES, *flags)
    assert result.exit_code == 2 and flags[0] in result.stderr
