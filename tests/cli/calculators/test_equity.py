import json

import pytest


def test_unquoted_words_are_put_back_into_their_ranges(run):
    result = json.loads(run("equity", "32o", "Any", "two", "--json").stdout)
    assert result["equity"] == pytest.approx([0.32303, 0.67697], abs=2e-5)


def test_a_range_is_read_from_words_or_standard_input(run):
    expected = {"combos": 14, "percent": pytest.approx(1400 / 1326), "text": "KK+, AKs:0.5"}
    assert json.loads(run("range", "kk+", "AKs:0.5", "--json").stdout) == expected
    assert json.loads(run("range", "-", "--json", input="kk+\r\nAKs:0.5").stdout) == expected


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("equity AA", "2 to 10"),
        ("equity AA KK,ZZ", "range 2: can't read 'ZZ'"),
        ("equity AhKh AhQd", "same card twice"),
        ("equity AhKh QQ --board Ah2c3d", "on the board (Ah)"),
        ("equity AA KK --board 2c3d", "--board: a board has"),
        ("equity AA KK --dead 2cXx", "--dead: can't read 'Xx'"),
        ("range 0%", "empty"),
        ("range 101%", "0 to 100"),
    ],
)
def test_bad_input_exits_2_with_its_cause(run, words, cause):
    result = run(*words.split())
    assert result.exit_code == 2
    assert cause in result.stderr
