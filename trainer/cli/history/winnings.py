"""`pushfold winnings`"""

from pathlib import Path

import click

from trainer.cli.output import force_option, json_option, print_json, print_sheets
from trainer.cli.progress_bar import progress
from trainer.cli.values import FILE
from trainer.history.winnings import report
from trainer.history.winnings.charts import text_chart
from trainer.history.winnings.totals import Winnings, read_winnings
from trainer.reports.sheets import Sheet
from trainer.store.database import Database
from trainer.store.files import check_targets, write_text


@click.command("winnings")
@click.option("--working", is_flag=True, help="Show how each all-in is valued.")
@click.option("--csv", type=FILE, help="Write a row for each tournament to this file.")
@click.option("--html", type=FILE, help="Write the charts and the working to this file.")
@force_option
@json_option
def command(working: bool, csv: Path | None, html: Path | None, force: bool, as_json: bool) -> None:
    """Chart your net winnings, actual and adjusted for the luck of all-ins, with your ROI.

    It covers every tournament that you have imported, and measures expectation, not skill.
    """
    files = {flag: path for flag, path in (("csv", csv), ("html", html)) if path}
    check_targets(files, force)
    with Database.open(must_write=False) as database, progress("Valuing all-ins") as watch:
        winnings = read_winnings(database, watch)
    if csv:
        report.write_winnings_csv(csv, winnings)
    if html:
        write_text(html, report.winnings_page(winnings))
    if as_json:
        print_json(winnings.to_json() | {flag: str(path) for flag, path in files.items()})
        return
    _print(winnings, working)
    for path in files.values():
        click.echo(f"Wrote {path}")


def _print(winnings: Winnings, working: bool) -> None:
    if not winnings.series and not winnings.incomplete:
        click.echo("No tournaments yet. Import some with: pushfold hands FOLDER")
        return
    for series in winnings.series:
        # The totals go under the table, which may be thousands of lines long.
        table = report.results_sheet(series)
        chart = "\n".join([*text_chart(series, 79, 14), ""])
        print_sheets([Sheet("", table.rows), Sheet(table.title, notes=table.notes), chart])
    print_sheets(report.closing_sheets(winnings, working))
