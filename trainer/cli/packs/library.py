"""`pushfold pack add`, `list`, `remove` and `play`."""

from pathlib import Path
from typing import Any

import click

from trainer.cli.app import open_app
from trainer.cli.output import json_option, print_answer, print_json, print_warnings
from trainer.cli.screening import styled
from trainer.cli.values import PATH
from trainer.packs.library import (
    add_pack,
    entry_of,
    library_sheet,
    open_pack,
    read_library,
    remove_pack,
)
from trainer.store.database import Database
from trainer.store.typed_paths import one_path
from trainer.tui.lazy import new_screen


@click.command("list")
@json_option
def list_packs(as_json: bool) -> None:
    """List the library, with your progress and scores."""
    with Database.open(must_write=False) as database:
        entries, unreadable = read_library(database)
    broken = [{"id": name, "reason": reason} for name, reason in unreadable.items()]
    found = {"packs": [entry.to_json() for entry in entries], "unreadable": broken}
    problems = (
        styled(f"{name} can't be read: {why}", bold=True) for name, why in unreadable.items()
    )
    advice = styled("Play one with `pushfold pack play NAME`.", dim=True)
    print_answer(as_json, found, library_sheet(entries), *problems, advice)


@click.command()
@click.argument("file", type=PATH)
@json_option
def add(file: Path, as_json: bool) -> None:
    """Keep a copy of a pack in the library, or update the one there."""
    with Database.open() as database:
        pack, replaced = add_pack(database, one_path(file))
        entry = entry_of(database, pack)
    if as_json:
        print_json(entry.to_json() | {"replaced": replaced, "warnings": list(pack.warnings)})
        return
    print_warnings(pack.warnings)
    click.echo(f"{'Updated' if replaced else 'Added'} {pack.title}.")
    if entry.earlier_answers and not entry.attempts:
        click.echo("Its questions have changed, so it starts afresh. Your past answers are kept.")
    click.echo(f"Play it with: pushfold pack play {pack.id}")


@click.command()
@click.argument("name")
@json_option
def remove(name: str, as_json: bool) -> None:
    """Take a pack out of the library. Your answers to it are kept."""
    with Database.open() as database:
        removed = remove_pack(database, name)
    print_answer(as_json, {"removed": removed}, f"Removed {removed}. Your answers to it are kept.")


@click.command()
@click.argument("name_or_file")
def play(name_or_file: str) -> None:
    """Play a pack from the library or a file. An interrupted one resumes."""
    pack = open_pack(name_or_file)

    def first_screen(database: Database) -> Any:
        entry = entry_of(database, pack)
        if entry.needs_no_introduction:
            return new_screen("packs.pack:pack_drill_screen", database, pack, entry.start(database))
        return new_screen("packs.pack:PackScreen", pack)

    open_app(first_screen)
