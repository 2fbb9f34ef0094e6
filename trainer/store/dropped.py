"""Paths as a terminal types them when files are dropped on it."""

import os
import shlex
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from trainer.store.files import typed_path

_LONGEST = 100_000


def dropped_paths(text: str) -> list[Path]:
    """The files and folders that `text` names, or none unless all of them exist.

    Terminals quote a path, escape its spaces or give it as a URL, and put spaces or line breaks
    between several.
    """
    if len(text) > _LONGEST:
        return []
    readings = [text.splitlines()]
    for backslash_escapes in (True, False):
        with suppress(ValueError):
            readings.append(shlex.split(text, posix=backslash_escapes))
    for words in readings:
        with suppress(ValueError, OSError):
            paths = [_path(word) for word in words if word.strip("\"' \t")]
            if paths and all(map(os.path.exists, paths)):
                return paths
    return []


def _path(word: str) -> Path:
    url = urlsplit(word.strip())
    return Path(url2pathname(url.path)) if url.scheme == "file" else typed_path(word)
