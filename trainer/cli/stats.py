"""`pushfold stats`"""

import click

from trainer.cli.output import console, json_option, print_json
from trainer.services.stats import Stats, read_stats
from trainer.store.database import Database
from trainer.training.scores import Score


@click.command("stats")
@json_option
def command(as_json: bool) -> None:
    """Show how you have done, overall and by kind of drill."""
    with Database.open(must_write=False) as database:
        stats = read_stats(database)
    if as_json:
        print_json(stats.to_json())
        return
    if stats.overall.answered:
        _print_table(stats)
    else:
        click.echo("No answers yet. Start with: pushfold drill")
    click.echo(f"Answers are kept in {database.path}")


def _print_table(stats: Stats) -> None:
    from rich import box
    from rich.table import Table

    table = Table("Kind", box=box.SIMPLE_HEAD)
    for heading in ("Answered", "Accuracy", "EV lost per 100", "Streak", "Best streak"):
        table.add_column(heading, justify="right")
    for kind, score in stats.by_kind.items():
        table.add_row(kind, *_cells(score))
    table.add_row("Overall", *_cells(stats.overall), style="bold")
    console().print(table)
    click.echo("EV lost is per 100 decisions, in big blinds' worth of prize money.")


def _cells(score: Score) -> tuple[str, ...]:
    return (
        f"{score.answered:,}",
        f"{score.accuracy:.1%}",
        f"{score.lost_per_100:,.1f} bb",
        f"{score.streak:,}",
        f"{score.best_streak:,}",
    )
