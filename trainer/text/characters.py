"""Stand-ins for the characters that a terminal can't show."""

import codecs
import io
import os
import sys
import unicodedata
from functools import cache

_LOOK_ALIKES = {
    "s": "♠♤",
    "h": "♥♡",
    "d": "♦♢",
    "c": "♣♧",
    "+": "✓✔┼╋",
    "~": "±",
    "x": "✗✘×",
    ".": "·…",
    "o": "●",
    "*": "•",
    "<": "←◀‹❮",
    ">": "→▶›❯",
    "^": "↑▲",
    "v": "↓▼",
    "|": "↕│┃║╎▏▎▍▌▋▊▉▐▕",
    "-": "─╌╴╶–—−‐‑‒―▔▁",
    "=": "━═╸╺",
    "'": "‘’",
    '"': "“”„",
    "E": "€",
    "L": "£",
    "Y": "¥",
    "R": "₹",
    "T": "₮",
}
_ONE_FOR_ONE = {each: plain for plain, fancy in _LOOK_ALIKES.items() for each in fancy}
_BLOCKS = (("\u2500", "\u257f", "+"), ("\u2580", "\u259f", "#"), ("\u2801", "\u28ff", "*"))
"""Corners, block elements and the Braille dots of plots."""
_SPELLED = {"€": "EUR", "£": "GBP", "¥": "CNY", "₹": "INR", "₮": "USDT", "±": "+/-"}


def ascii_only() -> bool:
    """Whether the user asks for ASCII, or the terminal's encoding has no suits."""
    try:
        "♠╭✓".encode(getattr(sys.__stdout__, "encoding", None) or "utf-8")
    except UnicodeError:
        return True
    return _asked_for()


@cache
def look_alike(character: str) -> str | None:
    """One ASCII character that can take its place.

    >>> [look_alike(each) for each in "♠é╭月"]
    ['s', 'e', '+', None]
    """
    if character in _ONE_FOR_ONE:
        return _ONE_FOR_ONE[character]
    for first, last, plain in _BLOCKS:
        if first <= character <= last:
            return plain
    bare = unicodedata.normalize("NFKD", character.replace("\u2800", " "))[0]
    return bare if bare.isascii() else None


def print_stand_ins() -> None:
    """From now on, nothing that is printed fails for its encoding."""
    codecs.register_error("stand-in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="ascii" if _asked_for() else None, errors="stand-in")


def _asked_for() -> bool:
    return os.environ.get("PUSHFOLD_ASCII", "") not in ("", "0")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """Letters with no look-alike are escaped, so that two names can still be told apart."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end]
    written = (_SPELLED.get(each) or look_alike(each) or ascii(each)[1:-1] for each in lacking)
    return "".join(written), error.end
