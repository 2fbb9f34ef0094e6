import json

import pytest

from trainer.training.explaining.glossary import glossary, look_up, term_at, terms_in


def test_every_name_finds_its_own_term_whether_typed_or_on_screen():
    for term in glossary():
        for words in (term.name, *term.also):
            assert look_up(words.upper()) == [term]
            assert terms_in(f"the {words.lower()}, and") == [term]


def test_a_term_is_found_only_as_whole_words():
    line = "Discover every risk premium"
    assert [term.name for term in terms_in(line)] == ["Risk premium"]
    assert term_at(line, line.index("cover")) is None
    assert term_at(line, line.index("premium")).name == "Risk premium"


@pytest.mark.parametrize("words", [("Risk", "premiums"), ("risk-premium",), ("premium",)])
def test_the_command_explains_one_term(run, words):
    terms = json.loads(run("glossary", *words, "--json").stdout)["terms"]
    assert [term["name"] for term in terms] == ["Risk premium"]


def test_the_command_lists_every_term_and_mends_a_misspelling(run):
    assert {term.name for term in glossary()} <= set(run("glossary").stdout.splitlines())
    refused = run("glossary", "buble factor")
    assert refused.exit_code == 2 and "try 'Bubble factor'" in refused.stderr
