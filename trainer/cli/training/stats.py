"""`pushfold stats`"""

import click

from trainer.cli.calculators.sheets import print_sheets
from trainer.cli.output import console, json_option, print_json
from trainer.reports.sheets import Sheet
from trainer.store.database import Database
from trainer.training.progress.leaks import Leak
from trainer.training.progress.plays import TALLY_HEADINGS
from trainer.training.progress.report import Progress, read_progress
from trainer.training.progress.scores import Score
from trainer.training.progress.stats import Stats


@click.command("stats")
@click.option("--breakdown", is_flag=True, help="Add errors by position, depth, hand and more.")
@json_option
def command(breakdown: bool, as_json: bool) -> None:
    """Show your rating, your scores and your leaks."""
    with Database.open(must_write=False) as database:
        progress = read_progress(database)
    if as_json:
        print_json(progress.to_json())
        return
    if progress.stats.overall.answered:
        click.echo(f"Rating {progress.rating.text} (95% interval)")
        click.echo(f"Mistakes scheduled for review: {progress.due:,}")
        _print_scores(progress.stats)
        _print_leaks(progress)
        _print_real_leaks(progress)
        if breakdown:
            _print_breakdowns(progress)
        else:
            click.echo("Add --breakdown for errors by position, depth, hand and more.")
    else:
        click.echo("No answers yet. Start with: pushfold drill")
        _print_real_leaks(progress)
    click.echo(f"Answers are kept in {database.path}")


def _print_scores(stats: Stats) -> None:
    headings = ("Kind", "Answered", "Accuracy", "EV lost per 100", "Streak", "Best streak")
    scores = {**stats.by_kind, "Overall": stats.overall}
    rows = [headings, *((kind, *_cells(score)) for kind, score in scores.items())]
    note = "EV lost is per 100 decisions, in big blinds' worth of prize money."
    click.echo()
    print_sheets([Sheet("Scores", rows, [note])])
    click.echo()


def _print_leaks(progress: Progress) -> None:
    span = f"in your last {progress.recent.answered:,} decisions"
    click.echo(f"Leaks {span}, costliest first:" if progress.leaks else f"No leaks {span}.")
    _print_ranked(progress.leaks)


def _print_real_leaks(progress: Progress) -> None:
    if progress.real_leaks:
        click.echo("Leaks in your real tournaments, costliest first:")
        _print_ranked(progress.real_leaks)


def _print_ranked(leaks: list[Leak]) -> None:
    for rank, leak in enumerate(leaks, 1):
        click.echo(f"  {rank}. {leak.text}{' (thin evidence)' if leak.thin else ''}")
    click.echo()


def _print_breakdowns(progress: Progress) -> None:
    from rich import box
    from rich.table import Table

    table = Table("By", "", box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    for heading in TALLY_HEADINGS:
        table.add_column(heading, justify="right")
    for feature, tallies in progress.breakdowns.items():
        for row, (name, tally) in enumerate(tallies.items()):
            table.add_row("" if row else feature, name, *tally.cells)
        table.add_section()
    console().print(table)


def _cells(score: Score) -> tuple[str, ...]:
    return (
        f"{score.answered:,}",
        f"{score.accuracy:.1%}",
        f"{score.lost_per_100:,.1f} bb",
        f"{score.streak:,}",
        f"{score.best_streak:,}",
    )
