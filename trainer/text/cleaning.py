"""Making text from files and keyboards safe to show."""

import re
import unicodedata

_ESCAPE_CODE = r"\x1b(?:\[[0-9;:?]{0,40}[A-Za-z]|\(B)"
_CONTROL = r"[\x00-\x08\x0b-\x1f\x7f-\x9f]"
_REVERSING = r"[\u202a-\u202e\u2066-\u2069]"
_ZERO_WIDTH = r"[\u200b\ufeff]"
_HARMFUL = re.compile("|".join([_ESCAPE_CODE, _CONTROL, _REVERSING, _ZERO_WIDTH]))
# Python calls these unprintable, but Persian and Indic names are spelled with the two joiners,
# and the no-break space holds a figure to its unit.
_KEPT = "\u200c\u200d\xa0"


def harmless(text: str) -> str:
    r"""Without what would steer a terminal or turn a line round. Line breaks and tabs stay.

    Half a character, which JSON and file names can hold and nothing can print, becomes `?`.

    >>> harmless("\x1b[31mAnn\u202e\nLee\ud800")
    'Ann\nLee?'
    """
    if text.isprintable():
        return text
    return _HARMFUL.sub("", text.encode(errors="replace").decode())


def unfenced(text: str) -> str:
    """Without the code fence that a copy from a chat brings along. Lines keep their numbers."""
    fence = re.match(r"```\w* *\n", text)
    return "\n" + text[fence.end() :].rstrip().removesuffix("```") if fence else text


def printable(text: str) -> str:
    r"""Harmless and on one line, with its spacing kept.

    >>> printable("  Ann\tLee\x07")
    '  Ann Lee'
    """
    if text.isprintable():
        return text
    spaced = harmless(re.sub(r"[^\S\xa0]", " ", text))
    return "".join(each for each in spaced if each.isprintable() or each in _KEPT)


def one_line(text: str) -> str:
    r"""A name or a title: printable, with single spaces and one spelling of each accent.

    >>> one_line(" Zoe\u0308 \n Lee")
    'Zoë Lee'
    """
    return unicodedata.normalize("NFC", " ".join(printable(text).split()))


def quoted(text: str) -> str:
    """Typed text for a message: short, with its control characters spelled out."""
    return repr(text if len(text) <= 60 else text[:57] + "...")
