"""Bytes to text, as editors, spreadsheets and poker sites save it."""

import codecs
import io
from collections.abc import Iterator
from typing import IO

# Left to choose among all that it knows, chardet takes a euro sign for Hebrew.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1250", "cp1251", "cp1252")
# A few names are thin evidence, and at even odds a French Hélène often reads as a Czech Hélčne.
_ODDS: dict[str | None, float] = {"Windows-1250": 0.7}
_SAMPLE_BYTES = 20_000


def encoding_of(data: bytes) -> str:
    """The codec's name, as Python spells it."""
    # Given UTF-16 with no byte order mark, chardet can swap the bytes and read English as Chinese.
    # Every other byte of such a file is a null, and which they are tells the order.
    even, odd = data[0:200:2].count(0), data[1:200:2].count(0)
    if max(even, odd) > len(data[:200]) / 4:
        return "utf-16-be" if even >= odd else "utf-16-le"
    if data.isascii():
        return "utf-8"
    import chardet  # Slow to load, and most files never need it.

    # Pages of plain lines would outvote the few Russian names in a hand history.
    sample = b"".join(line for line in data.splitlines(keepends=True) if not line.isascii())
    guesses = chardet.detect_all(
        sample, ignore_threshold=True, include_encodings=_ENCODINGS, max_bytes=_SAMPLE_BYTES
    )
    best = max(guesses, key=lambda guess: guess["confidence"] * _ODDS.get(guess["encoding"], 1))
    # It names none for what isn't text, which each reader refuses in its own words.
    return codecs.lookup(best["encoding"] or "utf-8").name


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
