"""`pack report` as one call: find the files, grade them, and write what was asked for."""

from collections.abc import Sequence
from pathlib import Path

from trainer.errors import InputError
from trainer.packs.classes import class_sheets, gradebook_sheets, student_page
from trainer.packs.classes.folder import gather
from trainer.packs.classes.grading import keep_gradebook, report_class
from trainer.reports.html import report as html_report
from trainer.reports.sheets import Report
from trainer.reports.spreadsheet import write_csv
from trainer.store.files import check_targets, write_text
from trainer.watch import Watch


def report_results(
    places: Sequence[str],
    *,
    roster: Path | None = None,
    csv: Path | None = None,
    html: Path | None = None,
    student: str | None = None,
    gradebook: bool = False,
    overwrite: bool = False,
    watch: Watch | None = None,
) -> Report:
    """One pack's report, a gradebook if there are several, or one student's part of either."""
    if csv and student is not None:
        raise InputError("one student's report is a web page: use --html", "csv")
    outputs = [path for path in (csv, html) if path]
    packs, folder = gather(places, roster, outputs, whole_course=gradebook)
    check_targets({"csv": csv, "html": html}, overwrite)
    if student is not None:
        row = keep_gradebook(packs, folder, watch).row_of(student, folder.roster)
        if html:
            write_text(html, student_page.page(row))
        return Report(sheets=student_page.sheets(row), json=row.to_json())
    if gradebook or len(packs) > 1:
        book = keep_gradebook(packs, folder, watch)
        shown = class_sheets.with_content(gradebook_sheets.sheets(book))
        data, rows = book.to_json(), gradebook_sheets.spreadsheet(book)
    else:
        report = report_class(packs[0], folder, watch)
        shown = class_sheets.with_content(class_sheets.sheets(report))
        data, rows = report.to_json(), class_sheets.spreadsheet(report)
    if csv:
        write_csv(csv, next(rows), rows)
    if html:
        write_text(html, html_report(shown))
    return Report(sheets=shown, json=data)
