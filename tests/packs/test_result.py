import json
from pathlib import Path

import pytest

from trainer.errors import InputError
from trainer.packs.classes.result import DrillDay, Reply, parse_result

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
