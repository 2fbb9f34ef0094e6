"""A result as text to paste into a chat: its JSON, deflated, in base 64, between two markers."""

import base64
import re
import zlib

from trainer.errors import InputError

START, END = "PUSHFOLD-RESULT", "END-RESULT"

_START = re.compile(r"PUSHFOLD[\W_]{0,9}RESULT")
_END = re.compile(r"END(?:[^\w+/]|_){1,9}RESULT")
_SENDER = re.compile(r"^.*:\S*(?: [AP]M\b)?", re.MULTILINE)
"""What a chat puts before each part of a long message. Base 64 has no colon."""
_NOT_BASE_64 = re.compile(r"[^A-Za-z0-9+/]")


def blocks_in(text: str) -> list[str]:
    """What follows each opening marker."""
    return _START.split(text)[1:]


def unpacked(block: str, most_bytes: int) -> str:
    """The JSON in a block. Deflating adds a checksum, so damage is always noticed."""
    cut_short = InputError("a result copied from a chat is cut short or damaged; ask for it again")
    end = _END.search(block)
    if end is None:
        raise cut_short
    letters = _NOT_BASE_64.sub("", _SENDER.sub("", block[: end.start()]))
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.b64decode(letters + "=="), most_bytes).decode("utf-8")
    except (ValueError, zlib.error):
        raise cut_short from None
    if not inflater.eof:
        raise cut_short
    return text
