import json
from itertools import islice

import pytest

from trainer.training.dealing.dealer import deal
from trainer.training.dealing.filters import Filters
from trainer.training.question import Question


def test_it_lists_the_questions_of_the_drill(run):
    result = run("deal", "--kind", "lottery", "--count", 2, "--seed", 3, "--json")
    listed = [Question.from_json(data) for data in json.loads(result.stdout)["questions"]]
    assert listed == [dealt.question for dealt in islice(deal(Filters("lottery"), 3), 2)]
    assert result.stderr == ""


def test_a_seed_that_was_left_to_chance_is_told_and_deals_the_same_again(run):
    first = json.loads(run("deal", "--players", 2, "--count", 1, "--json").stdout)
    output = run("deal", "--players", 2, "--count", 1, "--seed", first["seed"]).stdout
    question = first["questions"][0]
    assert f"with {question['hand']}." in output
    all_in = "call" if question["all_in"] else "shove"
    assert f"Answer: {all_in if question['answer'] == 'all-in' else 'fold'};" in output


@pytest.mark.parametrize(
    "flags", [("--count", "0"), ("--count", "5001"), ("--kind", "cash"), ("--seed", "1.5")]
)
def test_bad_input_exits_2_and_names_the_value(run, flags):
    result = run("deal", *flags)
    assert result.exit_code == 2
    assert all(word in result.stderr for word in flags)
