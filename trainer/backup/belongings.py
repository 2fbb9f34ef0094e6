"""What a player keeps in files beside the database: his settings and his own ranges."""

from dataclasses import asdict, dataclass
from pathlib import PureWindowsPath

from trainer.errors import PushfoldError
from trainer.spots.opponents import own_folder
from trainer.store.database import Database
from trainer.store.files import named, read_bytes, read_text, replacing, write_text
from trainer.store.settings import (
    MOST_BYTES,
    Settings,
    change_settings,
    parse_settings,
    read_settings,
    settings_path,
)
from trainer.store.shelf import Shelf
from trainer.text.cleaning import quoted
from trainer.text.names import listed, name_key

_LARGEST_RANGE_FILE = 1_000_000


@dataclass(frozen=True)
class _SettingsFile:
    text: str


_SETTINGS = Shelf("settings", _SettingsFile, "copy of the settings")


def put_in_settings(database: Database, copy: Database) -> list[str]:
    """A restore would refuse a backup with bad settings, so those give a warning instead."""
    path = settings_path(database)
    try:
        text = read_text(path, MOST_BYTES) if path.is_file() else ""
        parse_settings(text)
    except PushfoldError as error:
        return [f"The settings in {path} were left out: {error}"]
    if text:
        _SETTINGS.save(copy, "file", _SettingsFile(text))
    return []


def take_out_settings(copy: Database) -> str:
    """Their text, checked. They belong in a file, so they must not be merged with the rest."""
    if not _SETTINGS.has(copy, "file"):
        return ""
    text = _SETTINGS.load(copy, "file").text
    parse_settings(text)
    _SETTINGS.remove(copy, "file")
    return text


def merge_settings(database: Database, text: str) -> tuple[bool, list[str]]:
    """Whether any setting was taken, and the conflicts. One still at its default gives way."""
    if not text:
        return False, []
    if not settings_path(database).exists():
        write_text(settings_path(database), text)
        return True, []
    try:
        ours = read_settings(database)
    except PushfoldError as error:
        return False, [f"The backup's settings were left out. {error}"]
    taken, conflicts = {}, []
    for key, theirs in asdict(parse_settings(text)).items():
        default, here = getattr(Settings(), key), getattr(ours, key)
        if theirs not in (default, here):
            if here == default:
                taken[key] = theirs
            else:
                conflicts.append(conflict(f"The setting {key}", _said(here), _said(theirs)))
    if taken:
        change_settings(database, **taken)
    return bool(taken), conflicts


def _said(setting: object) -> str:
    if isinstance(setting, tuple):
        return listed(list(setting)) if setting else "any game"
    return str(setting).lower() if isinstance(setting, bool) else str(setting)


def conflict(what: str, here: str, theirs: str) -> str:
    return f"{what} is {here} here, and {theirs} in the backup. Yours was kept."


def read_ranges() -> tuple[dict[str, bytes], list[str]]:
    """The files by their paths inside `ranges/`, and warnings of those that can't be read."""
    folder, files, warnings = own_folder(), {}, []
    with named(folder, "read"):
        paths = [path for path in sorted(folder.rglob("[!.]*")) if not path.is_dir()]
    for path in paths:
        try:
            files[path.relative_to(folder).as_posix()] = read_bytes(path, _LARGEST_RANGE_FILE)
        except PushfoldError as error:
            warnings.append(f"A range file was left out: {error}")
    return files, warnings


def merge_ranges(files: dict[str, bytes]) -> tuple[int, list[str]]:
    """How many files were added, and warnings of those that were not."""
    folder, added, warnings = own_folder(), 0, []
    here, _ = read_ranges()
    # A range is named without its file's case or extension, so `Ann.txt` would hide `ann.toml`.
    taken = {_range_name(name): name for name in here}
    for name, data in files.items():
        # Windows' rules are the wider: they also see drives and backslashes.
        as_path, path = PureWindowsPath(name), folder / name
        if here.get(name) == data:
            continue
        if as_path.anchor or ".." in as_path.parts or not name.isprintable():
            warnings.append(f"The range file {quoted(name)} was left out for its name.")
        elif (ours := taken.get(_range_name(name))) or path.exists():
            warnings.append(
                f"The range file {folder / (ours or name)} differs from the backup's, and was "
                "kept. To have both, rename it and restore again."
            )
        else:
            try:
                with named(path.parent, "make"):
                    path.parent.mkdir(parents=True, exist_ok=True)
                with replacing(path) as scratch:
                    scratch.write_bytes(data)
                added += 1
            except PushfoldError as error:
                warnings.append(f"A range file was left out: {error}")
    return added, warnings


def _range_name(file: str) -> str:
    return name_key(file.rsplit(".", 1)[0])
