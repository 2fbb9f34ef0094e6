"""Next week's pack: a workbook of what a class missed most, or of what cost a student most."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from trainer.errors import InputError, PushfoldError
from trainer.history.review.grading import review
from trainer.history.review.reviewed import Reviewed
from trainer.history.review.selection import Selection
from trainer.packs.appending import spot_keys, title_of
from trainer.packs.classes.class_report import ClassReport
from trainer.packs.classes.folder import gather
from trainer.packs.classes.grading import keep_gradebook
from trainer.packs.pack import PackSpot
from trainer.packs.reading.files import parse_pack
from trainer.packs.starter import TIPS
from trainer.reports.sheets import Sheet
from trainer.reports.spreadsheet import csv_text
from trainer.spots.fields import FIELDS
from trainer.store.database import Database
from trainer.store.files import DATABASE_NAME, check_target
from trainer.store.typed_paths import matching
from trainer.store.workbooks import write_workbook
from trainer.text.amounts import MONEY
from trainer.text.figures import counted
from trainer.training.answer import WayOfAsking
from trainer.training.explaining.situation import action_name, in_brief
from trainer.training.question import Question
from trainer.watch import Watch, watch_stage

COUNT = 10
_HEADINGS = {key: field.label for key, field in FIELDS.items()} | {
    "payouts": "Prizes",
    "hero": "Position",
    "all_in": "Action",
    "line": "Line",
    "raises": "Raises",
    "open": "Open",
    "flop": "Flop",
    "lock": "Reads",
    "hand": "Cards",
    "ask": "Ask",
    "answer": "Answer",
    "note": "Notes",
}


class Miss(NamedTuple):
    question: Question
    asking: WayOfAsking
    note: str
    """For the students."""
    why: str
    """For the coach: why it was chosen."""


def write_next_pack(
    places: Sequence[str],
    path: Path,
    *,
    payouts: str | None = None,
    final_table: bool = False,
    count: int = COUNT,
    overwrite: bool = False,
    watch: Watch | None = None,
) -> Sheet:
    """From the results in these places or, if they hold none, from the hand histories.

    What comes back tells the coach which questions were chosen, and why.
    """
    if path.suffix.lower() != ".xlsx":
        raise InputError(f"{path} should end in .xlsx: name the workbook to write last")
    check_target(path, overwrite)
    request = Selection({"payouts": payouts} if payouts else {}, (), final_table)
    try:
        packs, folder = gather(places)
        if not folder.results:
            raise PushfoldError("found no result file that can be read")
    except PushfoldError as error:
        paths = [each for place in places for each in matching(place) if os.path.lexists(each)]
        if not paths or (misses := _missed_in_hands(paths, request, watch)) is None:
            raise PushfoldError(
                f"{error}\nNo tournament's hands can be read there either."
            ) from None
    else:
        misses = _missed_by_class(keep_gradebook(packs, folder, watch).weeks)
    return _write(misses, path, count)


def _missed_by_class(weeks: Sequence[ClassReport]) -> list[Miss]:
    """Those that the largest share got wrong come first."""
    asked = [(week.pack, each) for week in weeks for each in week.questions if each.errors]
    misses = []
    for pack, each in sorted(asked, key=lambda pair: (-pair[1].error_rate, -pair[1].lost_bb)):
        item, answer = pack.places[each.number].item, each.answers[0]
        why = f"{each.errors} of {len(each.answers)} missed it in {pack.title}"
        misses.append(Miss(answer.question, answer.asking, item.note, why))
    return misses


def _missed_in_hands(
    paths: Sequence[Path], request: Selection, watch: Watch | None
) -> list[Miss] | None:
    """The costliest first, or None if there are no hands. They never enter the coach's own data."""
    with TemporaryDirectory() as scratch, Database.open(Path(scratch, DATABASE_NAME)) as database:
        tournaments, _ = request.gather(database, paths, watch_stage(watch, 0, 0.1))
        if not tournaments:
            return None
        graded = list(review(database, tournaments, watch=watch_stage(watch, 0.1, 1)))
    mistakes = [each for each in graded if isinstance(each, Reviewed) and each.mistake]
    misses = []
    for each in sorted(mistakes, key=lambda each: -each.cost_bb):
        cost = f"{each.cost_bb:.2f} bb" + ("" if each.in_chips else "'s worth")
        why = f"a {each.played_word} cost {cost}"
        note = f"At the table, {why}."
        if each.in_chips:
            note += " The prizes are unknown, so this is played for chips: winner takes all."
            why += ", for chips"
        question = each.as_answer().question
        misses.append(Miss(question, WayOfAsking(), note, f"hand {each.hand.id}: {why}"))
    return misses


def _write(misses: Iterable[Miss], path: Path, count: int) -> Sheet:
    """The first `count` different questions."""
    rows: dict[object, dict[str, str]] = {}
    table, notes = [("Question", "Why")], []
    for question, asking, note, why in misses:
        hand = "" if asking.way == "paint" else question.hand
        same = question.spot, question.decision, hand, asking.way
        if same in rows or len(rows) == count:
            continue
        brief = in_brief(question, asking)
        try:
            rows[same] = _row(question, asking, note)
            table.append((brief, why))
        except InputError as error:
            notes.append(f"Left out {brief}: {error}")
    if not rows:
        raise PushfoldError(" ".join(notes) or "found no mistakes to make a pack of")
    headings = [each for each in _HEADINGS.values() if any(row.get(each) for row in rows.values())]
    cells = ([row.get(each, "") for each in headings] for row in rows.values())
    write_workbook(path, "Spots", [[f"Title: {title_of(path)}"], headings, *cells], TIPS)
    return Sheet(counted(len(rows), "question"), table, notes, prose=(0, 1))


def _row(question: Question, asking: WayOfAsking, note: str) -> dict[str, str]:
    """It is read back, so that the workbook asks just what was missed."""
    spot, hands = question.spot, () if asking.way == "paint" else (question.hand,)
    item = PackSpot("", spot, question.decision, hands, way=asking.way, menu=question.menu)
    keys = spot_keys(item) | {"note": note}
    cells = {key: FIELDS[key].text(spot) if key in FIELDS else _cell(keys[key]) for key in keys}
    if not question.menu.raises:
        cells["all_in"] = (
            ", ".join(f"{seat} shoves" for seat in keys.get("all_in", ())) or "folded to me"
        )
    if asking.way == "decide":
        cells["answer"] = action_name(question, question.answer)
    if question.sign and question.sign in MONEY:
        for key in cells.keys() & {"payouts", "bounties"}:
            cells[key] = re.sub(r"(?<![\d.])(?=[\d.]+k?(?: |$))", question.sign, cells[key])
    row = {_HEADINGS[key]: cell for key, cell in cells.items()}
    (again,) = parse_pack(csv_text(list(row), [list(row.values())]), "next.csv").spots
    if (again.asked["spot"], again.decision) != (item.asked["spot"], item.decision):
        raise InputError("its table can't be written in a spreadsheet's row")
    return row


def _cell(value: object) -> str:
    if isinstance(value, tuple):
        return "; ".join(map(str, value))
    return "yes" if value is True else str(value)
