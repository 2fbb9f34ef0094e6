"""The two ways that a command prints: tables for people, and JSON."""

import json
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from trainer.cli.screening import styled
from trainer.reports.sheets import Report, Sheet
from trainer.text.cleaning import printable

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
force_option = click.option("--force", is_flag=True, help="Write over a file that exists.")


def print_json(data: Mapping[str, Any]) -> None:
    print(json.dumps(data, allow_nan=False), flush=True)


def print_figures(data: Mapping[str, Any]) -> None:
    """The same JSON, for the million figures of a large solution, which come as an iterator.

    msgspec is ten times as fast, but leaves accents unescaped, so it gets only those.
    """
    from msgspec.json import encode

    ((name, rows),) = (each for each in data.items() if isinstance(each[1], Iterator))
    rest = json.dumps({key: data[key] for key in data if key != name}, allow_nan=False)
    print(f'{rest[:-1]}, "{name}": [', end="")
    for index, row in enumerate(rows):
        print("," * bool(index), encode(row).decode("ascii"), end="")
    print("]}", flush=True)


def _laid_out(sheet: Sheet) -> str:
    title = [styled(printable(sheet.title), bold=True)] if sheet.title else []
    notes = (textwrap.fill(printable(note), 79, subsequent_indent="    ") for note in sheet.notes)
    return "\n".join([*title, *sheet.table, *notes])


def print_sheets(parts: Iterable[Sheet | str]) -> None:
    """With a blank line between them. A text is printed as it is."""
    click.echo("\n\n".join(part if isinstance(part, str) else _laid_out(part) for part in parts))


def print_answer(as_json: bool, data: Mapping[str, Any], *parts: Sheet | str) -> None:
    if as_json:
        print_json(data)
    else:
        print_sheets(parts)


def print_report(report: Report, as_json: bool) -> None:
    print_answer(as_json, report.json, *report.sheets)


def print_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)


def report_file(path: Path, as_json: bool) -> None:
    print_answer(as_json, {"file": str(path)}, f"Wrote {path}")
