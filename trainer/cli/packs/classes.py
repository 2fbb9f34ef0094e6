"""`pushfold pack export` and `pack report`: handing in, and how the class did."""

from pathlib import Path

import click

from trainer.cli.output import force_option, json_option, print_json, print_sheets, report_file
from trainer.cli.progress_bar import progress
from trainer.cli.values import FILE, NAME_OR_PATH, PATH
from trainer.packs.classes.export import export_result
from trainer.packs.library import find_pack
from trainer.store.database import Database


@click.command("export")
@click.argument("pack")
@click.argument("file", required=False, type=PATH)
@click.option("--name", help="Your name, as your coach knows it. By default, that in Settings.")
@click.option("--assessments", is_flag=True, help="Include your latest finished assessments.")
@click.option("--drills", is_flag=True, help="Include a summary of your daily drills.")
@force_option
@json_option
def export(
    pack: str,
    file: Path | None,
    name: str | None,
    assessments: bool,
    drills: bool,
    force: bool,
    as_json: bool,
) -> None:
    """Write your answers to a pack in a result file, to hand in.

    PACK is a name from `pack list`, or a pack's file. FILE is where to write: a file or a
    folder, by default the current one.
    """
    with Database.open(must_write=False) as database:
        path = export_result(
            database,
            find_pack(database, pack),
            file,
            name=name,
            assessments=assessments,
            drills=drills,
            overwrite=force,
        )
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
def report(
    places: tuple[str, ...],
    roster: Path | None,
    student: str | None,
    gradebook: bool,
    csv: Path | None,
    html: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Grade a folder of students' result files, and show how the class did.

    Several packs, or a course's folder, give a gradebook. Packs may be left out if they are in
    your library, or in the folder. Results pasted in a chat are read from any text file.
    """
    from trainer.packs.classes.reporting import report_results

    with progress("Grading") as watch:
        reported = report_results(
            places,
            roster=roster,
            csv=csv,
            html=html,
            student=student,
            gradebook=gradebook,
            overwrite=force,
            watch=watch,
        )
    if as_json:
        print_json(reported.data)
    else:
        print_sheets(reported.sheets)
    for path in filter(None, (csv, html)):
        click.echo(f"Wrote {path}", err=as_json)
