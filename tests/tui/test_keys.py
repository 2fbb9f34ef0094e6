import inspect
import pkgutil
from importlib import import_module

from textual.widget import Widget

from trainer import tui
from trainer.tui.keys import bindings_of

# On a menu a letter opens the entry that it stands beside, as `open(...)`.
MEANINGS = {
    "a": {"answer('all-in')", "act('all-in')", "open"},
    "f": {"answer('fold')", "act('fold')"},
    "e": {"edit", "open"},
    "s": {"study", "open"},
    "k": {"keep", "open"},
    "u": {"units"},
    "z": {"take_back", "back"},
    "g": {"glossary"},
    "ctrl+g": {"glossary"},
    "question_mark": {"help"},
    "f1": {"help"},
    "q": {"leave"},
    "escape": {"leave", "skip"},
    "ctrl+p": {"commands"},
    "ctrl+s": {"save", "saved", "export", "submit"},
    "ctrl+r": {"remove"},
    "ctrl+x": {"stop"},
}
CLOSED_BY_THEIR_OWN_KEY = {"HelpScreen": {"question_mark", "f1"}, "GlossaryScreen": {"g", "ctrl+g"}}


def screens_and_widgets():
    for found in pkgutil.walk_packages(tui.__path__, "trainer.tui."):
        for _, kind in inspect.getmembers(import_module(found.name), inspect.isclass):
            if kind.__module__ == found.name and issubclass(kind, Widget):
                yield kind


def all_bindings():
    return [(kind.__name__, each) for kind in screens_and_widgets() for each in bindings_of(kind)]


def test_the_common_keys_mean_the_same_on_every_screen():
    common = [(name, each) for name, each in all_bindings() if each.key in MEANINGS]
    clashes = [
        (name, each.key, each.action)
        for name, each in common
        if not {each.action, each.action.partition("(")[0]} & MEANINGS[each.key]
        and each.key not in CLOSED_BY_THEIR_OWN_KEY.get(name, ())
    ]
    assert {each.key for _, each in common} == set(MEANINGS)
    assert clashes == []


def test_a_letter_works_with_caps_lock_on_and_has_words_for_help():
    bindings = all_bindings()
    keys = {(name, each.key, each.action) for name, each in bindings}
    for name, each in bindings:
        if len(each.key) == 1 and each.key.islower():
            assert (name, each.key.upper(), each.action) in keys
            assert each.tooltip or each.show or each.action == "leave", (name, each.key)
