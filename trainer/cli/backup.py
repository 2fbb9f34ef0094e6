"""`pushfold backup` and `pushfold restore`"""

from dataclasses import asdict
from pathlib import Path

import click

from trainer.backup.backups import back_up
from trainer.backup.restoring import restore
from trainer.cli.output import force_option, json_option, print_answer, print_warnings
from trainer.cli.values import PATH
from trainer.store.database import Database
from trainer.store.typed_paths import one_path


@click.command("backup")
@click.argument("file", type=PATH, required=False)
@force_option
@json_option
def save(file: Path | None, force: bool, as_json: bool) -> None:
    """Copy every profile, and your own ranges, to FILE, or to a dated file in a folder."""
    with Database.as_it_is() as database:
        backup = back_up(database, file, overwrite=force)
    held = {"profiles": backup.profiles, "ranges": backup.ranges, "warnings": backup.warnings}
    print_answer(as_json, {"file": str(backup.path)} | held, backup.text)
    print_warnings(backup.warnings)


@click.command("restore")
@click.argument("file", type=PATH)
@json_option
def merge(file: Path, as_json: bool) -> None:
    """Merge a backup into your data. Where the two differ, yours is kept and you are told."""
    with Database.open() as database:
        restored = restore(database, one_path(file))
    print_answer(as_json, asdict(restored), restored.text)
