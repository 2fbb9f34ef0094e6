import pytest


@pytest.mark.parametrize("arguments", [(), ("drill",)])
def test_without_a_terminal_the_app_says_so(run, arguments):
    result = run(*arguments)
    assert result.exit_code == 2
    assert "needs a terminal" in result.stderr


def test_an_unknown_kind_is_named(run):
    result = run("drill", "--kind", "buble")
    assert result.exit_code == 2
    assert "buble" in result.stderr
