"""`pushfold ev`: folding, calling and shoving side by side."""

import click

from trainer.calculators.ev.comparison import calculate, matchups
from trainer.calculators.ev.inputs import ENTRIES, joined
from trainer.calculators.ev.report import report
from trainer.cli.output import json_option, print_json
from trainer.cli.progress import progress
from trainer.cli.values import given
from trainer.spots.own_structures import payouts_in


@click.group("ev")
def command() -> None:
    """Compare folding, calling and shoving, in chips and in prize money."""


def _add(action: str, summary: str) -> None:
    options = [
        click.Option(
            [f"--{key.replace('_', '-')}"], multiple=True, metavar=metavar, help=f"{hint}."
        )
        for key, (_, metavar, hint) in ENTRIES.items()
    ]

    @command.command(action, params=list(options), help=summary)
    @click.option("--saved", metavar="NAME", help="Start from saved inputs; flags change them.")
    @click.option("--save", metavar="NAME", help="Keep these inputs under a name.")
    @json_option
    def run(saved: str | None, save: str | None, as_json: bool, **flags: tuple[str, ...]) -> None:
        _run(action, flags, saved, save, as_json)


def _run(
    action: str,
    flags: dict[str, tuple[str, ...]],
    saved: str | None,
    save: str | None,
    as_json: bool,
) -> None:
    from trainer.store.database import Database
    from trainer.store.inputs import save_inputs, saved_inputs

    typed, kind = dict.fromkeys(ENTRIES, ""), f"ev-{action}"
    if saved is not None:
        with Database.open() as database:
            typed |= saved_inputs(database, kind, saved)
    typed |= given(joined(flags), clearing=saved is not None)
    if flags["payouts"] and typed["payouts"].startswith("@"):
        typed["payouts"] = payouts_in(typed["payouts"][1:])
    if typed["hand"] or typed["calls"]:
        with progress("Dealing") as watch:
            result = calculate(action, typed, watch)
    else:
        result = calculate(action, typed)
    if save is not None:
        with Database.open(must_write=True) as database:
            save_inputs(database, kind, save, typed)
    if as_json:
        print_json(result.to_json())
        return
    verdict, *lines = report(result)
    click.secho(verdict, bold=True)
    click.echo("\n".join(lines))


_add("call", "Facing a bet: is calling better than folding?")
_add("shove", "Is going all in better than folding?")


@command.command("matchups")
@json_option
def list_matchups(as_json: bool) -> None:
    """List the presets that --matchup takes, with their equity before the flop."""
    rows = matchups()
    if as_json:
        print_json({"matchups": rows})
        return
    for row in rows:
        click.echo("{name:<14}{hand:<4}v {range:<7}{equity:>7.2%}".format_map(row))
