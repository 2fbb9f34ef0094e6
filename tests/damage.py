"""Seeded damage to a text, of the kinds that break readers."""

import re
from random import Random

_NUMBERS = ("0", "-1", "1e999", "nan", "inf", "1e-320", "9" * 15, "9" * 5000, "0,0", "²", "٣", "")
_MARKS = (*"\0\n\t[](){}<>\"'#*:,/+-=%$€;. \\\x1b\u2028İ", "null", "[[1]]")


def damaged(text, count, seed=1):
    """`count` copies, each with one number, mark or line spoiled."""
    chance = Random(seed)
    numbers, lines = list(re.finditer(r"\d+", text)), text.splitlines(keepends=True)
    for _ in range(count):
        at, line = chance.randrange(len(text)), chance.randrange(len(lines))
        number = chance.choice(numbers)
        yield chance.choice(
            [
                text[: number.start()] + chance.choice(_NUMBERS) + text[number.end() :],
                text[:at] + chance.choice(_MARKS) + text[at + chance.randrange(3) :],
                text[:at] + text[at + chance.choice([1, 30, len(text)]) :],
                "".join(lines[:line] + lines[line + chance.choice([-1, 1]) :]),
            ]
        )
