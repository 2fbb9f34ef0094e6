"""Paths as they are typed where no shell has expanded them: on Windows, in quotes, or in a form."""

import glob
import os
from collections.abc import Mapping
from pathlib import Path

from trainer.errors import InputError
from trainer.store.files import check_target, typed_path
from trainer.text.amounts import quoted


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


def check_targets(paths: Mapping[str, Path | None], overwrite: bool) -> None:
    """The files that a command is to write, by field: to be asked before the work."""
    fields: dict[str, str] = {}
    for field, path in paths.items():
        if path:
            check_target(path, overwrite, field)
            if (other := fields.setdefault(os.path.realpath(path), field)) != field:
                raise InputError(f"{path} is the --{other} file too; they need a file each", field)
