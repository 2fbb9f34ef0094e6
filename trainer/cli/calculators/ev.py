"""`pushfold ev`: folding, calling and shoving side by side."""

import click

from trainer.calculators.ev.comparison import matchups
from trainer.calculators.ev.inputs import EV_FIELDS, joined
from trainer.calculators.ev.report import matchups_sheet, report
from trainer.calculators.ev.with_saved_inputs import calculate_and_save
from trainer.cli.output import json_option, print_json, print_sheets
from trainer.cli.progress_bar import progress
from trainer.cli.screening import styled
from trainer.cli.values import flag, given
from trainer.spots.own_structures import payouts_in


@click.group("ev")
def command() -> None:
    """Compare folding, calling and shoving, in chips and in prize money."""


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
        typed = given(joined(flags), clearing=saved is not None)
        if typed.get("payouts", "").startswith("@"):
            typed["payouts"] = payouts_in(typed["payouts"][1:])
        with progress("Dealing") as watch:
            result = calculate_and_save(action, typed, saved=saved, save=save, watch=watch)
        if as_json:
            print_json(result.to_json())
        else:
            verdict, *lines = report(result)
            click.echo(styled(verdict, bold=True))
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
    else:
        print_sheets([matchups_sheet(rows)])
