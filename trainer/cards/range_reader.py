"""Reads a range as players paste it from other programs, or type it in notation or words."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import pairwise
from typing import NamedTuple, NoReturn

import numpy as np

from trainer.arrays import Bools, Floats
from trainer.bundled import DATA
from trainer.cards.combos import COMBO_COUNTS, COMBOS, HAND_OF_COMBO
from trainer.cards.deck import RANKS, SUITS
from trainer.cards.hands import HAND_INDEX
from trainer.cards.terms import TERM, term_hands
from trainer.errors import InputError

MAX_LENGTH = 50_000
HAND_ORDER = DATA / "equity" / "hand_order.txt"
_COMBOS_IN_A_PERCENT = 13.26
_ROUNDED_ONE = 1.01
"""Solvers print weights that are a little over 1."""

# One character for another, so that a mistake can be pointed at in the text as it was typed.
_PLAIN = str.maketrans("‐‑‒–—―−♣♦♥♠♧♢♡♤，；＋％\ufeff\u200b\ufe0f", "-------cdhscdhs,;+%   ")
_RANK = r"(?:10|[2-9tjqka])"
_HAND = rf"(?:{_RANK}[cdhs][ ]?{_RANK}[cdhs]|{_RANK}(?:{_RANK}|x)[so]?)"
_NUMBER = r"(?:\d{1,9}(?:\.\d+)?|\.\d+)"
_GAP = r"\s,;|/{}\"'"
_TOKEN = re.compile(
    rf"""(?:
        (?:top\ ?)?(?:(?P<skip>{_NUMBER})\ ?%?\ ?-\ ?)?(?P<percent>{_NUMBER})\ ?%
      | (?P<hand>{_HAND})(?:(?P<plus>\ ?\+)|\ *-\ *(?P<to>{_HAND}))?
      | (?P<term>{TERM})
      | (?P<all>any[ _-]?(?:two|2)(?:\ cards)?|random|any|all|atc|xx|\*)
      | (?P<none>none|nothing)
    )(?:\ *(?P<mark>[:@])\ *(?P<weight>{_NUMBER}(?:e[+-]?\d{{1,2}})?%?))?(?=[{_GAP}\[]|\.?\s*$)\.?
    | \[(?P<open>{_NUMBER})%?\] | (?P<close>\[/{_NUMBER}%?\])""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_GAPS = re.compile(rf"(?:[{_GAP}]|(?<= )(?:and|or|&) |\bother )*", re.IGNORECASE)
_WORD = re.compile(rf"[^{_GAP}]+")
_DECIMAL_COMMA = re.compile(r"[:@] *0,\d+|(?<![\w.])\d+,\d+ ?%")
_PARTS = re.compile(rf"({_RANK})([cdhs]?) ?({_RANK}|x)([cdhso]?)")

_EXAMPLES = "write hands like 22+, A2s+, T9s-65s, AhKh, AKs:0.5, 15% or suited aces"

_LOW, _HIGH = COMBOS.T // 4
_LOW_SUIT, _HIGH_SUIT = COMBOS.T % 4


class _Hand(NamedTuple):
    high: int
    low: int | None
    """None for any lower card."""
    suits: str
    """`s`, `o`, nothing, or the two cards' suits."""

    def combos(self) -> Bools:
        chosen: Bools = (self.high == _HIGH) & (
            _LOW < _HIGH if self.low is None else self.low == _LOW
        )
        if len(self.suits) == 2:
            suits = [SUITS.index(suit) for suit in self.suits]
            high, low = sorted(suits, reverse=True) if self.high == self.low else suits
            chosen &= (high == _HIGH_SUIT) & (low == _LOW_SUIT)
        elif self.suits:
            chosen &= (_HIGH_SUIT == _LOW_SUIT) == (self.suits == "s")
        return chosen


@cache
def hand_order() -> tuple[int, ...]:
    """The 169 hands, best first."""
    return tuple(HAND_INDEX[hand] for hand in HAND_ORDER.read_text(encoding="ascii").split())


def top_hands(percent: float) -> Bools:
    """The best whole hands that come nearest to that share of all combinations."""
    if not 0 <= percent <= 100:
        raise InputError(f"a percentage runs from 0 to 100, not {percent:g}")
    order = np.array(hand_order())
    midpoints = COMBO_COUNTS[order].cumsum() - COMBO_COUNTS[order] / 2
    count = int((midpoints <= percent * _COMBOS_IN_A_PERCENT).sum())
    if percent > 0:
        count = max(count, 1)
    return np.isin(np.arange(169), order[:count])


def _hand(text: str) -> _Hand:
    parts = _PARTS.fullmatch(text.lower())
    assert parts
    first, second = (RANKS.find(rank.replace("10", "t").upper()) for rank in parts.group(1, 3))
    suits = parts[2] + parts[4]
    if first == second and suits == "s":
        raise InputError("a pair can't be suited")
    if first == second and len(suits) == 2 and len(set(suits)) == 1:
        raise InputError("it has the same card twice")
    if second > first:
        return _Hand(second, first, suits[::-1])
    return _Hand(first, None if second < 0 else second, suits)


def _upwards(hand: _Hand) -> _Hand:
    """Where a plus sign ends: at aces, at an ace and any card, or at the best kicker.

    A connector has the best kicker already, so both its cards rise, as far as ace-king.
    """
    if hand.low in (None, hand.high):
        return hand._replace(high=12, low=hand.low if hand.low is None else 12)
    if hand.low == hand.high - 1:
        return hand._replace(high=12, low=11)
    return hand._replace(low=hand.high - 1)


def _run(first: _Hand, last: _Hand) -> Iterator[_Hand]:
    if (suits := first.suits + last.suits) in ("s", "o"):
        # In AK-87s, the one letter covers the whole run.
        first, last = first._replace(suits=suits), last._replace(suits=suits)
    if first.suits != last.suits:
        raise InputError("its ends must both be suited, both offsuit, or both neither")
    highs = range(min(first.high, last.high), max(first.high, last.high) + 1)
    if first.low is None and last.low is None:
        return (first._replace(high=high) for high in highs)
    if first.low is not None and last.low is not None:
        gap, lows = first.high - first.low, sorted((first.low, last.low))
        if gap == last.high - last.low:
            return (first._replace(high=high, low=high - gap) for high in highs)
        if first.high == last.high != lows[1]:
            return (first._replace(low=low) for low in range(lows[0], lows[1] + 1))
    raise InputError("its ends must be two pairs, share their high card, or have the same gap")


def _combos(token: re.Match[str]) -> Bools:
    if token["hand"]:
        first = _hand(token["hand"])
        last = _upwards(first) if token["plus"] else _hand(token["to"] or token["hand"])
        return reduce(np.logical_or, (hand.combos() for hand in _run(first, last)))
    if token["term"]:
        return term_hands(token["term"])[HAND_OF_COMBO]
    if token["percent"]:
        skip, percent = sorted((float(token["skip"] or 0), float(token["percent"])))
        return (top_hands(percent) & ~top_hands(skip))[HAND_OF_COMBO]
    return np.full(1326, bool(token["all"]))


def _weight(text: str) -> float:
    weight = float(text.rstrip("%")) / (100 if text.endswith("%") else 1)
    if weight > _ROUNDED_ONE:
        raise InputError("a weight runs from 0 to 1, or from 0% to 100%")
    return min(weight, 1)


def _own_weight(token: re.Match[str], after_at: Sequence[float]) -> str:
    """Some programs put percentages after `@`, and some fractions. The other weights tell."""
    weight = token["weight"]
    if token["mark"] == ":" or weight.endswith("%"):
        return weight
    if max(after_at) > _ROUNDED_ONE:
        return f"{weight}%"
    if float(weight) >= 1 and not any(0 < each < 1 for each in after_at):
        raise InputError("after @, 1 could be all of it or 1%; write @100% or @1%")
    return weight


def _refuse(text: str, start: int, end: int, cause: str) -> NoReturn:
    end = min(end, start + 24)
    first = max(0, start - 24)
    # One character for another, which keeps the pointer under the mistake.
    shown = "".join(c if c.isprintable() else " " for c in text[first : end + 16])
    pointer = " " * (start - first) + "^" * (end - start)
    raise InputError(
        f"can't read {text[start:end]!r} at character {start + 1}: {cause}\n  {shown}\n  {pointer}"
    )


def _tokens(text: str) -> Iterator[re.Match[str]]:
    plain = re.sub(r"\s", " ", text.translate(_PLAIN))
    if comma := _DECIMAL_COMMA.search(plain):
        _refuse(text, *comma.span(), "use a point for decimals, or a space after the comma")
    place = 0
    while (gap := _GAPS.match(plain, place)) and (word := _WORD.match(plain, gap.end())):
        token = _TOKEN.match(plain, word.start())
        if not token:
            _refuse(text, *word.span(), _EXAMPLES)
        yield token
        place = token.end()


def read_weights(text: str) -> Floats:
    """A weight for each of the 1,326 combinations. Of two mentions, the later one counts."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"a range has at most {MAX_LENGTH:,} characters, not {len(text):,}")
    tokens = list(_tokens(text))
    if len(tokens) > 1 and _is_size(text, tokens[0], tokens[1:]):
        tokens = tokens[1:]
    elif len(tokens) > 1 and _is_size(text, tokens[-1], tokens[:-1]):
        tokens = tokens[:-1]
    for before, token in pairwise(tokens):
        spaced = not text[before.end() : token.start()].strip(" ")
        if spaced and before["hand"] and not before["weight"] and _could_be_size(token):
            cause = f"for a weight write {before[0]}:{token[0]}, or else put a comma before it"
            _refuse(text, *token.span(), cause)
        if spaced and _could_narrow(text, token, before):
            cause = f"if it narrows {before[0]!r}, write it alone, or else put a comma before it"
            _refuse(text, *token.span(), cause)
    return _weights(text, tokens)


def _could_narrow(text: str, token: re.Match[str], words: re.Match[str]) -> bool:
    """In "suited connectors 54s+" the writer means fewer hands than the words do alone."""
    if not (words["term"] or words["all"]) or words["weight"] or token["weight"]:
        return False
    named = _weights(text, [token])
    return bool(named.any() and (named <= _weights(text, [words])).all())


def _could_be_size(token: re.Match[str]) -> bool:
    return bool(token["percent"]) and token[0].rstrip("% .") == token["percent"]


def _is_size(text: str, token: re.Match[str], others: list[re.Match[str]]) -> bool:
    """Whether a percentage only labels the rest, as in HoldemResources' "5.9%, 88+ AJs+ AQo+".

    If not, it adds the top hands, as in "15%, 76s". Where it could be either, it is refused.
    """
    if not _could_be_size(token) or any(each["percent"] for each in others):
        return False
    rest, stated = _weights(text, others), float(token["percent"])
    size, printed = rest.sum() / _COMBOS_IN_A_PERCENT, "." in token["percent"]
    in_front = token.start() < others[0].start()
    # A printed size may count mixed hands that the text leaves out, so it need not match.
    if printed and (abs(size - stated) <= 0.06 or (in_front and size >= stated / 2)):
        return True
    # A range that stands alone has the best hands, or if it traps with those, most of its size.
    has_best = all(rest[_hand(name).combos()].all() for name in ("AA", "AKs", "AKo"))
    is_most = len(others) > 1 and stated / 2 <= size <= stated + 1
    if not (has_best or printed or (in_front and is_most)):
        return False
    if has_best and abs(size - stated) < 1:
        return True
    cause = f"the other hands are {size:.1f}%; if it is a label, remove it, or else write top"
    _refuse(text, *token.span(), f"{cause} {token[0]}")


def _weights(text: str, tokens: list[re.Match[str]]) -> Floats:
    weights, named, bracket = np.zeros(1326), np.zeros(1326, bool), "1"
    after_at = [
        float(each["weight"])
        for each in tokens
        if each["mark"] == "@" and "%" not in each["weight"]
    ]
    for token in tokens:
        try:
            if token["open"] or token["close"]:
                bracket = f"{token['open'] or 100}%"
                _weight(bracket)
                continue
            chosen = _combos(token)
            if token["plus"] and (first := _hand(token["hand"])).low == first.high - 1:
                # In "AKs, KQs+:0.5" the writer may mean KQs alone, so AKs keeps its own weight.
                chosen &= ~named | first.combos()
            weights[chosen] = _weight(_own_weight(token, after_at) if token["weight"] else bracket)
            named |= chosen
        except InputError as error:
            _refuse(text, *token.span(), str(error))
    return weights
