"""The glossary, and finding its terms in a text."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from trainer.bundled import DATA
from trainer.errors import InputError
from trainer.text.names import near_misses


class Term(NamedTuple):
    name: str
    meaning: str
    also: tuple[str, ...]
    """Other words for it."""


@cache
def glossary() -> tuple[Term, ...]:
    entries = tomllib.loads((DATA / "glossary.toml").read_text(encoding="utf-8"))
    return tuple(
        Term(name, entry["means"], tuple(entry.get("also", ()))) for name, entry in entries.items()
    )


def _stem(words: str) -> str:
    return " ".join(re.sub(r"[-_]", " ", re.sub("['’]", "", words.lower())).split()).rstrip("s")


@cache
def _by_stem() -> dict[str, Term]:
    return {_stem(words): term for term in glossary() for words in (term.name, *term.also)}


@cache
def _pattern() -> re.Pattern[str]:
    """The longest first, so that a bubble factor is not taken for a bubble."""
    names = (words.rstrip("s") for term in glossary() for words in (term.name, *term.also))
    choices = (re.sub("[ -]", "[ -]", words) for words in sorted(names, key=len, reverse=True))
    return re.compile(rf"(?<![a-z])(?:{'|'.join(choices)})s?(?![a-z])", re.IGNORECASE | re.ASCII)


def _mentions(text: str) -> Iterator[tuple[range, Term]]:
    for found in _pattern().finditer(text):
        # In capitals it is the seat, and not the unit.
        stem = "position" if found[0] == "BB" else _stem(found[0])
        yield range(*found.span()), _by_stem()[stem]


def terms_in(text: str) -> list[Term]:
    """In the order of their first mention.

    >>> [term.name for term in terms_in("BB covers you: a bubble factor of 2, and 9bb")]
    ['Position', 'Cover', 'Bubble factor', "Big blind's worth"]
    """
    return list(dict.fromkeys(term for _, term in _mentions(text)))


def term_at(line: str, place: int) -> Term | None:
    return next((term for span, term in _mentions(line) if place in span), None)


def look_up(words: str) -> list[Term]:
    """The term of that name, or else all whose names hold these words."""
    stem, known = _stem(words), _by_stem()
    if stem in known:
        return [known[stem]]
    if found := [term for name, term in known.items() if stem and stem in name]:
        return list(dict.fromkeys(found))
    near = near_misses(stem[:40], known)
    advice = f"try {known[near[0]].name!r}" if near else "`pushfold glossary` lists them all"
    raise InputError(f"the glossary has no term {words!r:.40}; {advice}")
