"""`pushfold restore`"""

from dataclasses import asdict
from pathlib import Path

import click

from trainer.backup.backups import restore
from trainer.cli.output import json_option, print_json
from trainer.cli.values import PATH
from trainer.store.database import Database
from trainer.store.typed_paths import one_path


@click.command("restore")
@click.argument("file", type=PATH)
@json_option
def command(file: Path, as_json: bool) -> None:
    """Merge a backup into your data. Nothing that is here already is dropped or changed."""
    with Database.open() as database:
        restored = restore(database, one_path(file))
    if as_json:
        # A whole backup has no warnings, and no key for them.
        print_json({key: value for key, value in asdict(restored).items() if value != []})
    else:
        click.echo(restored.text)
