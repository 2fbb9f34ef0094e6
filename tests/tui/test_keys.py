import inspect
import pkgutil
from importlib import import_module
from string import ascii_lowercase

from textual.widget import Widget

from tests.solved_once import light_dealing, solved_once  # noqa: F401
from tests.tui.playing import play
from tests.tui.test_app import drill_of
from trainer import tui
from trainer.tui import glyphs
from trainer.tui.keys import bindings_of

# One meaning for each key, under the names that the screens give its action.
MEANINGS = {
    "f": {"answer('fold')", "act('f')"},
    "c": {"answer('call')", "act('c')"},
    "r": {"answer('raise')", "act('r')"},
    "a": {"answer('all-in')", "act('a')"},
    "y": {"new_to_icm(True)", "reply(True)", "respond('flips')"},
    "n": {"new_to_icm(False)", "reply(False)", "respond('stays')"},
    "b": {"respond"},
    "d": {"drill", "practise", "schedule"},
    "e": {"edit"},
    "g": {"glossary"},
    "h": {"charts"},
    "j": {"mix"},
    "k": {"keep"},
    "l": {"lock"},
    "o": {"one_action"},
    "p": {"pressure"},
    "s": {"study"},
    "t": {"table"},
    "u": {"units"},
    "v": {"view"},
    "x": {"stop", "solve"},
    "z": {"take_back", "back"},
    "i": {"sensitivity"},
    "m": {"lens"},
    "w": {"with_raises"},
    "ctrl+g": {"glossary"},
    "question_mark": {"help"},
    "f1": {"help"},
    "q": {"leave"},
    "escape": {"leave", "skip"},
    "ctrl+p": {"commands"},
    "ctrl+s": {"save", "saved", "export", "submit"},
    "ctrl+r": {"remove", "unlock"},
    "ctrl+o": {"saved", "result"},
    "ctrl+n": {"afresh", "play"},
    "ctrl+x": {"stop"},
}
# This has no better letter, and never shares a screen with the meaning above.
SECOND_MEANINGS = {("i", "import")}
# On a menu a letter opens the entry that it stands beside.
MENU_ENTRIES = ("open(", "drill(")
CLOSED_BY_THEIR_OWN_KEY = {"HelpScreen": {"question_mark", "f1"}, "GlossaryScreen": {"g", "ctrl+g"}}


def screens_and_widgets():
    for found in pkgutil.walk_packages(tui.__path__, "trainer.tui."):
        for _, kind in inspect.getmembers(import_module(found.name), inspect.isclass):
            if kind.__module__ == found.name and issubclass(kind, Widget):
                yield kind


def all_bindings():
    return [(kind.__name__, each) for kind in screens_and_widgets() for each in bindings_of(kind)]


def test_a_key_means_the_same_on_every_screen():
    known = [
        (name, each)
        for name, each in all_bindings()
        if each.key in MEANINGS or each.key in set(ascii_lowercase)
    ]
    clashes = [
        (name, each.key, each.action)
        for name, each in known
        if not {each.action, each.action.partition("(")[0]} & MEANINGS.get(each.key, set())
        and not each.action.startswith(MENU_ENTRIES)
        and (each.key, each.action) not in SECOND_MEANINGS
        and each.key not in CLOSED_BY_THEIR_OWN_KEY.get(name, ())
    ]
    assert clashes == []
    assert {each.key for _, each in known} >= set(MEANINGS)


def test_no_menu_gives_another_meaning_to_a_key_that_switches_what_is_shown():
    entries = {
        (each.key, each.description)
        for _, each in all_bindings()
        if each.key in set("wmvu") and each.action.startswith(MENU_ENTRIES)
    }
    assert entries == {("w", "With raises")}


def test_a_verdict_shows_every_key_that_works_at_80_columns_and_help_lists_the_answers():
    async def script(user):
        await user.sees("You hold")
        for key, also in (("a", glyphs.ARROWS), ("t", "u bb/chips")):
            text = await user.sees(also, after=[key])
            for words in ("space Next", "s Study", "w Raises", "k Pack", "t Table", "z Undo"):
                assert words in text.splitlines()[-1]
            assert "? Help" in text

    play(drill_of(), script)

    async def read_help(user):
        text = await user.sees("Keys", after=["question_mark"])
        assert {"f", "c", "r", "a"} <= {
            line.split()[0] for line in text.splitlines() if line.split()
        }

    play(drill_of(), read_help)


def test_a_letter_works_with_caps_lock_on_and_has_words_for_help():
    bindings = all_bindings()
    keys = {(name, each.key, each.action) for name, each in bindings}
    for name, each in bindings:
        if len(each.key) == 1 and each.key.islower():
            assert (name, each.key.upper(), each.action) in keys
            assert each.tooltip or each.show or each.action == "leave", (name, each.key)
