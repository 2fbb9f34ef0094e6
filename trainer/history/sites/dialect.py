"""A site that is described, not programmed: patterns for its header, and a wording for its play."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from trainer.errors import InputError
from trainer.history.sites import common, play
from trainer.history.sites.common import CASH_GAME, CUT_OFF, OTHER_VARIANT, abbreviated
from trainer.history.sites.posts import blinds_inferred
from trainer.history.sites.transcript import Transcript
from trainer.history.sites.wording import ENGLISH, Wording

BLINDS = r"[^\s\d]?(?P<small>\d[\d,.]*)/[^\s\d]?(?P<big>\d[\d,.]*)"
SIZE = r"\b(?P<size>\d\d?)-[Mm]ax\b"
BUTTON = r"Seat #?(?P<button>\d\d?) is the button"


def facts_of(*matches: re.Match[str] | None) -> dict[str, str]:
    """The named groups that matched. Of two with one name, the earlier counts."""
    groups = (group for found in reversed(matches) if found for group in found.groupdict().items())
    return {name: fact.strip() for name, fact in groups if fact}


def begin_hand(site: str, facts: Mapping[str, str]) -> Transcript:
    """A transcript with what a header says, and no seats or play yet."""
    small, big, ante = (abbreviated(facts.get(name, "0"))[0] for name in ("small", "big", "ante"))
    return Transcript(
        site=site,
        tournament=facts["tournament"],
        id=facts["id"],
        time=common.timestamp(facts.get("time", "")),
        blinds=(small, big),
        button=int(facts["button"]) if "button" in facts else None,
        hero=facts.get("hero"),
        ante=ante,
        title=facts.get("title", ""),
        table=facts.get("table", ""),
        table_size=int(facts["size"]) if "size" in facts else None,
        buy_in=common.buy_in(facts.get("buy_in", "")),
        prize_pool=common.prize(facts["pool"]) if "pool" in facts else None,
        total_pot=common.amount(facts["pot"]) if "pot" in facts else None,
    )


@dataclass(frozen=True)
class Dialect:
    name: str
    facts: tuple[str, ...]
    """Searched for in a hand. Their groups are `game`, and those that `begin_hand` reads."""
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
        # An editor may have curled the quotation marks.
        patterns = (pattern.replace("'", "['‘’]") for pattern in self.facts)
        facts = facts_of(*(re.search(pattern, block, re.M) for pattern in patterns))
        if not {"id", "game", "big"} <= facts.keys() or "Seat " not in block:
            cash = "Seat " in block and "tournament" not in facts
            raise InputError(CASH_GAME if cash else CUT_OFF)
        if "tournament" not in facts:
            raise InputError(CASH_GAME)
        if not re.fullmatch(self.holdem, facts["game"].replace("’", "'"), re.I):
            raise InputError(f"hand {facts['id']}: {OTHER_VARIANT}")
        date_first = re.sub(r"^(\d+:\S+) (\S+)", r"\2 \1", facts.get("time", ""))
        hand = begin_hand(self.name, facts | {"time": date_first})
        body = block.partition("\n")[2]
        if self.clutter:
            body = re.sub(self.clutter, "", body, flags=re.M)
        if self.has_summary:
            play.read_body(hand, body, self.wording)
        else:
            play.read_play(hand, body, self.wording)
        if self.header_lags:
            hand.blinds = blinds_inferred(hand)
        return hand
