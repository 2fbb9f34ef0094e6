"""`pushfold pack export`, `report` and `next`: handing in, how the class did, and what follows."""

from pathlib import Path
from typing import Any

import click

from trainer.cli.output import (
    force_option,
    json_option,
    print_report,
    print_sheets,
    print_warnings,
    report_file,
)
from trainer.cli.progress_bar import progress
from trainer.cli.spots.options import payouts_option
from trainer.cli.values import FILE, NAME_OR_PATH, PATH
from trainer.packs.classes.export import export_result
from trainer.packs.library import open_pack
from trainer.store.database import Database


@click.command("export")
@click.argument("pack")
@click.argument("file", required=False, type=PATH)
@click.option("--name", help="Your name, as your coach knows it. By default, that in Settings.")
@click.option("--assessments", is_flag=True, help="Include your latest finished assessments.")
@click.option("--drills", is_flag=True, help="Include a summary of your daily drills.")
@force_option
@json_option
def export(pack: str, file: Path | None, force: bool, as_json: bool, **contents: Any) -> None:
    """Write your answers to a pack in a result file, to hand in.

    PACK is a name from `pack list`, or a pack's file. FILE is where to write: a file or a
    folder, by default the current one.
    """
    with Database.open(must_write=False) as database:
        path = export_result(database, open_pack(pack), file, overwrite=force, **contents)
    report_file(path, as_json)


@click.command("report")
@click.argument("places", nargs=-1, type=NAME_OR_PATH, required=True, metavar="[PACK]... FOLDER...")
@click.option("--roster", type=FILE, help="The class's names, as text, CSV or a workbook.")
@click.option("--student", metavar="NAME", help="Only this student, written to be sent to them.")
@click.option("--gradebook", is_flag=True, help="A gradebook, even if one pack has results so far.")
@click.option("--csv", type=FILE, help="Write the report to this file, for a spreadsheet.")
@click.option("--html", type=FILE, help="Write the report to this file, as one web page.")
@force_option
@json_option
def report(places: tuple[str, ...], force: bool, as_json: bool, **options: Any) -> None:
    """Grade a folder of students' result files, and show how the class did.

    Several packs, or a course's folder, give a gradebook. Packs may be left out if they are in
    your library, or in the folder. Results pasted in a chat are read from any text file.
    """
    from trainer.packs.classes.reporting import report_results

    with progress("Grading") as watch:
        graded = report_results(places, overwrite=force, watch=watch, **options)
    print_report(graded, as_json)
    for path in filter(None, (options["csv"], options["html"])):
        click.echo(f"Wrote {path}", err=as_json)


@click.command("next")
@click.argument("places", nargs=-1, type=NAME_OR_PATH, required=True, metavar="[PACK]... PATH...")
@click.argument("out", type=FILE, metavar="OUT.xlsx")
@payouts_option("For hands: as in `review`.")
@click.option("--final-table", is_flag=True, help="For hands: as in `review`.")
@click.option(
    "--count", type=click.IntRange(1), default=10, help="The most questions; 10 by default."
)
@force_option
@json_option
def next_pack(places: tuple[str, ...], out: Path, force: bool, as_json: bool, **rest: Any) -> None:
    """Write next week's pack, as a workbook to edit.

    From the files that `pack report` takes, it has the questions that the class missed most. From
    a student's hand histories it has his costliest decisions; his hands are not kept.
    """
    from trainer.coaching.next_pack import write_next_pack

    with progress("Grading") as watch:
        sheet = write_next_pack(places, out, overwrite=force, watch=watch, **rest)
    if as_json:
        print_warnings(sheet.notes)
    else:
        print_sheets([sheet])
    report_file(out, as_json)
