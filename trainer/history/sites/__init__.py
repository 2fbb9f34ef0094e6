"""A reader for each site. It turns text into transcripts, and leaves the sums to the ledger."""

import re
from collections.abc import Iterator
from typing import Protocol

from trainer.history.sites import ggpoker, ipoker, partypoker, poker888, pokerstars, winamax, wpn
from trainer.history.sites.transcript import Summary, Transcript


class Site(Protocol):
    NAME: str
    START: re.Pattern[str]
    """Where its text can begin."""

    def recognises(self, text: str) -> bool: ...

    def read(self, text: str, file_name: str) -> Iterator[tuple[int, Transcript | Summary | str]]:
        """Each hand or summary with its line number. A string is a reason for skipping."""


SITES: tuple[Site, ...] = (pokerstars, ggpoker, winamax, poker888, partypoker, wpn, ipoker)
