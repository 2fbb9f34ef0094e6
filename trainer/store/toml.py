"""TOML files that people edit."""

import json
import re
import tomllib
from collections.abc import Sequence
from typing import Any

from trainer.errors import InputError
from trainer.text.names import did_you_mean

# Strings and comments. One left open runs to the end, which keeps a long file quick to scan.
_TEXT = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\[^\n])*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+"
    r"|(?P<curly>[“”„‘][^\n]*+)"
    r"|(?P<space>[\xa0\u2009\u202f])",
    re.DOTALL,
)
_CURLY = re.compile(r"[“”„‘](.*)[“”’\"]([ \t]*(?:#.*)?)")


def read_table(text: str, version: int, keys: Sequence[str]) -> dict[str, Any]:
    """Its values, less `format`. Another version, or a key that isn't one of these, is an error."""
    try:
        values = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"it is not valid TOML ({error})") from None
    found = values.pop("format", version)
    if found not in (version, str(version)):
        raise InputError(f"it has format {found!r:.20}, and this pushfold reads format {version}")
    if unknown := [key for key in values if key not in keys]:
        key = unknown[0]
        advice = did_you_mean(key, keys, f"the keys are {', '.join(keys)}")
        raise InputError(f"there is no key {key!r:.40}; {advice}")
    return values


def straightened(text: str) -> str:
    """With a word processor's curly quotes and odd spaces made plain, except inside strings."""

    def plain(found: re.Match[str]) -> str:
        if not found["curly"]:
            return " " if found["space"] else found[0]
        is_one_value = len(found[0]) < 20_000 and not found[0].rstrip().endswith(("]", "}", ","))
        if is_one_value and (whole := _CURLY.fullmatch(found[0])):
            return json.dumps(whole[1], ensure_ascii=False) + whole[2]
        return re.sub("[“”„‘’]", '"', found[0])

    return _TEXT.sub(plain, text) if re.search("[“”„‘\xa0\u2009\u202f]", text) else text


def without_strings(text: str) -> str:
    """With its strings emptied and its comments gone, over as many lines as before."""

    def emptied(found: re.Match[str]) -> str:
        quotes = "" if found[0].startswith("#") else '""'
        return quotes + "\n" * found[0].count("\n")

    return _TEXT.sub(emptied, text)
