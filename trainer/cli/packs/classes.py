"""`pushfold pack export` and `pack report`: handing in, and how the class did."""

from pathlib import Path

import click

from trainer.cli.output import force_option, json_option, print_json, print_sheets, report_file
from trainer.cli.progress import progress
from trainer.cli.values import FILE, NAME_OR_PATH, PATH
from trainer.packs.classes.export import export_result
from trainer.packs.classes.folder import gather
from trainer.packs.classes.roster import read_roster
from trainer.packs.library import find_pack
from trainer.store.database import Database
from trainer.store.typed_paths import one_path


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
@click.argument("places", nargs=-1, type=NAME_OR_PATH, required=True, metavar="[PACK] FOLDER...")
@click.option("--roster", type=FILE, help="The class's names, as text or CSV.")
@click.option("--csv", type=FILE, help="Write the report to this file, for a spreadsheet.")
@click.option("--html", type=FILE, help="Write the report to this file, as one web page.")
@force_option
@json_option
def report(
    places: tuple[str, ...],
    roster: Path | None,
    csv: Path | None,
    html: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Grade a folder of students' result files, and show how the class did.

    PACK may be left out if it is in your library, or in the folder.
    """
    from trainer.packs.classes import sheets as class_sheets
    from trainer.packs.classes.report import report_class

    roster = one_path(roster, "roster") if roster else None
    names = read_roster(roster) if roster else None
    outputs = [path for path in (csv, html) if path]
    with Database.open(must_write=False) as database:
        pack, folder = gather(database, places, roster, outputs, overwrite=force)
    with progress("Grading") as watch:
        graded = report_class(pack, folder, names, watch)
    if as_json:
        print_json(graded.to_json())
    else:
        print_sheets([class_sheets.heading(graded), *class_sheets.sheets(graded)])
    for path, write in ((csv, class_sheets.write_table), (html, class_sheets.write_page)):
        if path:
            write(graded, path)
            click.echo(f"Wrote {path}", err=as_json)
