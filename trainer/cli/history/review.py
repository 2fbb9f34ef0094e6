"""`pushfold review`"""

import sys
from pathlib import Path

import click

from trainer.cli.history.tournaments import model_options
from trainer.cli.output import json_option, print_json, print_sheets
from trainer.cli.progress_bar import progress
from trainer.cli.spots.options import payouts_option
from trainer.cli.values import PATH, given
from trainer.history.review.grading import review
from trainer.history.review.report import ReviewReport, mistake_line
from trainer.history.review.reviewed import Reviewed
from trainer.history.review.selection import Selection
from trainer.history.review.stored import schedule_mistakes
from trainer.solver.menu import DEEPEST
from trainer.store.database import Database


@click.command("review")
@click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]...")
@payouts_option("From first place down, for tournaments with none from a summary or from you.")
@click.option("--final-table", is_flag=True, help="Everyone left is at the table, in every hand.")
@model_options
@click.option("--fgs", metavar="N", help="Future hands, at tables small enough.")
@click.option(
    "--depth",
    default=f"{DEEPEST:g}",
    show_default=True,
    metavar="BB",
    help="The deepest effective stack to grade.",
)
@click.option("--tournament", multiple=True, metavar="NUMBER", help="Only this one. Repeatable.")
@click.option("--since", metavar="DATE", help="From this day on, as in 2026-03-31.")
@click.option("--until", metavar="DATE", help="Up to and including this day.")
@click.option("--position", metavar="LIST", help="Only from these, as in SB,BB.")
@click.option("--all", "everything", is_flag=True, help="List every decision, not just mistakes.")
@click.option("--schedule", is_flag=True, help="Send the mistakes to the review schedule.")
@json_option
def command(
    *,
    paths: tuple[Path, ...],
    final_table: bool,
    tournament: tuple[str, ...],
    everything: bool,
    schedule: bool,
    as_json: bool,
    **flags: str | None,
) -> None:
    """Grade your decisions before the flop in finished tournaments, dearest first.

    PATH is a hand history or summary, a folder or a zip archive. With none, all the hands that
    you have imported are reviewed. Payouts, players left and bounties are estimated where they are
    unknown, and early in a large field decisions are graded for chips.
    """
    selection = Selection(given(flags), tournament, final_table)
    with Database.open() as database:
        with progress("Reading") as watch:
            chosen, unread = selection.gather(database, paths, watch)
        with progress("Solving") as watch:
            results = []
            for each in review(database, chosen, depth=selection.depth, watch=watch):
                results.append(each)
                if isinstance(each, Reviewed) and each.mistake and sys.stderr.isatty():
                    # Over the progress bar, which draws itself again on the next line.
                    click.echo(f"\r{mistake_line(each):79}", err=True)
            found = ReviewReport(chosen, results, unread)
        sent = schedule_mistakes(database, found.decisions) if schedule else 0
    if as_json:
        print_json(found.to_json() | {"scheduled": sent})
        return
    if not chosen:
        click.echo("No hands to review. Give a file or folder, or fewer filters.\n")
    print_sheets(found.sheets(everything=everything))
    if schedule:
        click.echo(f"\nMistakes added to the review schedule: {sent:,}")
