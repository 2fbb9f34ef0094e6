import base64
import textwrap
import zlib
from pathlib import Path

import pytest

from trainer.errors import InputError
from trainer.packs.classes.result import MOST_BYTES, parse_result, result_texts

TEXT = (Path(__file__).parent / "results" / "2.json").read_text(encoding="utf-8")


def parse_results(text):
    return [parse_result(each) for each in result_texts(text)]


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


@pytest.mark.parametrize(
    "chat",
    [MESSAGE[:MIDDLE], MESSAGE[:MIDDLE] + MESSAGE[MIDDLE + 4 :], copied(" " * 2 * MOST_BYTES)],
    ids=range(3),
)
def test_one_that_is_damaged_or_swells_past_the_limit_is_refused(chat):
    with pytest.raises(InputError, match="cut short or damaged"):
        parse_results(chat)
