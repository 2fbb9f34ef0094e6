"""What a coach does with a pack in the app: each chore's form, and what it comes to."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from trainer.coaching.next_pack import write_next_pack
from trainer.packs.answer_key import check_draft
from trainer.packs.classes.reporting import report_results
from trainer.packs.classes.roster import read_roster
from trainer.packs.library import add_pack, open_pack
from trainer.packs.pack import Pack
from trainer.packs.page.document import write_page
from trainer.packs.starter import write_starter
from trainer.packs.worksheet import write_worksheet
from trainer.reports.sheets import Sheet
from trainer.store.database import Database
from trainer.store.files import unused
from trainer.store.typed_paths import dropped_paths, one_path, typed_path
from trainer.text.form_field import FormField
from trainer.watch import Watch

Typed = Mapping[str, str]


class ChoreResult(NamedTuple):
    news: str
    warnings: Sequence[str] = ()
    sheets: Sequence[Sheet] = ()


class Chore(NamedTuple):
    key: str
    title: str
    summary: str
    fields: Sequence[FormField]
    """The first must be filled in."""
    run: Callable[[Typed, Watch], ChoreResult]
    """It may take long."""


def _place(text: str) -> str:
    """A file that is dropped on the terminal comes quoted, or with its spaces escaped."""
    return str(paths[0]) if len(paths := dropped_paths(text)) == 1 else text.strip()


def _pack(typed: Typed) -> Pack:
    return open_pack(_place(typed["pack"]))


def _places(typed: Typed) -> list[str]:
    return [_place(typed[key]) for key in ("pack", "results") if typed[key].strip()]


def _roster_file(typed: Typed) -> Path | None:
    return typed_path(_place(typed["roster"])) if typed["roster"].strip() else None


def _target(typed: Typed, beside: str, name: str) -> Path:
    """What is typed, or else that name in the folder of the file that it is made from."""
    path = typed_path(_place(typed["save"]))
    if not typed["save"].strip():
        source = typed_path(_place(beside))
        path = source.parent if os.path.lexists(source) else path
    if os.path.isdir(path):  # noqa: PTH112 - this never raises
        path /= name
    path = path if path.suffix else path.with_suffix(Path(name).suffix)
    return path.absolute() if typed["replace"] == "yes" else unused(path)


def _new(typed: Typed, _watch: Watch) -> ChoreResult:
    path = typed_path(typed["pack"])
    path = path if path.suffix or not path.name else path.with_suffix(".xlsx")
    path = write_starter(path, typed["title"].strip(), typed["author"])
    return ChoreResult(f"Wrote {path.absolute()}. Fill it in, save it, and then check it here.")


def _check(typed: Typed, watch: Watch) -> ChoreResult:
    key = check_draft(_pack(typed), watch)
    return ChoreResult(key.summary, key.warnings, key.sheets())


def _worksheet(typed: Typed, watch: Watch) -> ChoreResult:
    pack = _pack(typed)
    path = _target(typed, typed["pack"], f"{pack.id}-worksheet.html")
    warnings = write_worksheet(
        pack, path, with_key=typed["key"] == "yes", overwrite=True, watch=watch
    )
    return ChoreResult(f"Wrote {path}. Open it in a browser to print it.", warnings)


def _page(typed: Typed, watch: Watch) -> ChoreResult:
    pack = _pack(typed)
    path = _target(typed, typed["pack"], f"{pack.id}.html")
    roster = read_roster(file) if (file := _roster_file(typed)) else None
    warnings = write_page(pack, path, roster=roster, overwrite=True, watch=watch)
    return ChoreResult(f"Wrote {path}. Send this one file to your students.", warnings)


def _report(typed: Typed, watch: Watch) -> ChoreResult:
    path = _target(typed, "", "report.html") if typed["save"].strip() else None
    is_csv = path is not None and path.suffix.lower() == ".csv"
    sheets, _ = report_results(
        _places(typed),
        roster=_roster_file(typed),
        csv=path if is_csv else None,
        html=None if is_csv else path,
        student=typed["student"].strip() or None,
        overwrite=True,
        watch=watch,
    )
    return ChoreResult(f"Wrote {path}" if path else "", sheets=sheets)


def _next(typed: Typed, watch: Watch) -> ChoreResult:
    path = _target(typed, "", f"pack-{date.today()}.xlsx")
    prizes, is_final = typed["payouts"].strip(), typed["final"] == "yes"
    sheet = write_next_pack(
        _places(typed), path, payouts=prizes, final_table=is_final, overwrite=True, watch=watch
    )
    return ChoreResult(f"Wrote {path}. Edit it, and then check it here.", sheets=[sheet])


def _add(typed: Typed, _watch: Watch) -> ChoreResult:
    with Database.open() as database:
        pack, replaced = add_pack(database, one_path(_place(typed["pack"])))
    return ChoreResult(f"{'Updated' if replaced else 'Added'} {pack.title}.", pack.warnings)


_PACK = FormField("pack", "Pack", "a file, or a name", placeholder="such as week-1.xlsx")
_FILE = replace(_PACK, label="File", hint=".xlsx, .csv or .toml")
_ROSTER = FormField("roster", "Roster", "optional")
_SAVE = FormField("save", "Save as", "empty: beside the pack")
_REPLACE = FormField("replace", "If it exists", options={"no": "keep both", "yes": "replace it"})

CHORES = (
    Chore(
        "n",
        "New pack",
        "A starter to fill in, in a spreadsheet or an editor",
        (
            _FILE,
            FormField("title", "Title", "empty: the file's name"),
            FormField("author", "Author", "optional"),
        ),
        _new,
    ),
    Chore("c", "Check", "Solve it, and see the answers and any doubts", (_PACK,), _check),
    Chore(
        "s",
        "Worksheet",
        "The questions to print, with an answer key",
        (
            _PACK,
            FormField("key", "Answer key", options={"yes": "include", "no": "leave out"}),
            _SAVE,
            _REPLACE,
        ),
        _worksheet,
    ),
    Chore(
        "p",
        "Page",
        "One file that students play in any browser",
        (_PACK, _ROSTER, _SAVE, _REPLACE),
        _page,
    ),
    Chore(
        "r",
        "Report",
        "Grade the class's results, for a week or a course",
        (
            FormField("results", "Results", "a folder, or a file"),
            FormField("pack", "Pack", "empty: all in the folder"),
            _ROSTER,
            FormField("student", "Student", "empty: the whole class"),
            FormField("save", "Save as", "optional: .html or .csv"),
            _REPLACE,
        ),
        _report,
    ),
    Chore(
        "x",
        "Next week",
        "A pack of the class's misses, or a student's mistakes",
        (
            FormField("results", "From", "results, or hand histories"),
            FormField("pack", "Pack", "for results; empty: all"),
            FormField("payouts", "Payouts", "for hands; optional"),
            FormField(
                "final", "Final table", "for hands", options={"no": "no", "yes": "every hand"}
            ),
            FormField("save", "Save as", "empty: today's date"),
            _REPLACE,
        ),
        _next,
    ),
    Chore(
        "a",
        "Add to library",
        "Keep a copy, to play it here",
        (_FILE,),
        _add,
    ),
)
