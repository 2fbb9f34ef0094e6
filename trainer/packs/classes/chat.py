"""Results as a chat carries them: pasted in a text file, or in Telegram's or WhatsApp's export.

A pasted result is its JSON, deflated, in base 64, between two markers. One that is too long for a
message comes in parts, each with its number and a tag that they share.
"""

import base64
import html
import json
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from trainer.errors import InputError
from trainer.packs.classes.hand_ins import Notice
from trainer.packs.classes.result import MARK, MOST_BYTES, MOST_NAME
from trainer.store.files import named, read_text
from trainer.text.cleaning import one_line
from trainer.text.decoding import decode

START, END = "PUSHFOLD-RESULT", "END-RESULT"
WORD_LENGTH = 40

_START = re.compile(r"PUSHFOLD[\W_]{0,9}RESULT")
_END = re.compile(r"END(?:[^\w+/]|_){1,9}RESULT")
_NUMBER = re.compile(r"\W*part\W+(\d{1,3})\W+of\W+(\d{1,3})\W+([0-9a-f]{8})")
_SENDER = re.compile(r"^.*:\S*(?: [AP]M\b)?", re.MULTILINE)
"""What a chat puts before each piece of a message that it splits. Base 64 has no colon."""
_WORDS = re.compile(r"[A-Za-z0-9+/]+")
_NAME = re.compile(rf'"name": ?"([^"\\]{{1,{MOST_NAME}}})"')
WEB_PAGES = (".html", ".htm")
_MOST_CHAT = 10 * MOST_BYTES
_BREAKS = re.compile(r"<(?:br|/?div|/?p)\b[^<>]*>", re.IGNORECASE)
_MARKUP = re.compile(r"<script\b.*?(?:</script>|\Z)|<[^<>]*>", re.DOTALL | re.IGNORECASE)


def texts_in(path: Path) -> list[tuple[Path, str]]:
    """Each with where it is, since an archive holds several."""
    ending = path.suffix.lower()
    with named(path, "read"):
        if not path.is_file():  # A pipe or a device would be read for ever.
            raise InputError("not an ordinary file")
        if ending == ".zip":
            return [(place, _messages(place, text)) for place, text in _unzipped(path)]
    limit = _MOST_CHAT if ending in WEB_PAGES else MOST_BYTES
    return [(path, _messages(path, read_text(path, limit)))]


def _unzipped(path: Path) -> list[tuple[Path, str]]:
    """Its pictures and recordings are passed over."""
    try:
        with zipfile.ZipFile(path) as archive:
            inside = {PurePosixPath(each.filename.lstrip("/")): each for each in archive.infolist()}
            wanted = {
                path / name: each
                for name, each in inside.items()
                if name.suffix.lower() in (".txt", ".json", *WEB_PAGES) and name.name[0] != "."
            }
            if sum(each.file_size for each in wanted.values()) > _MOST_CHAT:
                raise InputError(f"unpacked, it is larger than the limit of {_MOST_CHAT:,} bytes")
            texts = [(place, decode(archive.read(each))) for place, each in wanted.items()]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, UnicodeError):
        raise InputError("this archive is damaged, or has a password") from None
    return texts or [(path, "")]


def _messages(path: Path, text: str) -> str:
    if path.suffix.lower() in WEB_PAGES:
        return html.unescape(_MARKUP.sub("", _BREAKS.sub("\n", text)))
    if path.suffix.lower() == ".json" and f'"{MARK}"' not in text:
        with suppress(ValueError, RecursionError):
            return _joined(json.loads(text, object_hook=_said), "\n") or text
    return text


def _said(record: dict[str, Any]) -> str:
    """Telegram cuts a message into pieces wherever it sees a link or a telephone number."""
    if "text" in record:
        return _joined(record["text"], "")
    return _joined(list(record.values()), "\n")


def _joined(value: object, between: str) -> str:
    if isinstance(value, list):
        return between.join(_joined(each, between) for each in value)
    return value if isinstance(value, str) else ""


def unreadable(path: Path, reason: str, text: str) -> Notice:
    """Of a file or a message that is no result. It names the student, if that much can be read."""
    name = one_line(found[1]) if (found := _NAME.search(text)) else ""
    return Notice("unreadable", path, f"from {name}: {reason}" if name else reason, name)


class Part(NamedTuple):
    heading: str
    """The line before it, where the page puts the student's name."""
    tag: str
    number: int
    out_of: int
    words: list[str]


def parts_in(text: str) -> list[Part]:
    pieces, parts = _START.split(text), []
    for before, block in pairwise(pieces):
        label = _NUMBER.match(block)
        body = _END.split(block[label.end() if label else 0 :], 1)[0]
        heading = one_line(before[-1000:].rstrip().rpartition("\n")[2])[-150:]
        place = (label[3], int(label[1]), int(label[2])) if label else ("", 1, 1)
        parts.append(Part(heading, *place, _WORDS.findall(_SENDER.sub("", body))))
    return parts


def unpack(parts: Iterable[tuple[Path, Part]]) -> tuple[list[tuple[Path, str]], list[Notice]]:
    """The JSON of each result, whatever the order of its parts, and those that are not whole."""
    by_result: defaultdict[object, list[tuple[Path, Part]]] = defaultdict(list)
    for index, (path, part) in enumerate(parts):
        by_result[part.tag or index].append((path, part))
    whole, damaged = [], []
    for found in by_result.values():
        path, first = found[0]
        # A part may have been sent twice, and cut short once.
        longest_last = sorted((part for _, part in found), key=lambda p: len("".join(p.words)))
        words = {part.number: part.words for part in longest_last}
        numbers = range(1, first.out_of + 1)
        text, is_whole = _inflated([words.get(number, []) for number in numbers])
        if is_whole:
            whole.append((path, text))
            continue
        absent = " and ".join(str(number) for number in numbers if number not in words)
        fault = f"lacks part {absent} of {first.out_of}" if absent else "is cut short or damaged"
        under = "" if _NAME.search(text) or not first.heading else f' under "{first.heading}"'
        reason = f"a result pasted in a chat{under} {fault}; ask for it again"
        damaged.append(unreadable(path, reason, text))
    return whole, damaged


def _inflated(parts: Sequence[list[str]]) -> tuple[str, bool]:
    """As much as can be read, and whether it is all. Deflating adds a checksum."""
    every = [word for words in parts for word in words]
    # Should a student split the text by hand, others' words may come between his.
    own = [word for word in every[:-1] if len(word) == WORD_LENGTH] + every[-1:]
    for letters in map("".join, (every, own)):
        inflater, text = zlib.decompressobj(), bytearray()
        with suppress(ValueError, zlib.error):
            for start in range(0, len(letters), WORD_LENGTH):
                data = base64.b64decode(letters[start : start + WORD_LENGTH] + "==")
                text += inflater.decompress(data, MOST_BYTES)
                if inflater.eof:
                    return text.decode(), True
                if len(text) >= MOST_BYTES:
                    break
    return text.decode(errors="replace"), False
