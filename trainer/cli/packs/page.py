"""`pushfold pack page`: a pack as one web page for students."""

from pathlib import Path

import click

from trainer.cli.output import force_option, json_option, print_warnings, report_file
from trainer.cli.progress_bar import progress
from trainer.cli.values import FILE
from trainer.packs.classes.roster import read_roster
from trainer.packs.library import open_pack
from trainer.packs.page.document import write_page


@click.command()
@click.argument("file")
@click.argument("out", type=FILE, metavar="OUT.html")
@click.option("--roster", type=FILE, help="The class's names, from which a student picks his.")
@force_option
@json_option
def page(file: str, out: Path, roster: Path | None, force: bool, as_json: bool) -> None:
    """Write a pack as one web page that students play offline.

    They need only a browser, on a phone or a laptop. At the end they save a result, or copy it
    as text, for `pushfold pack report`. An exam's page holds no answers and no notes.
    """
    pack = open_pack(file)
    students = read_roster(roster) if roster else None
    with progress("Solving") as watch:
        warnings = write_page(pack, out, roster=students, overwrite=force, watch=watch)
    print_warnings(warnings)
    report_file(out, as_json)
