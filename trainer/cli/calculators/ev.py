"""`pushfold ev`: folding, calling and shoving side by side."""

import click

from trainer.calculators.ev.comparison import calculate, matchups
from trainer.calculators.ev.inputs import EV_FIELDS
from trainer.calculators.saved import Calculation, calculations
from trainer.cli.output import json_option, print_report
from trainer.cli.progress_bar import progress
from trainer.cli.values import flag, given
from trainer.errors import InputError
from trainer.spots.own_structures import payouts_in
from trainer.store.database import Database


@click.group("ev")
def command() -> None:
    """Compare folding, calling and shoving, in chips and in prize money."""


def _joined(key: str, texts: tuple[str, ...]) -> str | None:
    """Only ranges repeat, one for each opponent."""
    if len(texts) > 1 and key not in ("range", "calls"):
        raise InputError("give it only once", key)
    if len(texts) > 1 and not all(map(str.strip, texts)):
        raise InputError("it is empty", key)
    return " vs ".join(texts) if texts else None


def _add(action: str, summary: str) -> None:
    options = [
        click.Option([flag(key)], multiple=True, metavar=metavar, help=f"{hint}.")
        for key, (_, metavar, hint) in EV_FIELDS.items()
    ]

    @command.command(action, params=list(options), help=summary)
    @click.option("--saved", metavar="NAME", help="Start from saved inputs; flags change them.")
    @click.option("--save", metavar="NAME", help="Keep these inputs under a name.")
    @json_option
    def run(saved: str | None, save: str | None, as_json: bool, **flags: tuple[str, ...]) -> None:
        typed = given({key: _joined(key, flags[key]) for key in flags}, clearing=saved is not None)
        if typed.get("payouts", "").startswith("@"):
            typed["payouts"] = payouts_in(typed["payouts"][1:])
        shelf = calculations(f"ev-{action}")
        if saved is not None:
            with Database.open() as database:
                typed = shelf.load(database, saved).typed | typed
        with progress("Dealing") as watch:
            report = calculate(action, typed, watch)
        if save is not None:
            with Database.open(must_write=True) as database:
                shelf.save(database, save, Calculation(dict.fromkeys(EV_FIELDS, "") | typed))
        print_report(report, as_json)


_add("call", "Facing a bet: is calling better than folding?")
_add("shove", "Is going all in better than folding?")


@command.command("matchups")
@json_option
def list_matchups(as_json: bool) -> None:
    """List the presets that --matchup takes, with their equity before the flop."""
    print_report(matchups(lambda _: None), as_json)
