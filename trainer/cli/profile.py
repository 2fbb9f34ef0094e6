"""`pushfold profile`"""

import click

from trainer.cli.output import json_option, print_answer
from trainer.store.profiles import add_profile, current_profile, profile_names, use_profile


@click.group("profile")
def command() -> None:
    """Keep apart the answers of players who share this machine."""


def _show(current: str, as_json: bool) -> None:
    names = profile_names()
    lines = (f"{name} (in use)" if name == current else name for name in names)
    print_answer(as_json, {"profiles": names, "current": current}, "\n".join(lines))


@command.command("list")
@json_option
def list_profiles(as_json: bool) -> None:
    """List the profiles."""
    _show(current_profile(), as_json)


@command.command()
@click.argument("name")
@json_option
def add(name: str, as_json: bool) -> None:
    """Make a profile, and use it from now on."""
    _show(use_profile(add_profile(name)), as_json)


@command.command()
@click.argument("name")
@json_option
def use(name: str, as_json: bool) -> None:
    """Use a profile from now on. `pushfold --profile NAME` uses one for a single run."""
    _show(use_profile(name), as_json)
