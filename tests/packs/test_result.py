import json
from pathlib import Path

import pytest

from trainer.errors import InputError
from trainer.packs.classes.result import DrillDay, Reply, fingerprint, parse_result

TEXT = (Path(__file__).parent / "results" / "1.json").read_text(encoding="utf-8")


def test_a_result_file_of_format_1_still_opens():
    result = parse_result(TEXT)
    assert result.name == "José Núñez"
    assert result.attempts[0].answers[1] == Reply(2, "5d1c07aa", "fold")
    assert result.assessments[0].seed == 7
    assert result.drills == (DrillDay("2026-03-01", 20, 15, 1.25),)
    assert parse_result(result.text) == result


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@pytest.mark.parametrize("value", [None, True, float("nan"), [[]], {"a": 1}])
def test_a_value_of_the_wrong_sort_is_refused_wherever_it_stands(value):
    data = json.loads(TEXT)
    for holder, key in list(places(data)):
        kept, holder[key] = holder[key], value
        with pytest.raises(InputError):
            parse_result(json.dumps(data))
        holder[key] = kept


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            '"question": 2',
            '"question": "2"',
            r"answers\[1\].question must be a whole",
        ),
        ('"question": 2', '"question": 1000001', "question must be .* or less"),
        ('"question": 2', '"question": 1', "one question twice"),
        ('"all-in"', '"' + "x" * 20_001 + '"', "response must be text of length 20,?000 or less"),
        ('"pack_id"', '"pack"', "lacks the key pack_id"),
        ('"seed": 7,', "", "seed"),
        ('"right": 15', '"right": 21', "don't add up"),
        ("José Núñez", "x" * 81, "1 to 80 characters"),
        ("2026-03-02T18:30", "soon", "exported is not a time"),
    ],
    ids=range(9),
)
def test_a_fault_names_its_key(old, new, cause):
    with pytest.raises(InputError, match=cause):
        parse_result(TEXT.replace(old, new))


@pytest.mark.parametrize(("key", "most"), [("attempts", 1000), ("assessments", 10), ("drills", 90)])
def test_lists_stop_at_their_limits(key, most):
    data = json.loads(TEXT)
    full = data | {key: data[key] * most}
    assert len(getattr(parse_result(json.dumps(full)), key)) == most
    with pytest.raises(InputError, match=key):
        parse_result(json.dumps(data | {key: data[key] * (most + 1)}))


WHOLE = (Path(__file__).parent / "results" / "2.json").read_text(encoding="utf-8")


def test_a_result_file_of_format_2_still_opens():
    result = parse_result(WHOLE)
    (estimate, asking), (raised, _) = result.questions
    assert (estimate.decision.all_in, asking.detail) == ((1,), {"figure": "needed"})
    assert (raised.spot.stacks[2], raised.options[1].action) == (7000, ("raise", 600))
    assert [each.asked for each in result.attempts[0].answers] == [
        fingerprint(question, asking.way) for question, asking in result.questions
    ]
    assert parse_result(result.text) == result


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[0, 1]", "[0, 2]", "doesn't hold"),
        ("[0, 1]", "[0]", "each of its questions"),
        ('"stacks": [6000', '"stack": [6000', "table is damaged"),
        ("[6000, 5000, 7000]", "7", "table is damaged"),
        ('"seat": 0', '"seat": "CO"', "question 2 of the file: .* must be a whole number"),
        ('"estimate"', '"guess"', "question 1 of the file: way can't be"),
    ],
)
def test_a_damaged_record_of_a_question_is_refused(old, new, cause):
    with pytest.raises(InputError, match=cause):
        parse_result(WHOLE.replace(old, new))
