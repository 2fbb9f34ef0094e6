"""The log of answers, written out as CSV or JSON."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from trainer.errors import InputError
from trainer.reports.spreadsheet import write_csv
from trainer.store.database import Database
from trainer.store.files import check_target, replacing
from trainer.training.answer import LoggedAnswer
from trainer.training.progress.log import each_answer

EXPORT_FORMAT = 1

_COLUMNS = (
    *("answered_at", "local_date", "source", "way", "kind", "structure"),
    *("stacks", "blinds", "ante", "bb_ante", "payouts", "hero", "all_in", "hand", "cards"),
    *("answer", "gain_bb", "response", "cost_bb", "credit", "seconds", "uid"),
    *("model", "field", "bounties", "progressive", "fgs"),
)


def _record(logged: LoggedAnswer) -> dict[str, Any]:
    answer = logged.answer
    return {
        "uid": logged.uid,
        "answered_at": logged.answered_at,
        "local_date": logged.local_date,
        "source": answer.asking.source,
        "ref": answer.asking.ref,
        "way": answer.asking.way,
        "detail": dict(answer.asking.detail),
        "question": answer.question.to_json(),
        "response": answer.response,
        "cost_bb": answer.cost_bb,
        "credit": answer.credit,
        "seconds": answer.seconds,
    }


def _row(logged: LoggedAnswer) -> list[object]:
    question, record = logged.answer.question, _record(logged)
    spot = question.spot
    cells = record | record["question"] | record["question"]["spot"]
    # Spaces, since a spreadsheet takes 5/10 for a date.
    for key in ("stacks", "blinds", "payouts", "field", "bounties"):
        cells[key] = " ".join(map(str, cells[key]))
    cells["hero"] = spot.positions[question.seat]
    cells["all_in"] = " ".join(spot.positions[seat] for seat in question.all_in)
    cells["gain_bb"] = question.gain_bb
    return [cells[column] for column in _COLUMNS]


def json_export(database: Database) -> Iterator[str]:
    """One JSON object, in pieces, so that a long log is never all in memory."""
    yield f'{{"format": {EXPORT_FORMAT}, "answers": ['
    for index, logged in enumerate(each_answer(database)):
        yield ("," if index else "") + "\n" + json.dumps(_record(logged))
    yield "\n]}\n"


def export_answers(database: Database, path: Path, *, overwrite: bool = False) -> None:
    """Every answer that counts, as CSV or JSON according to the file's name."""
    check_target(path, overwrite)
    if path.suffix.lower() == ".csv":
        write_csv(path, _COLUMNS, map(_row, each_answer(database)))
    elif path.suffix.lower() == ".json":
        with replacing(path) as scratch, scratch.open("w", encoding="utf-8") as file:
            file.writelines(json_export(database))
    else:
        raise InputError(f"name the file .csv or .json, not {path.name!r}")
