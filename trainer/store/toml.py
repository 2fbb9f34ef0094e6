"""Small, flat TOML files that people edit."""

import difflib
import tomllib
from collections.abc import Sequence
from typing import Any

from trainer.errors import InputError


def read_table(text: str, version: int, keys: Sequence[str]) -> dict[str, Any]:
    """Its values, less `format`. Another version, or a key that isn't one of these, is an error."""
    try:
        values = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"it is not valid TOML ({error})") from None
    found = values.pop("format", version)
    if found != version:
        raise InputError(f"it has format {found!r:.20}, and this pushfold reads format {version}")
    for key in values.keys() - keys:
        near = difflib.get_close_matches(key.lower(), keys, 1) or keys
        raise InputError(f"there is no key {key!r:.40}; try {', '.join(near)}")
    return values
