"""A site that is described, not programmed: patterns for its header, and a wording for its play."""

import re
from dataclasses import dataclass

from trainer.errors import InputError
from trainer.history.sites import common, play
from trainer.history.sites.common import CASH_GAME, CUT_OFF, OTHER_VARIANT, amount
from trainer.history.sites.posts import blinds_inferred
from trainer.history.sites.transcript import Transcript
from trainer.history.sites.wording import ENGLISH, Wording

BLINDS = r"[^\s\d]?(?P<small>\d[\d,.]*)/[^\s\d]?(?P<big>\d[\d,.]*)"
SIZE = r"\b(?P<size>\d\d?)-[Mm]ax\b"
BUTTON = r"Seat #(?P<button>\d\d?) is the button"


@dataclass(frozen=True)
class Dialect:
    name: str
    facts: tuple[str, ...]
    """Searched for in a hand. Their groups are `id`, `tournament`, `game`, `small`, `big`, `ante`,
    `time`, `title`, `buy_in`, `pool`, `pot`, `table`, `size`, `button` and `hero`."""
    holdem: str
    """What `game` is in no-limit hold'em."""
    wording: Wording = ENGLISH
    clutter: str = ""
    """Taken out before the play is read."""
    has_summary: bool = True
    """Whether the play is followed by the pot and a list of the seats."""
    header_lags: bool = False
    """Whether the header's blinds may be those of an earlier level."""

    def hand(self, block: str) -> Transcript:
        facts: dict[str, str] = {}
        for pattern in self.facts:
            # An editor may have curled the quotation marks.
            if found := re.search(pattern.replace("'", "['‘’]"), block, re.M):
                facts = {
                    key: fact.strip() for key, fact in found.groupdict().items() if fact
                } | facts
        if not {"id", "game", "big"} <= facts.keys() or "Seat " not in block:
            cash = "Seat " in block and "tournament" not in facts
            raise InputError(CASH_GAME if cash else CUT_OFF)
        if "tournament" not in facts:
            raise InputError(CASH_GAME)
        if not re.fullmatch(self.holdem, facts["game"].replace("’", "'"), re.I):
            raise InputError(f"hand {facts['id']}: {OTHER_VARIANT}")
        hand = Transcript(
            site=self.name,
            tournament=facts["tournament"],
            id=facts["id"],
            time=common.timestamp(re.sub(r"^(\d+:\S+) (\S+)", r"\2 \1", facts.get("time", ""))),
            blinds=(amount(facts["small"]), amount(facts["big"])),
            button=int(facts["button"]) if "button" in facts else None,
            seats=[],
            lines=[],
            hero=facts.get("hero"),
            ante=amount(facts.get("ante", "0")),
            title=facts.get("title", ""),
            table=facts.get("table", ""),
            table_size=int(facts["size"]) if "size" in facts else None,
            buy_in=common.buy_in(facts.get("buy_in", "")),
            prize_pool=common.prize(facts.get("pool", "")),
        )
        body = block.partition("\n")[2]
        if self.clutter:
            body = re.sub(self.clutter, "", body, flags=re.M)
        if self.has_summary:
            play.read_body(hand, body, self.wording)
        else:
            play.read_play(hand, body, self.wording)
            hand.total_pot = amount(facts["pot"]) if "pot" in facts else None
        if self.header_lags:
            hand.blinds = blinds_inferred(hand, hand.blinds)
        return hand
