"""A deadline as people type it: `2026-05-10`, `10 May 2026 18:00`, `5/24/2026 6pm`."""

import re
from contextlib import suppress
from datetime import datetime, time
from itertools import product

from trainer.errors import InputError
from trainer.text.cleaning import quoted

_DAYS = ("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y")
_NAMED_DAYS = ("%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%d-%b-%Y")
_TIMES = ("", " %H:%M", " %H:%M:%S", " %I%p", " %I:%M%p")
_IDLE = r"(?i)\b(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|at|on|by|of)\b|(?<=\d)(?:st|nd|rd|th)\b|,"


def read_deadline(text: str) -> datetime:
    """A day without a time lasts to its end. Without a zone, the result has none.

    >>> str(read_deadline("Sunday, May 10th 2026")), str(read_deadline("24/5/2026 at 6 pm"))
    ('2026-05-10 23:59:59', '2026-05-24 18:00:00')
    """
    plain = re.sub(r"(?i) (?=[ap]m$)", "", " ".join(re.sub(_IDLE, " ", text[:80]).split()))
    readings = set()
    for day, clock in product((*_DAYS, *_NAMED_DAYS), _TIMES):
        with suppress(ValueError):
            read = datetime.strptime(plain, day + clock)
            readings.add(read if clock else datetime.combine(read, time(23, 59, 59)))
    if not readings and ":" in plain:
        with suppress(ValueError):
            readings.add(datetime.fromisoformat(plain))
    if len(readings) > 1:
        days = " or ".join(f"{each:%Y-%m-%d}" for each in sorted(readings))
        raise InputError(f"{quoted(text)} could be {days}; write it as one of those")
    if not readings or not 2000 <= min(readings).year < 3000:
        raise InputError(f"{quoted(text)} is not a date such as 2026-05-10 or 2026-05-10 18:00")
    return readings.pop()
