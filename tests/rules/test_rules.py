import json
import re
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

from tests.benchmarks.bench_rules import lost_to_a_reader
from tests.solved_once import solve_once
from trainer.cards.combos import COMBO_COUNTS
from trainer.cards.hands import HANDS
from trainer.cards.ranges import Range
from trainer.cli.study.solve import command
from trainer.game.spot import Spot
from trainer.rules.rule import common_nodes, rule_of
from trainer.rules.search import Draft, Entry, _without_overlaps
from trainer.rules.vocabulary import vocabulary
from trainer.solver.menu import Menu

HEADS_UP = Spot((24, 24), (0.5, 1), (1,))
FLAGS = ["--stacks", "14,9,12", "--blinds", "0.5/1", "--payouts", "65,35", "--simple"]


def test_every_term_reads_back_as_its_hands():
    words = vocabulary()
    for text, hands in zip(words.texts, words.hands, strict=True):
        assert (Range.parse(text).by_hand == hands).all(), text


@pytest.mark.parametrize("flags", [[], ["--raises"]])
def test_the_json_has_short_rules_that_cost_what_they_say(flags):
    data = json.loads(CliRunner().invoke(command, [*FLAGS, *flags, "--json"]).stdout)
    for node in data.get("nodes") or data["decisions"]:
        assert ("simple" in node) == (node["reach"] >= 0.01)
        if "simple" not in node:
            continue
        played = {}
        for rule in node["simple"]["rules"]:
            named = np.array(HANDS)[Range.parse(rule["range"]).by_hand > 0]
            assert rule["hands"] == [hand for hand in named if hand not in played]
            played |= dict.fromkeys(rule["hands"], rule["action"])
        assert sum(len(rule["range"].split(",")) for rule in node["simple"]["rules"]) <= 12
        gains = {"fold": dict.fromkeys(HANDS, 0), "all-in": node.get("gain")}
        gains = {each["action"]: each["gain"] for each in node.get("actions", [])} or gains
        lost = [
            max(gain[hand] for gain in gains.values())
            - gains[played.get(hand, node["simple"]["otherwise"])][hand]
            for hand in HANDS
        ]
        worth = Spot.from_json(data["spot"]).blind_worth
        assert max(lost) / worth < 0.5
        if all(move["seat"] != node["seat"] for move in node.get("line", [])):
            mean = np.average(lost, weights=COMBO_COUNTS) / worth
            assert node["simple"]["cost"] == pytest.approx(mean, abs=1e-6)
            assert mean < 0.02


def test_the_text_gives_a_rule_and_its_cost():
    text = CliRunner().invoke(command, [*FLAGS, "--seat", "BB", "--all-in", "SB"]).stdout
    assert re.search(r"Call .*Fold the rest\. This gives up .* bb a hand", " ".join(text.split()))


def test_no_hand_is_told_to_do_what_is_graded_wrong():
    solution = solve_once(HEADS_UP, Menu(raises=True))
    for node in common_nodes(solution):
        lost = (node.gains.max(axis=0) - node.gains) / HEADS_UP.blind_worth
        assert (lost < node.margins)[rule_of(solution.spot, node).choices, np.arange(169)].all()


def test_hands_that_no_short_rule_fits_are_named_as_exceptions():
    solution = solve_once(HEADS_UP)
    node = solution.nodes[0]
    scattered = np.random.default_rng(1).choice([-1.0, 1.0], 169)
    rule = rule_of(solution.spot, replace(node, gains=np.array([0 * scattered, scattered])))

    assert sum(len(clause.terms) for clause in rule.clauses) <= 12
    shoved = {hand for each in rule.clauses if each.word == "shove" for hand in each.hands}
    for exceptions in rule.text().split("But ")[1].split("; "):
        word, hands = exceptions.split(" ", 1)
        named = set(np.array(HANDS)[Range.parse(hands).by_hand > 0])
        shoved = shoved | named if word == "shove" else shoved - named
    assert shoved == set(np.array(HANDS)[scattered > 0])


def test_heads_up_a_rule_keeps_its_bluffs_and_traps():
    solution = solve_once(HEADS_UP, Menu(raises=True))
    assert lost_to_a_reader(solution, solution.nodes[0]) < 0.03


@pytest.mark.parametrize(
    ("clauses", "tidied"),
    [
        ([("AJ", 1), ("AJs-ATs", 1)], ["AJ", "ATs"]),
        ([("KK-22", 1), ("any pair", 2)], ["KK-22", "AA"]),
        ([("A8s+", 1), ("AJ+", 1)], ["A8s+", "AJ+"]),
    ],
)
def test_terms_overlap_only_as_players_let_them(clauses, tidied):
    texts = vocabulary().texts
    draft = Draft(tuple(Entry(texts.index(text), action) for text, action in clauses), 0)
    tidy = _without_overlaps(draft)
    assert [texts[entry.term] for entry in tidy.entries] == tidied
    assert (tidy.choices == draft.choices).all()
