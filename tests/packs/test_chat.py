import base64
import html
import json
import textwrap
import zipfile
import zlib
from pathlib import Path

import pytest

from trainer.packs.classes.chat import parts_in, texts_in, unpack
from trainer.packs.classes.result import MOST_BYTES, parse_result

TEXT = (Path(__file__).parent / "results" / "2.json").read_text(encoding="utf-8")


def unpacked(text):
    return unpack((Path(), part) for part in parts_in(text))


def parse_results(text):
    return [parse_result(each) for _, each in unpacked(text)[0]]


def copied(text):
    letters = base64.b64encode(zlib.compress(text.encode())).decode()
    return f"José: Week 1\nPUSHFOLD-RESULT {' '.join(textwrap.wrap(letters, 40))} END-RESULT"


MESSAGE = copied(TEXT)
MIDDLE = len(MESSAGE) // 2


@pytest.mark.parametrize(
    "chat",
    [
        f"[18:02] Ana: hi coach\n[18:03] Ana: “{MESSAGE}”\n[18:04] Coach: thanks",
        textwrap.fill(MESSAGE, 31, initial_indent="> ", subsequent_indent="> "),
        MESSAGE.replace("-", "–").replace(" ", "\xa0\u200b"),
        f"{MESSAGE[:MIDDLE]}\r\n[2/3/26, 6:03 PM] Ana Lima: {MESSAGE[MIDDLE:]}",
        f"{MESSAGE[:MIDDLE]}\nAna — Today at 6:03 PM\n{MESSAGE[MIDDLE:]}",
        f"```\n{MESSAGE}\n```",
    ],
    ids=range(6),
)
def test_a_result_survives_a_chat(chat):
    assert parse_results(chat) == [parse_result(TEXT)]


def test_a_chat_may_hold_several():
    other = copied(TEXT.replace("José", "Ben"))
    assert [each.name[:3] for each in parse_results(f"{MESSAGE}\nok\n{other}")] == ["Jos", "Ben"]


def in_parts(text, tag):
    heading, _, *words, _ = copied(text).replace("\n", "\0 ").replace(": Week ", ":").split()
    halves = " ".join(words[:9]), " ".join(words[9:])
    return [
        f"{heading[:-1]}\nPUSHFOLD-RESULT part {number} of 2 {tag} {half} END-RESULT"
        for number, half in enumerate(halves, 1)
    ]


def test_parts_are_joined_in_any_order_whatever_lies_between():
    ours, his = in_parts(TEXT, "0123abcd"), in_parts(TEXT.replace("José", "Ben"), "ffff0000")
    chat = "\nnice hand lol\n".join([ours[1], his[0], ours[0][:150], his[1], ours[0]])
    assert [each.name[:3] for each in parse_results(chat)] == ["Jos", "Ben"]
    assert unpacked(chat)[1] == []


def test_a_result_that_was_split_by_hand_is_joined():
    cut = MESSAGE.index(" ", MIDDLE)
    chat = f"{MESSAGE[:cut]}\nBen\nis it due today\nJosé\n{MESSAGE[cut:]}"
    assert parse_results(chat) == [parse_result(TEXT)]


@pytest.mark.parametrize(
    ("chat", "told"),
    [
        (MESSAGE[:-80], "from José Núñez: a result pasted in a chat is cut short"),
        (MESSAGE[:-80] + MESSAGE[-76:], "from José Núñez"),
        (MESSAGE[:40] + MESSAGE[44:], 'under "José: Week 1" is cut short'),
        (in_parts(TEXT, "0123abcd")[0], "from José Núñez: a result pasted in a chat lacks part 2"),
        (in_parts(TEXT, "0123abcd")[1], 'under "José:1" lacks part 1 of 2'),
        (copied(" " * 2 * MOST_BYTES), "cut short or damaged"),
    ],
    ids=range(6),
)
def test_one_that_is_damaged_or_too_large_is_refused_and_names_its_student(chat, told):
    whole, (damaged,) = unpacked(chat)
    assert (whole, told in damaged.reason) == ([], True)


def test_telegrams_and_whatsapps_exports_are_read(tmp_path):
    pieces = [MESSAGE[:60], MESSAGE[60:70], MESSAGE[70:]]
    marked_up = "{}<a href='tel:1'>{}</a>{}".format(*map(html.escape, pieces))
    page = f'<script>"PUSHFOLD-RESULT"</script><div class="text">{marked_up}</div>'
    (tmp_path / "messages.html").write_text(page.replace("\n", "<br>"), encoding="utf-8")
    message = {"id": 1, "text": [pieces[0], {"type": "phone", "text": pieces[1]}, pieces[2]]}
    export = {"name": "Class", "messages": [{"text": "hi"}, message]}
    (tmp_path / "result.json").write_text(json.dumps(export), encoding="utf-8")
    with zipfile.ZipFile(tmp_path / "chat.zip", "w") as archive:
        archive.writestr("_chat.txt", f"\u200e[05/03/2025, 10:14:33] José: {MESSAGE}")
        archive.writestr("photo.jpg", b"\xff\xd8")
    for name in ("messages.html", "result.json", "chat.zip"):
        ((_, text),) = texts_in(tmp_path / name)
        assert (parse_results(text), unpacked(text)[1]) == ([parse_result(TEXT)], [])
