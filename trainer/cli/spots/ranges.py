"""`pushfold ranges`"""

from dataclasses import asdict

import click

from trainer.cli.output import json_option, print_answer
from trainer.reports.sheets import Sheet
from trainer.spots.opponents import opponent_files, own_folder, read_opponent


@click.command("ranges")
@json_option
def command(as_json: bool) -> None:
    """List the named ranges and opponent types, your own included."""
    opponents = {name: read_opponent(name, None) for name in opponent_files()}
    rows = [["Name", "Title", "Plays"]]
    for name, each in opponents.items():
        start = "ICM" if each.model == "icm" else "chip"
        plays = f"{start} ranges, times {each.shove:g} first in and {each.call:g} calling"
        rows.append([name, each.title, each.hands or plays])
    found = {"ranges": {name: asdict(each) for name, each in opponents.items()}}
    advice = f"Add your own, as .toml or .txt files, to {own_folder()}"
    print_answer(as_json, found, Sheet("", rows, prose=(1, 2)), advice)
