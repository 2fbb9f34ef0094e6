"""The rows above a sheet's header: the pack's keys, what its spots share, its title and lesson."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.packs.reading.cells import Row, with_points
from trainer.packs.reading.columns import column_of
from trainer.packs.reading.draft import Draft
from trainer.packs.reading.keys import PACK_KEYS, SPOT_KEYS, key_of
from trainer.packs.reading.values import read_key
from trainer.spots.amounts import NO_HEADING, Heading
from trainer.spots.phrases import parts_of, read_phrase
from trainer.spots.reading import TABLE_KEYS
from trainer.text.cleaning import quoted
from trainer.text.dates import read_deadline

_LONGEST_STATEMENT = 2_000
_LABELLED = re.compile(r"([^:=]{1,30}?) *[:=] *(.*)", re.DOTALL)
_ABOUT_PACK = re.compile(
    r"(?i)(?:this is an? |mode[ –-]+|in )?(?P<mode>exam|practice)(?: mode)?(?::? (?:on|yes))?"
    r"|(?:order )?(?P<order>shuffled?|random(?= order)|fixed(?= order))(?: order|:? (?:on|yes))?"
    r"|(?:due(?: date)?|deadline) (?!to\b)(?P<due>.+)"
)
# How a title or a lesson speaks of a part of a spot, and whether a spot has that part.
_MENTIONS = (
    (r"(?<!no )\bantes?\b\D{0,9}\d|\d\S* ante|\bbba\b|(?<!no )bb ante", "ante bb_ante"),
    (r"^(?:with )?antes?\W*$", "ante bb_ante"),
    (r"\b(?:fgs|future hands)\W+[1-9]", "fgs"),
    (r"^with raises\W*$|\b(?:in|x) ?(?:\W?k|thousands|millions|1,?000s?)\W*$", ""),
    (r"\bbount\w+\D{0,9}\d|\d\S* (?:bount|ko\b)", "bounties"),
    (r"\bpko\b|\bprogressive (?:k|b)", "progressive"),
    (r"\b\d{2,} (?:players )?(?:left|remain)", "field"),
)
_EXAM = re.compile(
    r"(?i)(?<![a-z])exam(?:ination)?(?![a-z])|\b(?:test|quiz) mode"
    r"|\b(?:no|without|hide(?: the)?) (?:feedback|answers)"
)


def read_above(rows: Iterable[Row], joint: str, columns: set[str | None], draft: Draft) -> None:
    """Of the rows that give no key, the first is the title. `joint` joins a row's cells."""
    # Above a sheet that is whole without it, `Prizes: a hoodie` may be a part of the lesson.
    is_whole = columns >= {"stacks", "blinds", "payouts"} or columns.isdisjoint(("stacks", "hero"))
    prose, spare_titles = list[str](), list[str]()
    for row in (each for whole_row in rows for each in _side_by_side(whole_row)):
        label, value, whole = _split(row, joint)
        column = column_of(label)
        key = column.key or ""
        if key_of(label) in PACK_KEYS or key == "due":
            if not set_for_pack(key, value, row.line, draft):
                prose.append(whole)
        elif key in TABLE_KEYS and not is_whole and re.search(r"\d|^\S+$", str(value)):
            said = _statements(whole) if _read(key, value) is None else {}
            _set_defaults(said or {key: value}, column.heading, row.line, draft)
        elif _is_taken(key, value, column.heading, whole, row.line, draft):
            # One word at the top, such as `Exam`, is the title as well.
            (spare_titles if prose or " " in whole else prose).append(whole)
        elif not re.fullmatch(r"sep=.?", whole, re.IGNORECASE):
            prose.append(whole.lstrip("# "))
            if key in SPOT_KEYS and key not in (*columns, "note"):
                draft.warn(draft.row(row.line), _only_text(whole))
            else:
                draft.prose.append((row.line, whole))
    if "title" not in draft.top.values and (prose or spare_titles):
        draft.top.values["title"] = (prose or spare_titles).pop(0)
    if prose:
        draft.top.values["lesson"] = "\n".join([str(draft.top.values.get("lesson", "")), *prose])


def set_for_pack(key: str, value: object, line: int, draft: Draft) -> bool:
    """False for a due date that is none, such as `Friday`: it is no reason to refuse the pack."""
    try:
        if key == "due":
            read_deadline(str(value))
    except InputError as error:
        draft.warn(draft.row(draft.top.lines.setdefault(key, line)), f"no due date is set: {error}")
        return False
    draft.top.lines.setdefault(key, line)
    if (earlier := draft.top.values.setdefault(key, str(value))) != str(value):
        cause = f"the pack has one {key}, and it is already {quoted(str(earlier))}"
        draft.fault(draft.row(line), key, cause)
    return True


def warn_of_prose(draft: Draft, title: str, spots: Sequence[Spot]) -> None:
    """Of what a title or a lesson tells the students, and the pack doesn't have."""
    for line, text in draft.prose if spots else ():
        for words, parts in _MENTIONS:
            is_used = any(getattr(spot, part) for spot in spots for part in parts.split())
            if not is_used and re.search(words, text, re.IGNORECASE):
                draft.warn(draft.row(line), _only_text(text))
    texts = [title, *(text for _, text in draft.prose), str(draft.top.values.get("author", ""))]
    if "mode" not in draft.top.values and (exam := next(filter(_EXAM.search, texts), None)):
        draft.warnings.append(
            f"{quoted(exam)} speaks of an exam, but students will see the answers as they play; "
            "give the mode, as exam or as practice"
        )


def _only_text(text: str) -> str:
    return f"{quoted(text)} is only shown as text; to use it, give it a column"


def _side_by_side(row: Row) -> Iterator[Row]:
    """After an empty cell, a row may go on to a setting of its own, as in `Week 1 | | Ante 25`."""
    start = 0
    for at, (before, text) in enumerate(pairwise(row.texts), 1):
        if text and not before and any(row.cells[start:at]):
            label = column_of(text.partition(":")[0]).key
            has_value = ":" in text or row.cells[at + 1 :]
            if (label in (*PACK_KEYS, *TABLE_KEYS) and has_value) or _statements(text):
                yield row._replace(cells=row.cells[start:at])
                start = at
    yield row._replace(cells=row.cells[start:])


def _split(row: Row, joint: str) -> tuple[str, object, str]:
    """The row's label, if it has one, the value after it, and all of its text."""
    cells = [cell for cell in row.cells if str(cell).strip()]
    label, *rest = (str(cell).strip() for cell in cells)
    whole = joint.join([label, *rest])
    if rest and column_of(label).key in (*PACK_KEYS, *SPOT_KEYS):
        is_number = len(rest) == 1 and not isinstance(cells[1], str)
        return label, cells[1] if is_number else joint.join(rest), whole
    labelled = _LABELLED.fullmatch(whole)
    return (labelled[1], labelled[2], whole) if labelled else ("", "", whole)


def _is_taken(
    key: str, value: object, heading: Heading, whole: str, line: int, draft: Draft
) -> bool:
    """Whether the row says nothing but what can be used, as `Exam mode` or `Ante 25` does."""
    is_labelled = key in TABLE_KEYS and _read(key, value) is not None
    said = {key: value} if is_labelled else _about_pack(whole) or _statements(whole)
    for each in said.keys() & PACK_KEYS:
        draft.has_statements = True
        if not (draft.takes_statements and set_for_pack(each, said.pop(each), line, draft)):
            return False
        if not said:
            return True
    if all(_is_overruled(each, told, line, draft) for each, told in said.items()):
        return False
    # These change no answer of a sheet that has its prizes.
    is_idle = said.keys() <= {"entrants", "prize_pool"} and not any(
        "bounties" in entry.values or "payouts" not in entry.values for entry in draft.spots
    )
    if is_idle or not draft.takes_statements:
        if not key:
            draft.warn(draft.row(line), _only_text(whole))
        return False
    draft.has_statements = True
    _set_defaults(said, heading, line, draft)
    return True


def _is_overruled(key: str, value: object, line: int, draft: Draft) -> bool:
    """Whether every row gives the key itself. If none of them agrees, that is reported."""
    own = [entry.values.get(key, "") for entry in draft.spots]
    if "" in own:
        return False
    told = _read(key, value)
    if not any(_read(key, cell) == told for cell in own):
        cause = f"{quoted(str(value))} is not used: every row has its own {key}"
        draft.warn(draft.row(line), cause)
    return True


def _statements(text: str) -> dict[str, object]:
    """The keys that it gives, if each of its phrases can be read."""
    parts = parts_of(text[:_LONGEST_STATEMENT].lstrip("# "))
    phrases = [_about_pack(part) or read_phrase(part) for part in parts]
    said: dict[str, object] = {key: each[key] for each in phrases for key in each}
    is_read = all(key in PACK_KEYS or _read(key, said[key]) is not None for key in said)
    return said if is_read and all(phrases) and len(text) <= _LONGEST_STATEMENT else {}


def _about_pack(text: str) -> dict[str, object]:
    about = _ABOUT_PACK.fullmatch(text.strip(" #*.!()[]-"))
    return {about.lastgroup: about[about.lastgroup]} if about and about.lastgroup else {}


def _read(key: str, value: object) -> Any:
    """None if it can't be read."""
    with suppress(InputError):
        return read_key(key, with_points(key, value, decimal_commas=False), NO_HEADING) or False
    return None


def _set_defaults(said: dict[str, object], heading: Heading, line: int, draft: Draft) -> None:
    defaults = draft.defaults
    for key, value in said.items():
        if key in PACK_KEYS:
            set_for_pack(key, value, line, draft)
            continue
        _is_overruled(key, value, line, draft)
        if key in defaults.values and _read(key, value) != _read(key, defaults.values[key]):
            draft.warn(draft.row(line), f"it replaces the {key} of {defaults.where(key)}")
        defaults.values[key], defaults.lines[key], defaults.headings[key] = value, line, heading
