"""Checking a stored record against its type, with a message that names the key at fault."""

import re
from typing import TypeVar

import msgspec

from trainer.errors import InputError
from trainer.text.cleaning import printable

Record = TypeVar("Record")

_TYPE_WORDS = {
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list",
    "object": "a set of keys",
    "null": "empty",
    "datetime": "a date and time",
}
# From msgspec's words to ours, in this order.
_REWORDINGS = {
    r"^Object missing required field `(.*)`": r"lacks the key \1",
    r"^Object contains unknown field `(.*)`": r"has an unknown key, \1",
    r"^Invalid (?:enum )?value": "can't be",
    r"^Invalid RFC3339 .*": "must be a date and time",
    r"^Expected": "must be",
    r", got": ", not",
    r" matching regex .*": " of another form",
    r"` (?=[<>])": "` of ",
    r">= (\S+)": r"\1 or more",
    r"<= (\S+)": r"\1 or less",
}


def read_record(data: object, kind: type[Record]) -> Record:
    """Parsed JSON or TOML as a `kind`: a dataclass, a Struct, or any type that msgspec takes."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        if isinstance(error.__cause__, InputError):  # The record's own `__post_init__` refused.
            raise error.__cause__ from None
        raise InputError(_plain(str(error))) from None


def _plain(message: str) -> str:
    fault, _, path = message.partition(" - at `$")
    for theirs, ours in _REWORDINGS.items():
        fault = re.sub(theirs, ours, fault)
    fault = re.sub(r"`([a-z |]+)`", lambda types: _in_words(types[1]), fault)
    return printable(f"{path.strip('.`') or 'it'} {fault}"[:200])


def _in_words(types: str) -> str:
    return " or ".join(_TYPE_WORDS.get(name, name) for name in types.split(" | "))
