"""`pushfold hands`"""

import sys
from pathlib import Path

import click

from trainer.cli.output import json_option, print_sheets
from trainer.cli.progress_bar import progress
from trainer.cli.values import PATH
from trainer.history.hands.importing import import_paths
from trainer.store.database import Database


@click.command("hands")
@click.argument("paths", nargs=-1, type=PATH, required=True, metavar="PATH...")
@json_option
def command(paths: tuple[Path, ...], as_json: bool) -> None:
    """Import hand histories and summaries from files, folders and zip archives.

    The site and the encoding are detected. Importing twice changes nothing.
    """
    with Database.open() as database, progress("Reading") as watch:
        imported = import_paths(database, paths, watch)
    if as_json:
        sys.stdout.writelines(imported.json_pieces())
    else:
        print_sheets(imported.sheets())
