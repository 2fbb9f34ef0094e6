import pytest

from trainer.text.cleaning import harmless, one_line, printable

CLEANERS = [harmless, printable, one_line]


@pytest.mark.parametrize("clean", CLEANERS)
@pytest.mark.parametrize("code", ["\x1b[2J", "\x1b[1;31m", "\x07", "\x9b", "\u202e", "\u2066"])
def test_what_steers_a_terminal_is_dropped(clean, code):
    assert clean(f"Ann{code} Lee") == "Ann Lee"


@pytest.mark.parametrize("clean", CLEANERS)
@pytest.mark.parametrize("name", ["علی\u200cرضا", "ലക്ഷ്മണന്\u200d", "王小明", "Zoë O’Neil"])
def test_names_keep_their_spelling(clean, name):
    assert clean(name) == name
