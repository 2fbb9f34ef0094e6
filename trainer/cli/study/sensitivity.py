"""`pushfold sensitivity`: where a hand's answer flips."""

from typing import Any

import click

from trainer.cli.output import json_option, print_report
from trainer.cli.progress_bar import progress
from trainer.cli.spots.options import lock_option, spot_options
from trainer.game.spot import Spot


@click.command("sensitivity")
@spot_options
@click.option("--seat", required=True, metavar="SEAT", help="Who decides, as in BB or 3.")
@click.option("--all-in", default="none", metavar="SEATS", help="Who is all in before him.")
@click.option("--hand", required=True, metavar="HAND", help="His hand, as in AJo.")
@click.option("--range", "range_of", metavar="SEAT", help="Widen this opponent's range.")
@click.option("--stack", "stack_of", metavar="SEAT", help="Change this seat's stack instead.")
@click.option("--raises", is_flag=True, hidden=True)
@click.option("--line", hidden=True)
@lock_option
@json_option
def command(
    spot: Spot, raises: bool, line: str | None, lock: tuple[str, ...], as_json: bool, **asked: Any
) -> None:
    """Follow a hand's gain as an opponent's range widens or a stack changes.

    With neither --range nor --stack, it is the first shover's range, or else the big blind's.
    The game is all in or fold.
    """
    from trainer.spots.opponents import with_locks
    from trainer.study.sensitivity import read_sweep, trace

    if raises or line is not None:
        raise click.UsageError(
            "Sensitivity is only for the all-in-or-fold game, so it takes no --raises or --line. "
            "To try another range with raises, lock it: "
            "pushfold solve --raises --lock 'CO raise=20%'"
        )
    sweep = read_sweep(with_locks(spot, lock), **asked)
    with progress("Solving") as watch:
        *_, curve = trace(sweep, watch)
    print_report(curve.report, as_json)
