"""`pushfold charts`: push and call ranges by position and depth."""

import textwrap
from pathlib import Path
from typing import Any

import click

from trainer.cli.output import force_option, json_option, print_json
from trainer.cli.progress_bar import progress
from trainer.cli.screening import styled
from trainer.cli.spots.options import (
    FUTURE,
    MODEL,
    PRIZES,
    flop_option,
    open_option,
    raises_option,
    typed_options,
)
from trainer.cli.values import FILE
from trainer.spots.lines import read_menu
from trainer.store.files import check_targets
from trainer.study.advice import UNRELIABLE, raises_advice
from trainer.study.chart_files import save_csv, save_html
from trainer.study.charts import Book, fill, read_depths, read_table, usual_depths
from trainer.text.figures import unrounded

_INDENT = " " * 10
_WRAPPER = textwrap.TextWrapper(79, subsequent_indent=" " * 18, break_on_hyphens=False)


@click.command("charts")
@click.option("--players", type=int, metavar="N", help="2 to 10, who all have the chart's depth.")
@click.option("--stacks", metavar="LIST", help="Or a table: only the charted seat's stack changes.")
@typed_options(*PRIZES, *FUTURE, *MODEL, blinds={"default": "0.5/1", "show_default": True})
@click.option(
    "--depths",
    metavar="LIST",
    help="Stacks before posting, in big blinds: by default 2 to 20, or 8 to 30 with raises.",
)
@raises_option
@open_option
@flop_option
@click.option("--exact", is_flag=True, help="Give the solver's mixes, not rules of thumb.")
@click.option("--html", type=FILE, help="Write a page to print.")
@click.option("--csv", type=FILE, help="Write a row for each chart.")
@force_option
@json_option
def command(
    players: int | None,
    stacks: str | None,
    depths: str | None,
    exact: bool,
    html: Path | None,
    csv: Path | None,
    force: bool,
    as_json: bool,
    typed: dict[str, str],
    **game: Any,
) -> None:
    """Chart who pushes and who calls with what, by position and depth.

    \b
    pushfold charts --players 4 --payouts 50,30,20 --ante 0.1 --html bubble.html
    pushfold charts --players 3 --payouts 65,35 --bb-ante 1 --raises --depths 15,20,25
    """
    menu = read_menu(None, **game)
    charted = usual_depths(menu) if depths is None else read_depths(depths)
    empty = Book(read_table(players, stacks, **typed), stacks is None, charted, menu, exact)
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
    for _, warning in book.warnings:
        click.echo(textwrap.fill(f"Warning: {warning}", 79), err=True)


def _print_book(book: Book) -> None:
    click.echo(textwrap.fill(book.about, 79))
    if book.menu.raises:
        click.echo(textwrap.fill(book.key, 79))
    elif advice := raises_advice(max(book.depths), "Try --raises."):
        click.echo(textwrap.fill(advice, 79))
    for page in book.pages:
        click.echo(styled(f"\n{book.title(page)}", bold=True))
        charts = book.by_depth(page)
        for depth in book.depths:
            chart = charts.get(depth)
            text = "; ".join(chart.words) if chart else book.missing
            if chart and not book.menu.raises:
                text = f"{chart.grid.actions[0].share:6.1%}  {text}"
            click.echo(_WRAPPER.fill(f"{unrounded(depth):>5} bb  {text}"))
            if chart and not chart.is_reliable:
                click.echo(f"{_INDENT}{UNRELIABLE}")
            if chart and book.menu.raises:
                click.echo(textwrap.indent("\n".join(["", *chart.grid.lines, ""]), _INDENT))
