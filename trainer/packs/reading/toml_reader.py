"""A pack in TOML, split into entries that know their lines."""

import re
import tomllib
from collections.abc import Collection
from decimal import Decimal, InvalidOperation
from typing import Any

from trainer.packs.pack import MOST_QUESTIONS
from trainer.packs.reading.cells import LISTS
from trainer.packs.reading.draft import TOO_MANY, Draft, Entry
from trainer.packs.reading.keys import PACK_KEYS, SPOT_KEYS, about_unknown_key, key_of, meant_key
from trainer.store.toml import straightened, without_strings
from trainer.text.cleaning import quoted

DEEPEST = 8
MOST_VALUES = 60 * MOST_QUESTIONS

_HEADER = re.compile(r"\s*\[(\[?)\s*([A-Za-z]\w*)\s*\]")
_KEY = re.compile(r"\s*([\w-]+)\s*=")
_DOTTED = re.compile(rf"(?:\.[ \t]*+[\w\"-]++[ \t]*+){{{DEEPEST}}}")
_GROUPED = re.compile(r"(?<![\d.])\d{1,3},\d{1,3}(?!\d)")


def read_toml(text: str, draft: Draft) -> None:
    text = straightened(text)
    bare = without_strings(text)
    _check_limits(bare, draft)
    tables = _load(text, draft)
    places = _places(bare, draft)
    _fill(draft, draft.top, tables, (*PACK_KEYS, "defaults", "spot"))
    defaults, spots = draft.top.values.pop("defaults", {}), draft.top.values.pop("spot", [])
    if isinstance(defaults, dict):
        _fill(draft, draft.defaults, defaults, SPOT_KEYS)
    else:
        draft.fault(draft.top, "defaults", "write one table, headed [defaults]")
    spots = spots if isinstance(spots, list) else [spots]
    for index, table in enumerate(spots):
        entry = places[index] if len(places) == len(spots) else Entry(f"spot {index + 1}")
        if isinstance(table, dict):
            _fill(draft, entry, table, SPOT_KEYS)
            draft.spots.append(entry)
        else:
            draft.fault(entry, "", "a spot is a table, headed [[spot]]")


def _check_limits(bare: str, draft: Draft) -> None:
    """Done before parsing, since the parser is slow on huge or deeply nested files."""
    if len(re.findall(r"\[\[[ \t]*spot", bare, re.IGNORECASE)) > MOST_QUESTIONS:
        raise draft.refusal(TOO_MANY)
    depth, deep = 0, _DOTTED.search(bare)
    for bracket in re.finditer(r"[\[\]{}]", bare[: 4 * MOST_VALUES]):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > DEEPEST:
            deep = bracket
            break
    if deep:
        line = bare.count("\n", 0, deep.start()) + 1
        raise draft.refusal(f"it is nested deeper than the limit of {DEEPEST} levels", line)
    if sum(map(bare.count, ",=[")) > MOST_VALUES:
        raise draft.refusal(f"it has more than the limit of {MOST_VALUES:,} values")


def _load(text: str, draft: Draft) -> dict[str, Any]:
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except RecursionError:
        raise draft.refusal(f"it is nested deeper than the limit of {DEEPEST} levels") from None
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        lines = text.rstrip().split("\n")
        found = re.match(r"line (\d+)", place)
        line = min(int(found[1]), len(lines)) if found else len(lines)
        advice = 'put text in quotes, as in hero = "BB" or blinds = "150/300"'
        if "overwrite" in cause or "twice" in cause:
            advice = "give each key once, and head each spot with [[spot]]"
        raise draft.refusal(
            f"{quoted(lines[line - 1].strip())} is not valid TOML ({cause[:80]}); {advice}", line
        ) from None
    except (ValueError, InvalidOperation):
        raise draft.refusal("a number in it is too large") from None


def _places(bare: str, draft: Draft) -> list[Entry]:
    """The lines of every spot and key, which the parser doesn't keep."""
    spots: list[Entry] = []
    entry = draft.top
    for number, line in enumerate(bare.split("\n"), 1):
        if header := _HEADER.match(line):
            name = key_of(header[2])
            draft.top.lines.setdefault(name, number)
            entry = draft.defaults if name == "defaults" else Entry(f"spot {len(spots) + 1}")
            entry.line = number
            if name == "spot":
                spots.append(entry)
        elif found := _KEY.match(line):
            key = meant_key(found[1])
            entry.lines[key] = number
            # `[5,200, 1,400]` is valid TOML, for four stacks that nobody meant.
            if key in LISTS and _GROUPED.search(line) and re.search(r"\d, +\d", line):
                entry.unread.add(key)
                cause = "in a list every comma parts two amounts; write 5200 or 12.5"
                draft.fault(entry, key, cause)
    return spots


def _fill(draft: Draft, entry: Entry, table: dict[str, Any], keys: Collection[str]) -> None:
    for typed, value in table.items():
        if (key := meant_key(typed)) not in keys:
            advice, near = about_unknown_key(key, keys, () if entry is draft.defaults else table)
            entry.unread.update(near)
            place = Entry(entry.name, entry.lines.get(key, entry.line))
            draft.fault(place, "", f"unknown key {quoted(typed)}; {advice}")
        elif key in entry.values:
            draft.fault(entry, key, "it is given twice")
        elif not (key in entry.unread and key in entry.lines):
            entry.values[key] = value
