"""Winamax's hands and tournament summaries."""

import re
from collections.abc import Iterator
from functools import partial

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.headers import BUTTON, begin_hand, blinds_posted, facts_of
from trainer.history.sites.play import read_play
from trainer.history.sites.transcript import BuyIn, Finish, Flag, Summary, Transcript
from trainer.history.sites.wording import Wording

NAME = "winamax"

START = re.compile(r"Winamax Poker - ")
_HEADER = re.compile(
    r'Winamax Poker - Tournament "?(?P<title>.{0,200}?)"? ++(?:buyIn: ?(?P<price>.{0,60}?) *+)?'
    r"(?:level: ?\S* *+)?- HandId: #(?P<id>[\d-]+) - (?P<game>[^(\n]+)\((?P<level>[^)\n]+)\)"
    r"(?P<time>.*)\s+Table: '(?P<name>.*)'(?: (?P<size>\d\d?)-max)?(?P<money>.*)"
)
_TABLE = re.compile(r"\((?P<tournament>\d+)\)(?:#(?P<table>\d+))?[^()]*$")
_LEVEL = re.compile(r"(?:(?P<ante>[^/]+)/)?(?P<small>[^/]+)/(?P<big>[^/]+)")
_WORDING = Wording(gap=" +", chat=r".*: .*")
_POT = re.compile(r"Total pot ([^|\n]+)")
_HOLDEM = re.compile(r"hold'?em[ -]no[ -]limit", re.I)
_FREE = re.compile(r"free|gratuit|gratis", re.I)
_SUMMARY = re.compile(r"Winamax Poker - Tournament summary ?: ?(.*)\((\d+)\)")
_PLACE = re.compile(r"You finished in (\d{1,7})")
_WON = re.compile(r"You won (.+)")
_TYPES = {"knockout": Flag.BOUNTY, "qualif": Flag.SATELLITE, "doubleornothing": Flag.DOUBLE}
_PRIZE = re.compile(rf"(Ticket|Bounty)? ?[€$]?({common.FIGURE}) ?\S?", re.I)


def read(text: str, file_name: str) -> Iterator[common.Entry]:
    summaries: dict[str, tuple[int, list[Summary]]] = {}
    for line, item in common.read_blocks(text, START, _read_block):
        if not isinstance(item, Summary):
            yield line, item
        elif item not in (entries := summaries.setdefault(item.tournament, (line, []))[1]):
            entries.append(item)
    for line, entries in summaries.values():
        yield line, _join_entries(entries)


def _read_block(block: str) -> Transcript | Summary:
    if summary := _SUMMARY.match(block):
        return _read_summary(block, summary[1].strip(), summary[2])
    opening = block.partition("\n")[0]
    if "HandId" in opening and not opening.startswith("Winamax Poker - Tournament"):
        raise InputError(common.CASH_GAME)
    header = _HEADER.match(block)
    if header and not _HOLDEM.fullmatch(header["game"].strip()):
        raise InputError(common.OTHER_VARIANT)
    play, _, ending = block.partition("*** SUMMARY ***")
    pot = _POT.search(ending)
    if not pot:
        raise InputError(common.CUT_OFF)
    table = header and _TABLE.search(header["name"])
    if not header or not table or not (level := _LEVEL.fullmatch(header["level"])):
        raise InputError("the hand's header can't be read")
    hand = begin_hand(NAME, facts_of(header, table, level, re.search(BUTTON, header["money"])))
    hand.buy_in = _buy_in(header["price"] or "", "EUR" if "real money" in header["money"] else "")
    hand.total_pot, rounding = common.abbreviated(pot[1])
    # Fractions of a chip are left out of the total.
    hand.pot_rounding = max(rounding, 0.99)
    read_play(hand, play[header.end() :], _WORDING)
    hand.blinds = blinds_posted(hand)
    hand.progressive = len({seat.bounty for seat in hand.seats} - {None}) > 1
    return hand


def _buy_in(text: str, currency: str) -> BuyIn | None:
    return BuyIn(0, currency=currency) if _FREE.match(text) else common.buy_in(text, currency)


def _read_summary(block: str, title: str, tournament: str) -> Summary:
    field = partial(common.labelled, block)

    def figure(label: str) -> float | None:
        return common.abbreviated(field(label))[0] if re.search(r"\d", field(label)) else None

    def paid(cost: str, times: str) -> float:
        price = common.buy_in(field(cost))
        return price.total * (figure(times) or 0) if price else 0

    if "limit" in field("Levels") and not _HOLDEM.search(field("Levels")):
        raise InputError(common.OTHER_VARIANT)
    if "You " not in block:
        raise InputError("the summary is cut off")
    # The oldest summaries give the result but not whose it is.
    hero = field("Player") or "Hero"
    entrants, pool = figure("Registered players"), figure("Prizepool")
    return Summary(
        site=NAME,
        tournament=tournament,
        time=common.started(block),
        title=title,
        hero=hero,
        buy_in=_buy_in(field("Buy-In"), common.currency(field("Prizepool"))),
        extras=round(paid("Rebuy cost", "Your rebuys") + paid("Addon cost", "Your addons"), 2),
        entrants=int(entrants) if entrants else None,
        prize_pool=pool,
        finishes=[_finish(block, hero, pool, title)],
        flags=tuple(flag for name, flag in _TYPES.items() if re.search(f"Type ?: ?{name}", block)),
    )


def _finish(block: str, hero: str, pool: float | None, title: str) -> Finish:
    """A ticket counts at its face value. Without a believable one, the prize is unknown."""
    found = _PLACE.search(block)
    place = int(found[1]) if found else None
    won = _WON.search(block)
    if not won:
        return Finish(hero, place, 0 if place else None)
    prizes, bounties = [], 0.0
    for part in won[1].split("+"):
        if prize := _PRIZE.fullmatch(part.strip()):
            kind, worth = (prize[1] or "").lower(), common.amount(prize[2])
            if kind == "bounty":
                bounties += worth
            elif kind != "ticket" or not pool or worth <= pool:
                prizes.append(worth)
            elif worth / 100 in common.prices(title):
                # Some tickets are printed in cents.
                prizes.append(worth / 100)
        elif ticket := common.prize(part.strip()):
            prizes.append(ticket)
    only_bounties = bounties and "+" not in won[1]
    return Finish(hero, place, round(sum(prizes), 2) if prizes or only_bounties else None, bounties)


def _join_entries(entries: list[Summary]) -> Summary:
    """Each re-entry has a block of its own, and the last has the final field and result."""
    *earlier, last = sorted(entries, key=lambda entry: entry.entrants or 0)
    finish = last.finishes[0]
    before = [entry.finishes[0] for entry in earlier]
    if finish.prize is not None:
        finish = finish._replace(prize=round(finish.prize + sum(f.prize or 0 for f in before), 2))
    last.finishes = [finish._replace(bounties=finish.bounties + sum(f.bounties for f in before))]
    last.extras += sum(entry.extras for entry in earlier)
    last.entries = len(entries)
    return last


SITE = common.Site(("Winamax Poker - ",), START, read)
