"""Reading a pack from its file, with all that is wrong with it told at once."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

import msgspec

from trainer.errors import InputError
from trainer.packs.pack import FORMAT, MOST_BYTES, Pack
from trainer.packs.reading import values
from trainer.packs.reading.above_header import warn_of_prose
from trainer.packs.reading.columns import keys_named
from trainer.packs.reading.csv_reader import HEADER_WITHIN, read_csv, read_workbook_text
from trainer.packs.reading.draft import Draft
from trainer.packs.reading.spots import read_spots
from trainer.packs.reading.toml_reader import read_toml
from trainer.spots.amounts import text_of
from trainer.store import workbooks
from trainer.store.files import read_text
from trainer.text.cleaning import harmless, quoted, unfenced
from trainer.text.dates import read_deadline

LONGEST_NAME = 200
_LONGEST_ID = 60
# How xlsx, xls, RTF and PDF begin. The first two bytes of xls read differently in each encoding.
_OFFICE_FILE = re.compile(r"PK\x03\x04|[^\x00-\x7f]{2}\x11|\{\\rtf|%PDF")
_HAND_HISTORY = re.compile(
    r"(?im)^seat \d+: ?.+\d.*\n(?:.*\n)?seat \d+:|^\*+ ?(?:hole cards|pre-?flop)"
    r'|^\s*<(?:session|game) |"(?:ohh|spec_version)" ?:'
)
_ORDERS = ("fixed", "shuffled", "shuffle", "random")
_TOML = re.compile(r"^[ \t]*(?:\[\[?[ \t]*(?:spot|defaults)|spot[ \t]*=)", re.I | re.M)


def read_pack(path: Path) -> Pack:
    text, warnings = pack_text(path)
    return parse_pack(text, str(path), warnings)


def pack_text(path: Path) -> tuple[str, list[str]]:
    """What `parse_pack` takes and the library keeps, with warnings of anything left out.

    Of a workbook, it is the first sheet that has a header, as JSON.
    """
    if not workbooks.is_workbook(path):
        return read_text(path, MOST_BYTES), []
    sheets = workbooks.read_sheets(path, MOST_BYTES)
    named = {name: max(map(keys_named, sheets[name].rows[:HEADER_WITHIN])) for name in sheets}
    if not named:
        return "", []
    # A sheet of instructions may well name a key or two.
    first = next(name for name in sheets if named[name] >= min(3, max(named.values())))
    cause = f"a pack is one sheet, and this one is {quoted(first)}"
    ignored = [f"the sheet {quoted(name)} is ignored: {cause}" for name in sheets if name != first]
    text = msgspec.json.encode(sheets[first], order="deterministic").decode()
    return text, [*ignored, *sheets[first].unused]


def parse_pack(text: str, name: str, warnings: Sequence[str] = ()) -> Pack:
    """`name` is the file's: for messages, and the title of a pack that gives none."""
    draft = Draft(harmless(name), warnings=[*warnings])
    try:
        return _parse(text, draft)
    except InputError:
        has_stacks = any("stacks" in each.values for each in draft.spots)
        if _HAND_HISTORY.search(text[:5_000]) and not has_stacks:
            raise draft.refusal(
                "it is a hand history, not a pack. `pushfold pack next` writes a pack from its "
                "costliest decisions. For one hand, paste it into `pushfold study` and press k"
            ) from None
        if draft.has_statements:
            # A row that doesn't fit the spots, such as `PKO` above no bounties, is only prose.
            with suppress(InputError):
                return _parse(text, Draft(draft.file, warnings=[*warnings], takes_statements=False))
        raise


def _parse(text: str, draft: Draft) -> Pack:
    _split(text, draft)
    top = {}
    for key, value in draft.top.values.items():
        with draft.reading(draft.top, key):
            top[key] = _PACK_READERS[key](value)
    if top.get("format", FORMAT) != FORMAT:
        raise draft.refusal(
            f"it has format {top['format']}, and this pushfold reads format {FORMAT}; "
            "a newer pushfold may open it"
        )
    spots = read_spots(draft)
    title = top.get("title") or PureWindowsPath(draft.file).stem[:LONGEST_NAME]
    warn_of_prose(draft, title, [each.spot for each in spots if each.spot])
    return Pack(
        id=top.get("id") or id_of(title),
        title=title,
        author=top.get("author", ""),
        lesson=top.get("lesson", ""),
        exam=top.get("mode", False),
        shuffle=top.get("order", False),
        due=top.get("due"),
        spots=spots,
        warnings=tuple(dict.fromkeys((*draft.cautions, *draft.warnings))),
        cautions=tuple(dict.fromkeys(draft.cautions)),
    )


def id_of(title: str) -> str:
    """A digest stands in for what can't be spelled, so that such titles stay apart.

    >>> id_of("Défense: the BB!"), id_of("Пузырь")[:5]
    ('defense-the-bb', 'pack-')
    """
    letters = unicodedata.normalize("NFKD", title.casefold())
    words = re.findall(r"[a-z0-9]+", re.sub("[\u0300-\u036f]", "", letters))
    slug = "-".join(words)
    if 0 < len(slug) <= _LONGEST_ID and not re.search(r"[^\W\x00-\x7f]", letters):
        return slug
    return f"{slug[:50].rstrip('-') or 'pack'}-{hashlib.sha256(letters.encode()).hexdigest()[:8]}"


def _split(text: str, draft: Draft) -> None:
    name = draft.file
    if len(text) > MOST_BYTES:
        raise draft.refusal(f"it is larger than the limit of {MOST_BYTES:,} bytes")
    if _OFFICE_FILE.match(text):
        raise draft.refusal("it is a workbook or a document; save it as .xlsx, CSV or plain text")
    text = unfenced(harmless(text.replace("\r\n", "\n").replace("\r", "\n")))
    if not text.strip():
        raise draft.refusal("it is empty")
    suffix = PureWindowsPath(name).suffix.lower()
    is_toml = suffix == ".toml" or (suffix not in (".csv", ".tsv") and _TOML.search(text))
    read = read_toml if is_toml else read_csv
    read = read_workbook_text if workbooks.is_workbook(Path(name)) else read
    read(unicodedata.normalize("NFC", text), draft)


def _name(value: object) -> str:
    return text_of(" ".join(values.typed(value).split()), most=LONGEST_NAME)


def _id(value: object) -> str:
    text = values.typed(value).lower()
    if not re.fullmatch(rf"[a-z0-9][a-z0-9-]{{0,{_LONGEST_ID - 1}}}", text):
        raise InputError(
            f"{quoted(text)} is not up to {_LONGEST_ID} letters, digits and dashes, "
            f"such as {id_of(text)}"
        )
    return text


_PACK_READERS: dict[str, Callable[[object], Any]] = {
    "format": values.whole_number,
    "id": _id,
    "title": _name,
    "author": _name,
    "lesson": values.typed,
    "due": lambda value: read_deadline(str(value)) if value != "" else None,
    "mode": lambda value: values.choice(value, ("practice", "exam")) == "exam",
    "order": lambda value: values.choice(value, _ORDERS) != "fixed",
}
