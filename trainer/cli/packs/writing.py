"""`pushfold pack new`, `check` and `worksheet`: writing a pack, and seeing its answers."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.cli.output import console, force_option, json_option, print_json, report_file
from trainer.cli.progress import progress
from trainer.cli.values import FILE, PATH
from trainer.errors import InputError
from trainer.packs.library import open_pack
from trainer.packs.pack import Pack
from trainer.store.files import write_text

if TYPE_CHECKING:
    from trainer.packs.answer_key import AnswerKey


@click.command()
@click.argument("file", type=PATH, default="my-pack.toml")
@click.option("--title", help="The pack's title. By default it is made from the file's name.")
@click.option("--author", default="", help="Your name.")
@json_option
def new(file: Path, title: str | None, author: str, as_json: bool) -> None:
    """Write a commented pack to start from."""
    from trainer.packs.writing import write_starter

    report_file(write_starter(file, title, author), as_json)


@click.command()
@click.argument("file")
@json_option
def check(file: str, as_json: bool) -> None:
    """Solve a pack, list its answers, and warn of doubtful questions.

    FILE may also name a pack in the library. Warnings alone exit 0.
    """
    checked = _solved(open_pack(file), file)
    if as_json:
        print_json(checked.to_json())
    else:
        _print(checked)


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
    from trainer.packs.worksheet import check_page, worksheet_page

    pack = open_pack(file)
    check_page(target, force)
    write_text(target, worksheet_page(_solved(pack, file), with_key=not no_key))
    report_file(target, as_json)


def _solved(pack: Pack, file: str) -> "AnswerKey":
    from trainer.packs.answer_key import check_pack

    try:
        with progress("Solving") as watch:
            return check_pack(pack, watch)
    except InputError as error:
        raise InputError("\n".join(f"{file}, {line}" for line in str(error).split("\n"))) from error


def _print(checked: "AnswerKey") -> None:
    from rich import box
    from rich.table import Column, Table

    from trainer.spots.navigation import action_text

    number, gain = (Column(name, justify="right", no_wrap=True) for name in ("#", "Gain"))
    table = Table(number, "Where", "Question", "Answer", gain, box=box.SIMPLE_HEAD)
    for count, each in enumerate(checked.questions, 1):
        question, way = each.question, each.asking.way
        subject = {"decide": question.hand, "change": f"change: {question.hand}"}.get(way, way)
        table.add_row(
            f"{'! ' * bool(each.warnings)}{count}",
            each.where,
            f"{subject} in {question.spot.positions[question.seat]}, "
            + action_text(question.spot, question.all_in),
            each.key,
            f"{question.gain_bb:+.2f}" if way == "decide" else "",
        )
    out, pack, warnings = console(), checked.pack, checked.warnings
    out.print(pack.title + (f", by {pack.author}" if pack.author else ""), style="bold")
    out.print(table)
    out.print("A gain is all in less folding, in big blinds' worth.", style="dim")
    for warning in warnings:
        out.print(f"Warning: {warning}", style="bold", soft_wrap=True)
    out.print(f"Questions: {pack.size:,}. Warnings: {len(warnings):,}. Version {pack.version}.")
