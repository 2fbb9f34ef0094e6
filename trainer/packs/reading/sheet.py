"""The rows of a spreadsheet as a pack: a header, a spot on each row, and perhaps a title above."""

import re
from collections.abc import Sequence

from trainer.packs.reading.above_header import read_above, set_for_pack
from trainer.packs.reading.action import template_action
from trainer.packs.reading.cells import NUMBERS, Row, read_numbers
from trainer.packs.reading.columns import Column, joined_header, read_header
from trainer.packs.reading.draft import Draft, Entry
from trainer.packs.reading.keys import FILTER_KEYS, PACK_KEYS
from trainer.spots.amounts import says_none
from trainer.spots.reading import FIELD_KEYS, TABLE_KEYS
from trainer.spots.seats import SEAT, respelled
from trainer.store.workbooks import Cell
from trainer.text.cleaning import quoted
from trainer.text.names import first_few

_WORDS = ("note", "title", "author", "lesson")
_DITTO = ("same", "same as above", "as above", "ditto", "〃")
_HERO_KEYS = ("hero", "position")
_ACTION_KEYS = ("all_in", "action", "line")
_ANTES = ("ante", "bb_ante")
# A row that gives one of a group takes none of that group from the row above.
_GROUPS = (_ANTES, FIELD_KEYS, ("payouts", "entrants"))


def read_sheet(above: Sequence[Row], rows: Sequence[Row], joint: str, draft: Draft) -> None:
    """The first of the `rows` is the header. `joint` joins the cells of a row `above` it."""
    first, *rest = rows
    head, header = draft.row(first.line), first.texts
    if above and (joined := joined_header(above[-1].texts, header)):
        above, header = above[:-1], joined
    elif rest and (joined := joined_header(header, rest[0].texts)):
        rest, header = rest[1:], joined
    rest = [row for row in rest if row.cells != first.cells]
    columns = read_header(head, header, [row.cells for row in rest], draft)
    headings = {each.key: each.heading for each in columns if each.key}
    previous = Entry()
    for row in rest:
        entry = draft.row(row.line)
        entry.unread, entry.headings = set(head.unread), headings
        repeated = _read_row(entry, row, previous, columns, draft)
        if _is_subheading(entry):
            cause = f"{quoted(str(entry.values['stacks']))} is taken for a heading, and skipped"
            draft.warn(entry, cause)
        elif entry.values:
            # A hidden row is not asked, but the rows below it may still be at its table.
            _fill_down(entry, previous, repeated)
            if row.merged:
                _compare_merged(entry, previous, repeated, draft)
            previous = entry
            draft.spots += [] if row.is_hidden else [entry]
    if hidden := [str(row.line) for row in (*above, *rest) if row.is_hidden]:
        rows_are = "each of rows" if hidden[1:] else "row"
        draft.warnings.append(f"{rows_are} {first_few(hidden)} is hidden, and left out")
    read_above((row for row in above if not row.is_hidden), joint, set(headings), draft)
    _drop_labels(head, draft)
    read_numbers(draft)


def _read_row(
    entry: Entry, row: Row, above: Entry, columns: Sequence[Column], draft: Draft
) -> set[str]:
    """Fill in the entry, and name the keys whose cells only repeat those above them."""
    repeated = set()
    for number, cell in enumerate(row.cells):
        column = columns[number] if number < len(columns) else Column("")
        if cell and not column.name:
            if _is_aside(number, row.cells, columns, draft):
                draft.warnings.append(f"column {number + 1} is ignored: it has no heading")
                continue
            advice = 'put "quotes" round a cell that has a comma or another separator in it'
            if draft.is_workbook:
                advice = "put a list in one cell, or give each column a heading"
            cause = f"column {number + 1} holds {quoted(str(cell))} but has no name in the header"
            draft.fault(entry, "", f"{cause}; {advice}")
            entry.values.clear()
            break
        if not cell or (key := column.key) is None:
            continue
        if key not in _WORDS and isinstance(cell, str):
            # The two ways of making a spreadsheet keep a cell as text.
            cell = cell.removeprefix('="').strip("'\"“”‘’ ")
        is_ditto = key not in _WORDS and above.values and str(cell).casefold() in _DITTO
        if is_ditto or number in row.merged:
            repeated.add(key)
        if is_ditto:
            earlier = above.values.get(key, "")
            earlier = earlier.get(column.part, "") if isinstance(earlier, dict) else earlier
            _put(entry, column, earlier)
        elif key in PACK_KEYS:
            set_for_pack(key, cell, row.line, draft)
        else:
            _put(entry, column, cell if key in NUMBERS else str(cell))
    return repeated


def _put(entry: Entry, column: Column, cell: object) -> None:
    """The columns of one list are gathered in a dict, by their seats or numbers."""
    key = str(column.key)
    earlier = entry.values.get(key)
    if not column.part:
        entry.values[key] = f"{earlier}\n{cell}" if earlier else cell
    elif not says_none(str(cell)):
        entry.values[key] = (earlier if isinstance(earlier, dict) else {}) | {column.part: cell}


def _is_aside(number: int, cells: list[Cell], columns: Sequence[Column], draft: Draft) -> bool:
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


def _fill_down(entry: Entry, above: Entry, repeated: set[str]) -> None:
    """A row with a hero and no stacks of its own is at the table of the row above."""
    own = {key for key, value in entry.values.items() if value} - (repeated & {"stacks"})
    if "stacks" not in above.values or ("stacks" not in own and _is_template(entry, own, above)):
        return
    if "stacks" in own:
        keys = set(_ANTES) if "blinds" in repeated else set()
    else:
        keys = {*TABLE_KEYS, "open", "flop"}
        if own.isdisjoint(_HERO_KEYS):
            action = (*_ACTION_KEYS, "raises") if own.isdisjoint(_ACTION_KEYS) else ()
            keys.update(_HERO_KEYS, action)
    keys.difference_update(own, *(group for group in _GROUPS if own.intersection(group)))
    for key, value in above.values.items():
        if key in keys:
            # With the line that it is written on, a fault in it is told only once.
            entry.values[key], entry.lines[key] = value, above.lines.get(key, above.line or 0)


def _compare_merged(entry: Entry, above: Entry, repeated: set[str], draft: Draft) -> None:
    """An ante or a bounty that is typed once beside merged cells may be meant for all of them."""
    for keys, beside in ((_ANTES, "blinds"), (("bounties",), "payouts")):
        lacking = [each for each in (above, entry) if each.values.keys().isdisjoint(keys)]
        if len(lacking) == 1 and repeated & {"stacks", beside}:
            cause = f"it has no {keys[0]}, unlike a row that it shares merged cells with"
            draft.warn(lacking[0], f"{cause}; fill that in, or write none")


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
            draft.warn(head, cause)
