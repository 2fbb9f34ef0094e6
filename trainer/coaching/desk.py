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

_PACK = FormField("pack", "Pack", "a file, or a name", placeholder="such as week-1.xlsx")
_FILE = replace(_PACK, label="File", hint=".xlsx, .csv or .toml")
_TITLE = FormField("title", "Title", "empty: the file's name")
_AUTHOR = FormField("author", "Author", "optional")
_KEY = FormField("key", "Answer key", options={"yes": "include", "no": "leave out"})
_ROSTER = FormField("roster", "Roster", "optional")
_SAVE = FormField("save", "Save as", "empty: beside the pack")
_REPLACE = FormField("replace", "If it exists", options={"no": "keep both", "yes": "replace it"})


class ChoreResult(NamedTuple):
    news: str
    warnings: Sequence[str] = ()
    sheets: Sequence[Sheet] = ()


_Work = Callable[[Typed, Watch], ChoreResult]


class Chore(NamedTuple):
    key: str
    title: str
    summary: str
    fields: Sequence[FormField]
    """The first must be filled in."""
    work: _Work

    def run(self, typed: Typed, watch: Watch) -> ChoreResult:
        """It may take long."""
        return self.work({key: _tidied(key, text) for key, text in typed.items()}, watch)


CHORES: list[Chore] = []
"""In the order of a coach's week, which is that of this file."""


def _chore(key: str, title: str, summary: str, *fields: FormField) -> Callable[[_Work], None]:
    return lambda work: CHORES.append(Chore(key, title, summary, fields, work))


def _tidied(key: str, text: str) -> str:
    """A file that is dropped on the terminal comes quoted, or with its spaces escaped."""
    paths = dropped_paths(text) if key in ("pack", "results", "roster", "save") else []
    return str(paths[0]) if len(paths) == 1 else text.strip()


def _target(typed: Typed, name: str, beside: str = "") -> Path:
    """What is typed, or else that name in the folder of the file that it is made from."""
    path = typed_path(typed["save"])
    if not typed["save"] and os.path.lexists(source := typed_path(beside)):
        path = source.parent
    if os.path.isdir(path):  # noqa: PTH112 - this never raises
        path /= name
    path = path if path.suffix else path.with_suffix(Path(name).suffix)
    return path.absolute() if typed["replace"] == "yes" else unused(path)


@_chore(
    "n", "New pack", "A starter to fill in, in a spreadsheet or an editor", _FILE, _TITLE, _AUTHOR
)
def _new(typed: Typed, _watch: Watch) -> ChoreResult:
    path = write_starter(typed_path(typed["pack"]), typed["title"], typed["author"], ".xlsx")
    return ChoreResult(f"Wrote {path.absolute()}. Fill it in, save it, and then check it here.")


@_chore("c", "Check", "Solve it, and see the answers and any doubts", _PACK)
def _check(typed: Typed, watch: Watch) -> ChoreResult:
    key = check_draft(open_pack(typed["pack"]), watch)
    return ChoreResult(key.summary, key.warnings, key.sheets())


@_chore(
    "s", "Worksheet", "The questions to print, with an answer key", _PACK, _KEY, _SAVE, _REPLACE
)
def _worksheet(typed: Typed, watch: Watch) -> ChoreResult:
    pack, with_key = open_pack(typed["pack"]), typed["key"] == "yes"
    path = _target(typed, f"{pack.id}-worksheet.html", beside=typed["pack"])
    warnings = write_worksheet(pack, path, with_key=with_key, overwrite=True, watch=watch)
    return ChoreResult(f"Wrote {path}. Open it in a browser to print it.", warnings)


@_chore("p", "Page", "One file that students play in any browser", _PACK, _ROSTER, _SAVE, _REPLACE)
def _page(typed: Typed, watch: Watch) -> ChoreResult:
    pack = open_pack(typed["pack"])
    path = _target(typed, f"{pack.id}.html", beside=typed["pack"])
    roster = read_roster(typed_path(typed["roster"])) if typed["roster"] else None
    warnings = write_page(pack, path, roster=roster, overwrite=True, watch=watch)
    return ChoreResult(f"Wrote {path}. Send this one file to your students.", warnings)


@_chore(
    "r",
    "Report",
    "Grade the class's results, for a week or a course",
    FormField("results", "Results", "a folder, or a file"),
    FormField("pack", "Pack", "empty: all in the folder"),
    _ROSTER,
    FormField("student", "Student", "empty: the whole class"),
    FormField("save", "Save as", "optional: .html or .csv"),
    _REPLACE,
)
def _report(typed: Typed, watch: Watch) -> ChoreResult:
    path = _target(typed, "report.html") if typed["save"] else None
    is_csv = path is not None and path.suffix.lower() == ".csv"
    report = report_results(
        [typed[key] for key in ("pack", "results") if typed[key]],
        roster=typed_path(typed["roster"]) if typed["roster"] else None,
        csv=path if is_csv else None,
        html=None if is_csv else path,
        student=typed["student"] or None,
        overwrite=True,
        watch=watch,
    )
    return ChoreResult(f"Wrote {path}" if path else "", sheets=report.sheets)


@_chore(
    "x",
    "Next week",
    "A pack of the class's misses, or a student's mistakes",
    FormField("results", "From", "results, or hand histories"),
    FormField("pack", "Pack", "for results; empty: all"),
    FormField("payouts", "Payouts", "for hands; optional"),
    FormField("final", "Final table", "for hands", options={"no": "no", "yes": "every hand"}),
    FormField("save", "Save as", "empty: today's date"),
    _REPLACE,
)
def _next(typed: Typed, watch: Watch) -> ChoreResult:
    places = [typed[key] for key in ("pack", "results") if typed[key]]
    path, is_final = _target(typed, f"pack-{date.today()}.xlsx"), typed["final"] == "yes"
    sheet = write_next_pack(
        places, path, payouts=typed["payouts"], final_table=is_final, overwrite=True, watch=watch
    )
    return ChoreResult(f"Wrote {path}. Edit it, and then check it here.", sheets=[sheet])


@_chore("a", "Add to library", "Keep a copy, to play it here", _FILE)
def _add(typed: Typed, _watch: Watch) -> ChoreResult:
    with Database.open() as database:
        pack, replaced = add_pack(database, one_path(typed["pack"]))
    return ChoreResult(f"{'Updated' if replaced else 'Added'} {pack.title}.", pack.warnings)
