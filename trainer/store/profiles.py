"""Profiles, for players who share a machine: each is a folder of its own."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trainer.errors import InputError, StoreError
from trainer.store.files import named, read_text, write_text
from trainer.store.home import data_folder
from trainer.text.names import name_key

DEFAULT = "default"

_NAME = re.compile(r"\w[\w '-]{0,39}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
_CHOICE_HEADER = "pushfold profile, format 1"
_for_now: list[str] = []
"""The profile that `--profile` chose for this run, if any."""


def profile_names() -> list[str]:
    folder = data_folder() / "profiles"
    with named(folder, "read"):
        others = [each.name for each in folder.glob("*") if each.is_dir()]
    return [DEFAULT, *sorted(others, key=name_key)]


def find_profile(name: str) -> str:
    names = profile_names()
    for known in names:
        if name_key(known) == name_key(name):
            return known
    raise InputError(
        f"there is no profile {name[:40]!r}; there is {', '.join(names)}. "
        "Make one with `pushfold profile add NAME`"
    )


def profile_folder(name: str) -> Path:
    return data_folder() if name == DEFAULT else data_folder() / "profiles" / name


def add_profile(name: str, field: str | None = None) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not _NAME.fullmatch(name) or _WINDOWS_DEVICE.fullmatch(name):
        raise InputError(
            f"{name[:50]!r} can't name a profile: use up to 40 letters, digits, spaces and dashes",
            field,
        )
    if name_key(name) in map(name_key, profile_names()):
        raise InputError(f"there is a profile {name!r} already", field)
    with named(profile_folder(name), "make"):
        profile_folder(name).mkdir(parents=True)
    return name


def _choice_file() -> Path:
    return data_folder() / "profile.txt"


def current_profile() -> str:
    if _for_now:
        return _for_now[-1]
    path = _choice_file()
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for a closed folder
        return DEFAULT
    header, _, name = read_text(path, 10_000).partition("\n")
    if header != _CHOICE_HEADER or name_key(name) not in map(name_key, profile_names()):
        raise StoreError(
            f"{path} names no profile that is here. Choose one with `pushfold profile use NAME`."
        )
    return find_profile(name)


@contextmanager
def only_for_now(name: str) -> Iterator[None]:
    _for_now.append(find_profile(name))
    try:
        yield
    finally:
        _for_now.pop()


def use_profile(name: str) -> str:
    """Make it the profile of this run, whatever `--profile` said, and of later starts."""
    name = find_profile(name)
    with named(data_folder(), "make"):
        data_folder().mkdir(parents=True, exist_ok=True)
    write_text(_choice_file(), f"{_CHOICE_HEADER}\n{name}\n")
    if _for_now:
        _for_now[-1] = name
    return name
