"""Groups of hands in players' words: `any suited ace`, `broadways`, `suited connectors`."""

import re

import numpy as np

from trainer.arrays import Bools
from trainer.cards.deck import RANKS
from trainer.errors import InputError

_ROWS, _COLUMNS = 12 - np.array(np.divmod(np.arange(169), 13))
_HIGH, _LOW = np.maximum(_ROWS, _COLUMNS), np.minimum(_ROWS, _COLUMNS)
_SUITED, _OFFSUIT, _PAIRED = _ROWS > _COLUMNS, _ROWS < _COLUMNS, _ROWS == _COLUMNS
_GAP = _HIGH - _LOW - 1

_RANK_WORD = "deuce|three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace"
RANK_WORDS = _RANK_WORD.split("|")
_GROUPS: dict[str, Bools] = {
    "pair": _PAIRED,
    "broadway": ~_PAIRED & (RANKS.index("T") <= _LOW),
    "connector": _GAP == 0,
    "gapper": _GAP == 1,
    "one gapper": _GAP == 1,
    "two gapper": _GAP == 2,
    "wheel ace": (RANKS.index("A") == _HIGH) & (RANKS.index("5") >= _LOW),
}
_ANY = r"(?:any|all|every)[ ]+(?:other[ ]+)?"
_SUITS = r"(?:(?:un)?suited|off[ -]?suit(?:ed)?)"
_NOUN = "|".join([*_GROUPS, *RANK_WORDS]).replace(" ", "[ -]")
TERM = rf"""(?:{_ANY})?(?:
    (?:two[ ]+)?(?:{_SUITS}[ ]+)?cards[ ]+(?:10|[2-9tjqk]|{_RANK_WORD})[ ]+or[ ]+(?:higher|better)
  | (?:{_SUITS}[ ]+)?(?:10|[3-9tjqk]|{_RANK_WORD})[ -]high[ ]+or[ ]+(?:lower|worse)
  | (?:two[ ]+)?(?:{_SUITS}[ ]+)?broadway(?:s|[ ]+cards)
  | (?:{_SUITS}[ ]+|pocket[ ]+(?=pair|{_RANK_WORD}))?(?:{_NOUN})(?:e?s)?(?:[ ]+hands?)?
  | (?:{_SUITS}[ ]+)?[2-9tjqka]x
  | (?:two[ ]+)?{_SUITS}[ ]+(?:cards|hands?)
) | {_ANY}(?:two[ ]+)?{_SUITS}(?![ ]+(?!and|or)\w)"""
"""A verbose pattern for one term. In `any suited A5+` it finds none, rather than all suits."""


def term_hands(term: str) -> Bools:
    """Which of the 169 hands a match of `TERM` names.

    >>> [int(term_hands(term).sum()) for term in ("kings", "any king", "suited kings", "Kx")]
    [1, 25, 12, 22]
    """
    words = " ".join(term.lower().replace("-", " ").split())
    hands = _group(words)
    if suits := re.search(_SUITS, words):
        hands = hands & (_SUITED if suits[0] == "suited" else _OFFSUIT)
    if not hands.any():
        raise InputError("there is no such hand")
    return hands


def _group(words: str) -> Bools:
    hands: Bools = np.ones(169, bool)
    if highest := re.search(r"(\w+) high or ", words):
        hands = ~_PAIRED & (_rank(highest[1]) >= _HIGH)
    elif lowest := re.search(r"(\w+) or ", words):
        hands = _rank(lowest[1]) <= _LOW
    elif high := re.search(r"\b(\w)x$", words):
        hands = ~_PAIRED & (_rank(high[1]) == _HIGH)
    elif noun := re.search(rf"\b({_NOUN})(e?s)?\b", words):
        if noun[1] in _GROUPS:
            return _GROUPS[noun[1]]
        rank = _rank(noun[1])
        hands = (rank == _HIGH) | (rank == _LOW)
        # "Kings" are the pair, while "any king" and "suited kings" hold one.
        if "pocket" in words or words == noun[1] + (noun[2] or "s"):
            hands &= _PAIRED
        elif words == noun[1]:
            raise InputError(f"write any {words}, or pocket {words}s")
    return hands


def _rank(word: str) -> int:
    if word in RANK_WORDS:
        return RANK_WORDS.index(word)
    return RANKS.index(word.replace("10", "t").upper())
