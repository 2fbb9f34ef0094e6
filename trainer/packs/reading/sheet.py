"""The rows of a spreadsheet as a pack: a header, a spot on each row, and perhaps a title above."""

import re
from collections.abc import Sequence

from trainer.errors import InputError
from trainer.packs.pack import MOST_QUESTIONS
from trainer.packs.reading.action import template_action
from trainer.packs.reading.cells import NUMBERS, check_not_converted, has_decimal_comma, with_points
from trainer.packs.reading.columns import Column, read_header
from trainer.packs.reading.draft import TOO_MANY, Draft, Entry
from trainer.packs.reading.keys import (
    FIELD_KEYS,
    FILTER_KEYS,
    PACK_KEYS,
    TABLE_KEYS,
    key_of,
    meant_key,
)
from trainer.spots.seats import SEAT, respelled
from trainer.text.cleaning import quoted
from trainer.text.dates import read_deadline

Row = tuple[int, list[str]]
"""Its line in the file, and its cells."""

_WORDS = ("note", "title", "author", "lesson")
_LABELLED = re.compile(r"([^:=]{1,30}?) *[:=] *(.*)", re.DOTALL)
_DITTO = ("same", "same as above", "as above", "ditto", "〃")
_HERO_KEYS = ("hero", "position")
_ACTION_KEYS = ("all_in", "action", "line")
# A row that gives one of a group takes none of that group from the row above.
_GROUPS = (("ante", "bb_ante"), FIELD_KEYS, ("payouts", "entrants"))


def read_sheet(heading: Sequence[Row], rows: Sequence[Row], joint: str, draft: Draft) -> None:
    """The first of the `rows` is the header. `joint` joins the cells of a row above it."""
    (line, header), *rest = rows
    rest = [row for row in rest if row[1] != header]
    head = draft.row(line)
    columns = read_header(head, header, [cells for _, cells in rest], draft)
    _read_heading(heading, joint, {column.key for column in columns}, draft)
    for line, cells in rest:
        entry = draft.row(line)
        entry.unread |= head.unread
        _read_row(entry, cells, columns, draft)
        if _is_subheading(entry):
            cause = f"{quoted(str(entry.values['stacks']))} is taken for a heading, and skipped"
            draft.warnings.append(f"{entry.where()}: {cause}")
        elif entry.values:
            if draft.spots:
                _fill_down(entry, draft.spots[-1])
            draft.spots.append(entry)
    if len(draft.spots) > MOST_QUESTIONS:
        raise draft.refusal(TOO_MANY)
    _drop_labels(head, draft)
    _read_numbers(draft)


def _read_heading(rows: Sequence[Row], joint: str, columns: set[str | None], draft: Draft) -> None:
    """Rows such as `Author: Ann` give that key. Of the rest, the first is the title."""
    # In a sheet that is whole without it, `Ante: 25` up here has always been part of the lesson.
    is_whole = columns >= {"stacks", "blinds", "payouts"} or columns.isdisjoint(("stacks", "hero"))
    others = []
    for line, cells in rows:
        label, *rest = (cell.strip() for cell in cells if cell.strip())
        whole, value = joint.join([label, *rest]), joint.join(rest)
        is_key = rest and meant_key(label) in (*PACK_KEYS, *TABLE_KEYS)
        if not is_key and (labelled := _LABELLED.fullmatch(whole)):
            label, value = labelled.groups()
        elif not is_key:
            label = ""
        key = meant_key(label)
        if key == "due":
            try:
                read_deadline(value)
                _set_for_pack(key, value, line, draft)
            except InputError as error:
                others.append(whole)
                draft.warnings.append(f"{draft.row(line).where()}: {error}")
        elif key_of(label) in PACK_KEYS:
            _set_for_pack(key, value, line, draft)
        elif key in TABLE_KEYS and not is_whole and re.search(r"\d|^\S+$", value):
            draft.defaults.values[key], draft.defaults.lines[key] = value, line
        elif not re.fullmatch(r"sep=.?", whole, re.IGNORECASE):
            others.append(whole.lstrip("# "))
            if key in TABLE_KEYS and key not in columns and re.match(r"\W?\d", value):
                cause = f"{quoted(whole)} is only shown as text; to use it, add a column {key}"
                draft.warnings.append(f"{draft.row(line).where()}: {cause}")
    if others and "title" not in draft.top.values:
        draft.top.values["title"] = others.pop(0)
    if others:
        lesson = str(draft.top.values.get("lesson", ""))
        draft.top.values["lesson"] = "\n".join([lesson, *others])


def _set_for_pack(key: str, value: str, line: int, draft: Draft) -> None:
    draft.top.lines.setdefault(key, line)
    if (earlier := draft.top.values.setdefault(key, value)) != value:
        cause = f"the pack has one {key}, and it is already {quoted(str(earlier))}"
        draft.fault(draft.row(line), key, cause)


def _read_row(entry: Entry, cells: list[str], columns: Sequence[Column], draft: Draft) -> None:
    for number, cell in enumerate(cells):
        if not cell:
            continue
        if number >= len(columns) or not columns[number].name:
            if _is_aside(number, cells, columns, draft):
                draft.warnings.append(f"column {number + 1} is ignored: it has no heading")
                continue
            advice = 'put "quotes" round a cell that has a comma or another separator in it'
            if draft.is_workbook:
                advice = "put a list in one cell, or give each column a heading"
            cause = f"column {number + 1} holds {quoted(cell)} but has no name in the header"
            draft.fault(entry, None, f"{cause}; {advice}")
            entry.values.clear()
            return
        column = columns[number]
        if (key := column.key) is None:
            continue
        if key not in _WORDS:
            # The two ways of making a spreadsheet keep a cell as text.
            cell = cell.removeprefix('="').strip("'\"“”‘’ ")
            if cell.casefold() in _DITTO and draft.spots:
                cell = str(draft.spots[-1].values.get(key, ""))
                entry.values[key] = cell
                continue
        if key in PACK_KEYS:
            _set_for_pack(key, cell, entry.line or 0, draft)
        else:
            entry.values[key] = column.added_to(str(entry.values.get(key, "")), cell)


def _is_aside(number: int, cells: list[str], columns: Sequence[Column], draft: Draft) -> bool:
    """Whether a cell with no heading is a row's number or a remark, and not part of a value."""
    keys = [column.key for column in columns[:number] if column.name]
    if not keys:
        return True
    return draft.is_workbook and (not cells[number - 1] or keys[-1] in (None, "note"))


def _is_subheading(entry: Entry) -> bool:
    """Such as `Part 2: calling`, alone on a row between the spots."""
    text = str(entry.values.get("stacks", ""))
    has_stacks = re.match(rf"(?i){SEAT}\W*\d", respelled(text))
    return len(entry.values) == 1 and text[:1].isalpha() and not has_stacks


def _fill_down(entry: Entry, above: Entry) -> None:
    """A row with a hero and no stacks is at the table of the row above."""
    own = {key for key, value in entry.values.items() if value}
    if "stacks" in own or "stacks" not in above.values or _is_template(entry, own, above):
        return
    keys = {*TABLE_KEYS, "open", "flop"}.difference(
        *(group for group in _GROUPS if own.intersection(group))
    )
    if own.isdisjoint(_HERO_KEYS):
        keys.update(_HERO_KEYS, (*_ACTION_KEYS, "raises") if own.isdisjoint(_ACTION_KEYS) else ())
    for key, value in above.values.items():
        if key in keys and key not in own:
            # With the line that it is written on, a fault in it is told only once.
            entry.values[key], entry.lines[key] = value, above.lines.get(key, above.line or 0)


def _is_template(entry: Entry, own: set[str], above: Entry) -> bool:
    """Or else a row that asks nothing, such as a note by itself."""
    if own.intersection(FILTER_KEYS).difference(above.values):
        return True
    if own.intersection(("hero", "all_in", "line")):
        return False
    action = template_action(str(entry.values.get("action", "")))
    if action not in (None, "first-in"):
        return True
    if "position" in own:
        return "position" not in above.values
    if "action" in own:
        return action is not None and "action" not in above.values
    return "count" in own or own.isdisjoint(("hand", "ask"))


def _drop_labels(head: Entry, draft: Draft) -> None:
    """Beside stacks, a column such as Difficulty is only the coach's label for the row."""
    tables = [entry for entry in draft.spots if "stacks" in entry.values]
    for key in ("kind", "depth", "cover", "stack", "difficulty"):
        labels = [entry.values.pop(key, "") for entry in tables]
        if any(labels):
            cause = f"the column {key!r} is ignored on rows with stacks: it is for templates"
            draft.warnings.append(f"{head.where()}: {cause}")


def _read_numbers(draft: Draft) -> None:
    cells = [
        (entry, key, str(value))
        for entry in (draft.defaults, *draft.spots)
        for key, value in entry.values.items()
        if key in NUMBERS
    ]
    decimal_commas = any(has_decimal_comma(key, cell) for _, key, cell in cells)
    for entry, key, cell in cells:
        del entry.values[key]
        entry.unread.add(key)
        with draft.reading(entry, key):
            check_not_converted(key, cell)
            if decimal_commas and key == "bounties" and _is_one_bounty(entry, cell):
                cell = cell.replace(",", ".")
            entry.values[key] = with_points(key, cell, decimal_commas=decimal_commas)


def _is_one_bounty(entry: Entry, cell: str) -> bool:
    """`12,5` is a list of two only where two are left."""
    stacks = re.findall(r"\d[\d.,]*", str(entry.values.get("stacks", "")))
    return len(stacks) > 2 and bool(re.fullmatch(r"\D*\d+,\d\d?\D*", cell))
