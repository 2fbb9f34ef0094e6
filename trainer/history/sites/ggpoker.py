"""GGPoker's hands and tournament summaries, and ClubGG's."""

import re

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.common import OTHER_VARIANT, amount, block_site, currency
from trainer.history.sites.headers import NOT_CHAT, stars_header
from trainer.history.sites.play import read_body
from trainer.history.sites.transcript import BuyIn, Finish, Summary, Transcript

# Other rooms put their own name before "Poker Hand".
START = re.compile(
    rf"Poker Hand #(?:(?<![A-Za-z ]Poker Hand #)|(?<!\w Poker Hand #)(?=[A-Z]))\w{NOT_CHAT}"
    r"|Tournament #(?<![^\n.]Tournament #)\d+, (?=[^\n]{0,300}\n\s{0,9}Buy-in:)"
)
LEVEL = re.compile(r" - Level\d+ ?\(")
"""What tells its header from PokerStars', under any brand."""
_EVENT = re.compile(r"(.*?),? ?(?:Hold['’]em|NLH) No Limit(?: - Level ?\d+)? ?")
_SUMMARY = re.compile(r"Tournament #(\d+), (.*)")
_PLACE = re.compile(r"^[ \t]*(\d{1,7})(?:st|nd|rd|th) : (.{1,80}?), (.*)", re.M)
_RE_ENTRIES = r"You (?:made|have re-entered|re-entered) (\d{1,3}) (?:re-entr|time)"
_PRIZE = re.compile(r"[ +]*[A-Z]{0,2}[^\w\s.,+](\d[\d,.]*+)(?: Entry| Ticket)?")


def read_block(block: str) -> Transcript | Summary:
    site = "clubgg" if "NLH No Limit" in block.partition("\n")[0] else "ggpoker"
    if summary := _SUMMARY.match(block):
        return _read_summary(site, summary[1], summary[2].strip(), common.in_english(block))
    transcript, event, body = stars_header(site, block)
    transcript.title = _title(event, f"hand {transcript.id}")
    return read_body(transcript, body)


def _title(event: str, what: str) -> str:
    """The game comes last: a tournament's name may itself say hold'em."""
    found = _EVENT.fullmatch(event)
    if not found or found[1].endswith(("6+", "ShortDeck", "Short Deck")):
        raise InputError(f"{what}: {OTHER_VARIANT}")
    return found[1]


def _read_summary(site: str, tournament: str, event: str, block: str) -> Summary:
    pool = common.first(r"Total Prize Pool: *(.*\d)", block)
    summary = Summary(
        site=site,
        tournament=tournament,
        time=common.started(block),
        title=_title(event, f"tournament {tournament}"),
        buy_in=_buy_in(common.labelled(block, "Buy-in")),
        entries=1 + int(common.first(_RE_ENTRIES, block) or 0),
        entrants=common.players(block),
        prize_pool=amount(pool) if pool else None,
    )
    if places := _PLACE.findall(block):
        # Only the hero is listed. His prize includes bounties, and a ticket counts at its price.
        place, summary.hero, prize = min(places, key=lambda row: int(row[0]))
        if len(places) > 1:
            prize = common.first(r"received a total of (.*?)\.? *$", block) or prize
        summary.finishes = [Finish(summary.hero, int(place), _prize(prize.strip()))]
    return summary


def _prize(text: str) -> float | None:
    """Tickets and cash run together, as in `$5 Entry$12.50`. A first day ends in chips."""
    if text == "0 chips":
        return 0
    if not text or _PRIZE.sub("", text):
        return common.prize(text)
    return round(sum(map(amount, _PRIZE.findall(text))), 6)


def _buy_in(text: str) -> BuyIn | None:
    """Prize, fee and bounty, in that order."""
    if text.startswith("Free"):
        return BuyIn(0)
    parts = text.split("+")
    if len(parts) > 3 or not all(re.search(r"\d", part) for part in parts):
        return None
    prize, fee, bounty = [*map(amount, parts), 0, 0][:3]
    return BuyIn(prize, fee, bounty, currency(text))


SITE = block_site(("Poker Hand #", "Buy-in:"), START, read_block)
