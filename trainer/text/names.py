"""Matching a name that was typed to the names that there are."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches

from trainer.errors import InputError
from trainer.text.cleaning import quoted

_LONGEST_COMPARED = 200


def name_key(name: str) -> str:
    """Names that differ only in letter case or spacing have the same key. Databases store it.

    >>> name_key(" Sunday  MILLION")
    'sunday million'
    """
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def near_misses(typed: str, known: Iterable[str], most: int = 1, cutoff: float = 0.6) -> list[str]:
    """The known names most like the typed one, best first. `cutoff` is how alike, up to 1."""
    by_key = {name_key(name): name for name in known}
    keys = get_close_matches(name_key(typed[:_LONGEST_COMPARED]), by_key, most, cutoff)
    return [by_key[key] for key in keys]


def did_you_mean(typed: str, known: Iterable[str], otherwise: str = "") -> str:
    """The advice that ends a message about an unknown name.

    >>> did_you_mean("Stakcs", ["stacks", "ante"]), did_you_mean("x", ["ante"], "see the list")
    ('did you mean stacks?', 'see the list')
    """
    near = near_misses(typed, known)
    return f"did you mean {near[0]}?" if near else otherwise


def read_choice(text: str, words: Collection[str], field: str | None = None) -> str:
    """Which of a few words it is, whatever its letter case, its spaces and its dashes.

    >>> read_choice("Check down.", ["played", "check-down"])
    'check-down'
    """
    gap = r"(?<=\w)[\s_‐‑–-]+(?=\w)"
    typed = unicodedata.normalize("NFKC", text).rstrip(".!").strip(" \"'“”:").casefold()
    if found := {re.sub(gap, "", word): word for word in words}.get(re.sub(gap, "", typed)):
        return found
    refusal = f"{quoted(text)} is not one of {', '.join(words)}"
    guess = did_you_mean(typed, [word for word in words if len(word) > 1])  # `on` is not `n`.
    raise InputError(f"{refusal}; {guess}" if guess else refusal, field)


def first_few(items: Sequence[object], most: int = 12) -> str:
    """
    >>> first_few([3, 4, 7, 9], 2)
    '3, 4 and 2 more'
    """
    more = f" and {len(items) - most:,} more" if items[most:] else ""
    return ", ".join(map(str, items[:most])) + more


def listed(names: list[str], link: str = "and") -> str:
    """As in a sentence.

    >>> listed(["CO"]), listed(["CO", "BTN", "SB"])
    ('CO', 'CO, BTN and SB')
    """
    return f" {link} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
