"""`pushfold pack new`, `check`, `worksheet` and `page`: writing a pack, and sending it out."""

from pathlib import Path

import click

from trainer.cli.output import (
    force_option,
    json_option,
    print_answer,
    print_warnings,
    report_file,
)
from trainer.cli.progress_bar import progress
from trainer.cli.screening import styled
from trainer.cli.values import FILE, PATH
from trainer.errors import InputError
from trainer.packs.answer_key import check_draft
from trainer.packs.library import open_pack
from trainer.packs.starter import write_starter
from trainer.packs.worksheet import write_worksheet


@click.command()
@click.argument("file", type=PATH, default="my-pack.toml")
@click.option("--title", help="The pack's title. By default it is made from the file's name.")
@click.option("--author", default="", help="Your name.")
@json_option
def new(file: Path, title: str | None, author: str, as_json: bool) -> None:
    """Write a pack to start from: FILE ends in .toml, .csv or .xlsx."""
    report_file(write_starter(file, title, author), as_json)


@click.command()
@click.argument("file")
@json_option
def check(file: str, as_json: bool) -> None:
    """Show a pack as it was read, list its answers, and warn of doubtful questions.

    FILE may also name a pack in the library. Warnings alone exit 0.
    """
    pack = open_pack(file)
    try:
        with progress("Solving") as watch:
            checked = check_draft(pack, watch)
    except InputError as error:
        raise InputError("\n".join(f"{file}, {line}" for line in str(error).split("\n"))) from error
    warnings = (styled(f"Warning: {warning}", bold=True) for warning in checked.warnings)
    closing = "\n".join([*warnings, checked.summary])
    print_answer(as_json, checked.to_json(), *checked.sheets(), closing)


@click.command()
@click.argument("file")
@click.option(
    "--html",
    "--output",
    "-o",
    "target",
    type=FILE,
    default="worksheet.html",
    show_default=True,
    help="The page to write.",
)
@click.option("--no-key", is_flag=True, help="Leave out the answer key.")
@force_option
@json_option
def worksheet(file: str, target: Path, no_key: bool, force: bool, as_json: bool) -> None:
    """Write a pack as a page to print, with an answer key."""
    pack = open_pack(file)
    with progress("Solving") as watch:
        warnings = write_worksheet(pack, target, with_key=not no_key, overwrite=force, watch=watch)
    print_warnings(warnings)
    report_file(target, as_json)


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
    from trainer.packs.classes.roster import read_roster
    from trainer.packs.page.document import write_page

    pack = open_pack(file)
    students = read_roster(roster) if roster else None
    with progress("Solving") as watch:
        warnings = write_page(pack, out, roster=students, overwrite=force, watch=watch)
    print_warnings(warnings)
    report_file(out, as_json)
