"""Paths that no shell has expanded: typed on Windows or in a form, or dropped on the terminal."""

import glob
import os
import re
import shlex
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from trainer.errors import InputError
from trainer.text.cleaning import quoted

_LONGEST_DROP = 100_000
_NO_NAME_HOLDS = re.compile(r"[\0\ud800-\udc7f\udd00-\udfff]")
"""A null, and halves of characters other than those that stand for a raw byte."""


def typed_path(text: str) -> Path:
    """A path as it is typed, or pasted from a file manager."""
    bare = _NO_NAME_HOLDS.sub("", text).strip().strip("\"'")
    return Path(os.path.expanduser(bare))  # noqa: PTH111 - this never raises


def matching(text: str | Path) -> list[Path]:
    """What a path's wildcards match, in order, or else the path alone, as a shell has it."""
    if os.path.lexists(text):
        return [Path(text)]
    path = typed_path(str(text))
    if os.path.lexists(path):
        return [path]
    # Sites put brackets in the names of folders, so those are first taken as they stand.
    for pattern in (str(path).replace("[", "[[]"), str(path)):
        if found := glob.glob(pattern, recursive=True):  # noqa: PTH207 - Path.glob takes no root
            return sorted(map(Path, found))
    return [path]


def one_path(text: str | Path, field: str | None = None) -> Path:
    """For a command that reads a single file."""
    first, *rest = matching(text)
    if rest:
        raise InputError(
            f"{quoted(str(text))} matches {len(rest) + 1:,} files, such as {first} and {rest[0]}; "
            "name one",
            field,
        )
    return first


def dropped_paths(text: str) -> list[Path]:
    """The files and folders that `text` names, or none unless all of them exist.

    Terminals quote a path, escape its spaces or give it as a URL, and put spaces or line breaks
    between several.
    """
    if len(text) > _LONGEST_DROP:
        return []
    readings = [text.splitlines()]
    for backslash_escapes in (True, False):
        with suppress(ValueError):
            readings.append(shlex.split(text, posix=backslash_escapes))
    for words in readings:
        with suppress(ValueError, OSError):
            paths = [_path_or_url(word) for word in words if word.strip("\"' \t")]
            if paths and all(map(os.path.exists, paths)):
                return paths
    return []


def _path_or_url(word: str) -> Path:
    from urllib.request import url2pathname  # Slow to load, and only the app needs it.

    url = urlsplit(word.strip())
    return Path(url2pathname(url.path)) if url.scheme == "file" else typed_path(word)
