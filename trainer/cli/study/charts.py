"""`pushfold charts`: push and call ranges by position and depth."""

import textwrap
from pathlib import Path

import click

from trainer.cli.output import force_option, json_option, print_json
from trainer.cli.progress import progress
from trainer.cli.screening import styled
from trainer.cli.spots.options import FUTURE, MODEL, PRIZES, typed_options
from trainer.cli.values import FILE
from trainer.store.files import check_targets
from trainer.study.chart_files import save_csv, save_html
from trainer.study.charts import DEPTHS, Book, fill, read_depths, read_table
from trainer.text.figures import unrounded


@click.command("charts")
@click.option("--players", type=int, metavar="N", help="2 to 10, who all have the chart's depth.")
@click.option("--stacks", metavar="LIST", help="Or a table: only the charted seat's stack changes.")
@typed_options(*PRIZES, *FUTURE, *MODEL, blinds={"default": "0.5/1", "show_default": True})
@click.option(
    "--depths",
    default=",".join(map(str, DEPTHS)),
    metavar="LIST",
    show_default=True,
    help="Stacks before posting, in big blinds.",
)
@click.option("--html", type=FILE, help="Write a page to print.")
@click.option("--csv", type=FILE, help="Write a row for each chart.")
@force_option
@json_option
def command(
    players: int | None,
    stacks: str | None,
    depths: str,
    html: Path | None,
    csv: Path | None,
    force: bool,
    as_json: bool,
    typed: dict[str, str],
) -> None:
    """Chart who pushes and who calls with what, by position and depth.

    \b
    pushfold charts --players 4 --payouts 50,30,20 --ante 0.1 --html bubble.html
    """
    empty = Book(read_table(players, stacks, **typed), stacks is None, read_depths(depths))
    check_targets({"html": html, "csv": csv}, force)
    with progress("Solving") as watch:
        *_, book = fill(empty, watch)
    for path, save in ((html, save_html), (csv, save_csv)):
        if path:
            save(book, path)
            click.echo(f"Wrote {path}", err=as_json)
    if as_json:
        print_json(book.to_json())
    elif not (html or csv):
        _print_book(book)


def _print_book(book: Book) -> None:
    click.echo(textwrap.fill(f"{book.table_text}. {book.stacks_text}", 79))
    for page in book.pages:
        click.echo(styled(f"\n{book.title(page)}", bold=True))
        charts = book.by_depth(page)
        for depth in book.depths:
            chart = charts.get(depth)
            text = f"{chart.node.share:6.1%}  {chart.text}" if chart else "no decision"
            line = f"{unrounded(depth):>5} bb  {text}"
            click.echo(textwrap.fill(line, 79, subsequent_indent=" " * 18, break_on_hyphens=False))
