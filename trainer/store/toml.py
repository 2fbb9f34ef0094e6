"""Small, flat TOML files that people edit."""

import tomllib
from collections.abc import Sequence
from typing import Any

from trainer.errors import InputError
from trainer.text.names import did_you_mean


def read_table(text: str, version: int, keys: Sequence[str]) -> dict[str, Any]:
    """Its values, less `format`. Another version, or a key that isn't one of these, is an error."""
    try:
        values = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"it is not valid TOML ({error})") from None
    found = values.pop("format", version)
    if found != version:
        raise InputError(f"it has format {found!r:.20}, and this pushfold reads format {version}")
    if unknown := [key for key in values if key not in keys]:
        key = unknown[0]
        advice = did_you_mean(key, keys, f"the keys are {', '.join(keys)}")
        raise InputError(f"there is no key {key!r:.40}; {advice}")
    return values
