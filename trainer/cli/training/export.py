"""`pushfold export`"""

import sys
from pathlib import Path

import click

from trainer.cli.output import force_option, json_option, report_file
from trainer.cli.values import FILE
from trainer.store.database import Database
from trainer.store.files import dated_name
from trainer.training.progress.export import export_answers, json_export


@click.command("export")
@click.argument("file", type=FILE, required=False)
@force_option
@json_option
def command(file: Path | None, force: bool, as_json: bool) -> None:
    """Write your answers to FILE, which ends in .csv or .json.

    With no file they go to a dated CSV file here or, with --json, to standard output.
    """
    with Database.open(must_write=False) as database:
        if as_json and not file:
            sys.stdout.writelines(json_export(database))
            return
        file = file or dated_name("answers", ".csv")
        export_answers(database, file, overwrite=force)
    report_file(file, as_json)
