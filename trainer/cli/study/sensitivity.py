"""`pushfold sensitivity`: where a hand's answer flips."""

import textwrap

import click

from trainer.cli.output import json_option, print_json
from trainer.cli.progress import progress
from trainer.cli.spots.options import spot_options
from trainer.game.spot import Spot
from trainer.text.figures import decimals_for


@click.command("sensitivity")
@spot_options
@click.option("--seat", required=True, metavar="SEAT", help="Who decides, as in BB or 3.")
@click.option("--all-in", default="none", metavar="SEATS", help="Who is all in before him.")
@click.option("--hand", required=True, metavar="HAND", help="His hand, as in AJo.")
@click.option("--range", "range_of", metavar="SEAT", help="Widen this opponent's range.")
@click.option("--stack", "stack_of", metavar="SEAT", help="Change this seat's stack instead.")
@click.option("--lock", multiple=True, metavar="SEAT[:FACING]=RANGE", help="As in solve.")
@json_option
def command(
    spot: Spot,
    seat: str,
    all_in: str,
    hand: str,
    range_of: str | None,
    stack_of: str | None,
    lock: tuple[str, ...],
    as_json: bool,
) -> None:
    """Follow a hand's gain as an opponent's range widens or a stack changes.

    With neither --range nor --stack, it is the first shover's range, or else the big blind's.
    """
    from trainer.spots.opponents import with_locks
    from trainer.study.sensitivity import read_sweep, trace

    sweep = read_sweep(with_locks(spot, lock), seat, all_in, hand, range_of, stack_of)
    with progress("Solving") as watch:
        *_, curve = trace(sweep, watch)
    if as_json:
        print_json(curve.to_json())
        return

    click.secho(sweep.heading, bold=True)
    click.echo(f"\n{sweep.subject:>22}{'Gain, bb':>10}{'In prize money':>16}  Answer")
    decimals = decimals_for(spot.blind_worth / 10)
    for point in curve.points:
        click.echo(
            f"{sweep.text(point.at):>22}{point.gain_bb:>+10.2f}{point.gain:>+16,.{decimals}f}"
            f"  {curve.answer(point.gain_bb > 0)}{'  (now)' if point is curve.now else ''}"
        )
    click.echo()
    for line in (curve.now_text, curve.flips_text, sweep.method):
        click.echo(textwrap.fill(line, 79))
