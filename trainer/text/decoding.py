"""Bytes to text, as editors, spreadsheets and poker sites save it."""

import codecs
import io
from collections.abc import Iterator
from typing import IO

# Left to choose among all that it knows, chardet takes a euro sign for Hebrew.
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_ENCODINGS = (*_UNICODE, "cp1250", "cp1251", "cp1252")


def encoding_of(data: bytes) -> str:
    """The codec's name, as Python spells it."""
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) or 1)
    # It names none for what isn't text, which each reader refuses in its own words.
    return codecs.lookup(found["encoding"] or "utf-8").name


def decode(data: bytes) -> str:
    r"""With `\n` for every line break, and no byte order mark.

    >>> decode("Иван Петров\r\n".encode("cp1251"))
    'Иван Петров\n'
    """
    text = data.decode(encoding_of(data), "replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def decode_blocks(start: bytes, rest: IO[bytes], size: int) -> Iterator[str]:
    """A file too long to hold, about `size` bytes at a time. `start` was read from it already."""
    encoding, block = encoding_of(start), start
    wide = codecs.getincrementaldecoder(encoding)("replace") if "16" in encoding else None
    line_breaks = io.IncrementalNewlineDecoder(None, translate=True)
    while block:
        if wide:
            text = wide.decode(block)
        else:
            # The first accent may come far into a file, so each block is judged by itself.
            block += rest.readline(size)
            text = block.decode(encoding_of(block), "replace")
        block = rest.read(size)
        # Files that were joined have byte order marks in the middle too.
        yield line_breaks.decode(text, final=not block).replace("\ufeff", "")
