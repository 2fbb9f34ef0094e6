"""`pushfold assess`: take the assessment, or print or export its report."""

from pathlib import Path

import click

from trainer.cli.app import open_app
from trainer.cli.output import force_option, json_option, print_json, print_sheets
from trainer.cli.values import FILE
from trainer.store.database import Database
from trainer.store.files import check_target, write_text
from trainer.store.settings import read_settings
from trainer.training.assessment.report import report_page, report_sheets
from trainer.training.assessment.taking import finished_report
from trainer.tui.lazy import lazy_screen


@click.command("assess")
@click.option("--seed", type=int, help="The same seed gives everybody the same questions.")
@click.option("--report", "as_text", is_flag=True, help="Print the latest report.")
@click.option(
    "--html",
    type=FILE,
    help="Write the latest report to this file, as one web page.",
)
@force_option
@json_option
def command(seed: int | None, as_text: bool, html: Path | None, force: bool, as_json: bool) -> None:
    """Measure your ICM intuition: 30 questions, with no feedback until the end.

    An interrupted assessment resumes. With --seed, a report is of your latest with that seed.
    """
    if not (as_text or html or as_json):
        open_app(lazy_screen("training.assessment:AssessmentScreen", seed))
        return
    with Database.open(must_write=False) as database:
        report = finished_report(database, seed)
        if html:
            check_target(html, force, "html")
            write_text(html, report_page(report, read_settings(database).name))
            click.echo(f"Wrote {html}", err=as_json)
    if as_json:
        print_json(report.to_json())
    elif as_text:
        print_sheets(report_sheets(report))
