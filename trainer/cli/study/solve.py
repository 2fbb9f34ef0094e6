"""`pushfold solve`: the equilibrium of one spot."""

import textwrap
from typing import TYPE_CHECKING

import click

from trainer.cards.hands import GRID_RANKS
from trainer.cli.output import json_option, print_json, print_sheets
from trainer.cli.progress import progress
from trainer.cli.spots.options import spot_options
from trainer.game.spot import Spot
from trainer.spots.seats import read_seat, read_seats

if TYPE_CHECKING:
    from trainer.study.solution_text import RangeText

_COLOURS = {"always": "green", "sometimes": "magenta"}
lock_option = click.option(
    "--lock",
    multiple=True,
    metavar="SEAT[:FACING]=RANGE",
    help="Fix a seat's range, as in BB=20%, BB:SB=22+ or SB=too-loose. May be repeated.",
)


@click.command("solve")
@spot_options
@click.option(
    "--ignore-folded-cards",
    is_flag=True,
    help="Use the classic model, in which a fold says nothing about the cards left.",
)
@lock_option
@click.option(
    "--best-response",
    metavar="SEAT",
    help="Let only this seat adapt to the locks. Without it, all find a new equilibrium.",
)
@click.option("--seat", metavar="SEAT", help="Show only this seat's decisions, as in BB or 3.")
@click.option(
    "--all-in",
    metavar="SEATS",
    help="Show only decisions after these seats went all in, as in CO,SB or none.",
)
@click.option(
    "--grids/--no-grids",
    default=None,
    help="Draw every 13 x 13 grid, or none. Long lists otherwise have them only for first in.",
)
@json_option
def command(
    spot: Spot,
    ignore_folded_cards: bool,
    lock: tuple[str, ...],
    best_response: str | None,
    seat: str | None,
    all_in: str | None,
    grids: bool | None,
    as_json: bool,
) -> None:
    """Solve a spot: who goes all in with what, and what each stack is worth.

    \b
    pushfold solve --stacks 5200,1400,3900,3000 --blinds 150/300 --payouts 50,30,20
    """
    if as_json and (seat, all_in, grids) != (None, None, None):
        raise click.UsageError("--json holds every decision: drop --seat, --all-in and --grids")
    only_seat = None if seat is None else read_seat(seat, spot, "seat")
    only_after = None if all_in is None else read_seats(all_in, spot, "all_in")
    respond = None if best_response is None else read_seat(best_response, spot, "best_response")

    # These load numpy, so they wait until the flags have been found good.
    from trainer.solver.equilibrium import solve
    from trainer.spots.navigation import decisions
    from trainer.spots.opponents import with_locks
    from trainer.study.solution_text import solution_text

    spot = with_locks(spot, lock)
    with progress("Solving") as watch:
        solution = solve(
            spot, ignore_folded_cards=ignore_folded_cards, respond=respond, watch=watch
        )
    if as_json:
        print_json(solution.to_json())
        return
    text = solution_text(solution, decisions(solution, only_seat, only_after), grids)
    print_sheets(text.sheets)
    for each in text.ranges:
        _print_range(each)
    if text.advice:
        click.echo(f"\n{text.advice}")


def _print_range(text: "RangeText") -> None:
    click.echo(f"\n{click.style(text.heading, bold=True)}  ({text.reach})")
    click.echo(textwrap.indent(textwrap.fill(text.hands, 77, break_on_hyphens=False), "  "))
    if text.grid:
        cells = [
            click.style(f"{name:5}", fg=_COLOURS.get(played), dim=played == "never")
            for name, played in text.grid
        ]
        click.echo("\n      " + "    ".join(GRID_RANKS))
        for row, rank in enumerate(GRID_RANKS):
            click.echo(f"  {rank}  " + "".join(cells[13 * row : 13 * row + 13]))
