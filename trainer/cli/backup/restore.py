"""`pushfold restore`"""

from dataclasses import asdict
from pathlib import Path

import click

from trainer.backup.restoring import restore
from trainer.cli.output import json_option, print_json
from trainer.cli.values import PATH
from trainer.store.database import Database
from trainer.store.typed_paths import one_path


@click.command("restore")
@click.argument("file", type=PATH)
@json_option
def command(file: Path, as_json: bool) -> None:
    """Merge a backup into your data. Where the two differ, yours is kept and you are told."""
    with Database.open() as database:
        restored = restore(database, one_path(file))
    if as_json:
        print_json(asdict(restored))
    else:
        click.echo(restored.text)
