"""The text in a file that may hold results: as it is, or as Telegram or WhatsApp export a chat."""

import html
import json
import re
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from trainer.errors import InputError
from trainer.packs.classes.result import MARK, MOST_BYTES
from trainer.store.files import named, read_text
from trainer.text.decoding import decode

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
