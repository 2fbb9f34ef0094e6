"""Where the data is kept. Players who share a machine have a profile each, in its own folder."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from trainer.errors import InputError, StoreError
from trainer.store.files import named, read_text, write_text
from trainer.text.names import name_key

DEFAULT = "default"

_NAME = re.compile(r"\w[\w '-]{0,39}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
_CHOICE_FILE = "profile.txt"
_CHOICE_HEADER = "pushfold profile, format 1"
_for_now: list[str] = []
"""The profile that `--profile` chose for this run, if any."""


def data_folder() -> Path:
    """`PUSHFOLD_HOME`, or the system's usual place. It may not exist yet."""
    if chosen := os.environ.get("PUSHFOLD_HOME", "").strip():
        # Windows shells and quoted values leave `~` as it is; Path.expanduser can raise.
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
    return user_data_path("pushfold", appauthor=False)


def profile_names() -> list[str]:
    folder = data_folder() / "profiles"
    with named(folder, "read"):
        others = [each.name for each in folder.glob("*") if each.is_dir()]
    return [DEFAULT, *sorted(others, key=name_key)]


def known_profile(name: str) -> str | None:
    """As its folder spells it."""
    return next((each for each in profile_names() if name_key(each) == name_key(name)), None)


def _find_profile(name: str) -> str:
    if known := known_profile(name):
        return known
    raise InputError(
        f"there is no profile {name[:40]!r}; there is {', '.join(profile_names())}. "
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
    if known_profile(name):
        raise InputError(f"there is a profile {name!r} already", field)
    with named(profile_folder(name), "make"):
        profile_folder(name).mkdir(parents=True)
    return name


def current_profile() -> str:
    if _for_now:
        return _for_now[-1]
    path = data_folder() / _CHOICE_FILE
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for a closed folder
        return DEFAULT
    header, _, name = read_text(path, 10_000).partition("\n")
    if header != _CHOICE_HEADER or not (known := known_profile(name)):
        raise StoreError(
            f"{path} names no profile that is here. Choose one with `pushfold profile use NAME`."
        )
    return known


@contextmanager
def only_for_now(name: str) -> Iterator[None]:
    _for_now.append(_find_profile(name))
    try:
        yield
    finally:
        _for_now.pop()


def use_profile(name: str) -> str:
    """Make it the profile of this run, whatever `--profile` said, and of later starts."""
    name = _find_profile(name)
    with named(data_folder(), "make"):
        data_folder().mkdir(parents=True, exist_ok=True)
    write_text(data_folder() / _CHOICE_FILE, f"{_CHOICE_HEADER}\n{name}\n")
    if _for_now:
        _for_now[-1] = name
    return name
