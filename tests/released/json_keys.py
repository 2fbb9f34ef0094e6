"""The shape of a command's JSON."""

import re

DATA_AS_KEY = re.compile(r"[2-9TJQKA]{2}[so]?|\d{4}-\d\d-\d\d")


def keys_in(value, path=""):
    """Every key as a path, such as `.nodes[].seat`. A hand or a date as a key is `*`."""
    if isinstance(value, list):
        return set().union(*(keys_in(each, f"{path}[]") for each in value))
    found = set()
    if isinstance(value, dict):
        for key, each in value.items():
            inner = f"{path}.{'*' if DATA_AS_KEY.fullmatch(key) else key}"
            found |= {inner, *keys_in(each, inner)}
    return found
