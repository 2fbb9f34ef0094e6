import io

import pytest

from trainer.text.decoding import decode, decode_blocks

PLAIN = "Seat 1: Ann (1500 in chips)\nAnn: posts small blind 10\n"
NAMES = [
    *(("cp1251", name) for name in ("Наташа", "Иван Петров", "Олексій")),
    *(("cp1252", name) for name in ("Zoë", "José García", "Jürgen Müller", "Søren", "€5")),
    ("cp1250", "Łukasz Wiśniewski"),
    *((wide, "Zoë 王") for wide in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
]


@pytest.mark.parametrize(("encoding", "name"), NAMES)
def test_a_roster_reads_as_it_was_typed(encoding, name):
    text = f"name\nAnn Lee\n{name}\n"
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


# Among pages of English, chardet takes one Russian or Polish name for Windows-1252.
@pytest.mark.parametrize(
    ("encoding", "name"), [n for n in NAMES if n[0] not in ("cp1250", "cp1251")]
)
@pytest.mark.parametrize("size", [701, 1 << 20])
def test_one_name_far_into_a_long_file_is_read(encoding, name, size):
    text = PLAIN * 200 + PLAIN.replace("Ann", name) + PLAIN
    file = io.BytesIO(text.replace("\n", "\r\n").encode(encoding))
    assert "".join(decode_blocks(file.read(size), file, size)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_unmarked_utf_16_that_is_mostly_figures_is_not_taken_for_chinese(encoding):
    text = "Zoë’s bubble,\n,,,,,,,\nstacks,blinds\n,,,,,,,\n5200 1400 3900,150/300\n,,,,,,,\n"
    assert decode(text.encode(encoding)) == text
