"""Unibet's hands and tournament summaries."""

import math
import re

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.dialects import Dialect
from trainer.history.sites.headers import BLINDS, SIZE
from trainer.history.sites.transcript import BuyIn, Finish, Summary, Transcript

_START = re.compile(r"Unibet (?:Hand|Tournament) #\d")
_ACCOUNT = r"\[Unibet_\w+\]"
"""It follows the hero's name, and nobody else's."""
_DIALECT = Dialect(
    "unibet",
    facts=(
        r"\AUnibet Hand #(?P<id>\d+)(?:, Tournament #(?P<tournament>\d+), (?P<buy_in>.*?))?"
        rf" [-–] {BLINDS}(?:/\S+)? [-–] (?P<game>[^-–\n]+)",
        r"\A.*Total prize (?P<pool>\S+)",
        r"\A.*UTC (?P<time>.*)",
        rf'^ *Table "(?P<table>.*)" {SIZE}',
        rf"^ *Seat \d\d?: (?P<hero>.+){_ACCOUNT}",
    ),
    holdem="No Limit Hold'?em",
    clutter=_ACCOUNT,
)
_SUMMARY = re.compile(r"Unibet Tournament #(\d+), *(.*)")
_PLACE = re.compile(r"^ *(\d{1,7}): (.+) finished(.*)", re.M)


def _read_block(block: str) -> Transcript | Summary:
    if summary := _SUMMARY.match(block):
        return _read_summary(summary[1], summary[2].strip(), block)
    hand = _DIALECT.hand(block)
    hand.title = _title(hand.table_size, hand.buy_in, hand.prize_pool)
    if not hand.title:
        hand.prize_pool = None
    return hand


def _title(players: int | None, buy_in: BuyIn | None, pool: float | None) -> str:
    """No file names a Spin, but it has three players and a pool of a whole number of buy-ins."""
    if players != 3 or not pool or not buy_in or not buy_in.fee:
        return ""
    multiple = pool / buy_in.total
    return "Spin" if math.isclose(multiple * 2, round(multiple * 2)) else ""


def _read_summary(tournament: str, game: str, block: str) -> Summary:
    if not re.fullmatch(_DIALECT.holdem, game, re.I):
        raise InputError(f"tournament {tournament}: {common.OTHER_VARIANT}")
    summary = Summary(
        site=_DIALECT.name,
        tournament=tournament,
        time=common.started(block),
        buy_in=common.buy_in(common.labelled(block, "Buy-In")),
        entrants=common.players(block),
        prize_pool=common.prize(common.labelled(block, "Total Prize Pool")),
    )
    summary.title = _title(summary.entrants, summary.buy_in, summary.prize_pool)
    for place, printed, won in _PLACE.findall(block):
        name = re.sub(_ACCOUNT, "", printed)
        prize = common.prize(won.strip() or ("0" if int(place) > 1 else ""))
        summary.finishes.append(Finish(name, int(place), prize))
        if "Unibet_" in printed:
            summary.hero = name
    summary.payouts = common.payouts([each.prize for each in summary.finishes], summary.prize_pool)
    return summary


SITE = common.block_site(("Unibet ",), _START, _read_block)
