"""The two ways that a command prints: tables for people, and JSON."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from rich.console import Console

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def print_json(data: Mapping[str, Any]) -> None:
    click.echo(json.dumps(data, allow_nan=False))


def console() -> "Console":
    """Standard output, where text stays text: nothing in it is read as markup."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)
