"""`pushfold pack new`: a commented pack to start from."""

from pathlib import Path

import click

from trainer.cli.output import json_option, report_file
from trainer.cli.values import PATH


@click.command("new")
@click.argument("file", type=PATH, default="my-pack.toml")
@click.option("--title", help="The pack's title. By default it is made from the file's name.")
@click.option("--author", default="", help="Your name.")
@json_option
def command(file: Path, title: str | None, author: str, as_json: bool) -> None:
    """Write a commented pack to start from."""
    from trainer.packs.writing import write_starter

    report_file(write_starter(file, title, author), as_json)
