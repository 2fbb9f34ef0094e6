"""iPoker's XML sessions.

Real files are often cut short or ill-formed, so tags are picked out rather than parsed. No document
type is read, and so no entity that it declares is ever expanded.
"""

import html
import re
from collections.abc import Iterator
from functools import lru_cache

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.common import CASH_GAME, CUT_OFF, OTHER_VARIANT, amount, cards
from trainer.history.sites.headers import blinds_inferred
from trainer.history.sites.transcript import (
    ActKind,
    ActLine,
    BuyIn,
    Finish,
    Seated,
    Street,
    Summary,
    Transcript,
)

NAME = "ipoker"

START = re.compile(r"<(?:session|root)[\s>]")
_PART = re.compile(r"<(?:session|root|game)[\s>]")
_FACT = re.compile(r"<(\w+)>([^<]*)")
_TAG = re.compile(r'<(game|player|round|action|cards)\s((?:[^<>"]|"[^"]{0,200}")*+)>([^<]*)')
_ATTRIBUTE = re.compile(r'\b(\w++)="([^"]*+)"')
_ESCAPE = re.compile(r"&(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[0-9a-fA-F]{1,6});")
_GAME = re.compile(r"Hold'?em (?:NL|No ?Limit|SL)\b", re.I)
_CARD = re.compile(r"([CDHS])(10|[2-9TJQKA])")
_DAY_FIRST = re.compile(r"^(\d\d?)[-/.](\d\d?|[A-Za-z]{3})[-/.](\d{4})")
_IDS = (re.compile(r"\(#(\d+)\)"), re.compile(r", (\d{5,})"), re.compile(r"(\d{6,})"))
_MOVES = {
    "0": ActKind.FOLD,
    "1": ActKind.SMALL_BLIND,
    "2": ActKind.BIG_BLIND,
    "4": ActKind.CHECK,
    "15": ActKind.ANTE,
    "23": ActKind.RAISE_TO,
    **dict.fromkeys(("3", "5", "6", "7"), ActKind.ADD),
}
_STREETS = {"2": Street.FLOP, "3": Street.TURN, "4": Street.RIVER}

Facts = dict[str, str]


def read(text: str, file_name: str) -> Iterator[common.Entry]:
    session: Summary | str = "the session's heading is missing"
    facts: Facts = {}
    level = (0.0, 0.0)
    for line, block in common.blocks(text, _PART):
        if not block.startswith("<game"):
            facts, level = _facts(block), (0.0, 0.0)
            session = _session(facts, block, file_name)
            if isinstance(session, Summary):
                yield line, session
        elif isinstance(session, str):
            yield line, session
        else:
            hand = common.or_reason(_hand, block, session, facts, level)
            level = level if isinstance(hand, str) else hand.blinds
            yield line, hand


def _plain(text: str) -> str:
    return _ESCAPE.sub(lambda escape: html.unescape(escape[0]), text) if "&" in text else text


def _facts(text: str) -> Facts:
    return {tag: _plain(value.strip()) for tag, value in _FACT.findall(text)}


@lru_cache(maxsize=256)
def _figure(text: str | None) -> float | None:
    """None for an empty tag, or a word such as N/A."""
    figure = common.or_reason(amount, text or "")
    return None if isinstance(figure, str) else figure


def _started(facts: Facts) -> str:
    return common.timestamp(_DAY_FIRST.sub(r"\3-\2-\1", facts.get("startdate", "")))


def _session(facts: Facts, heading: str, file_name: str) -> Summary | str:
    """The heading is the tournament's summary too."""
    if "gametype" not in facts:
        return CUT_OFF
    if not any(facts.get(tag) for tag in ("tournamentname", "tournamentcode", "place", "buyin")):
        return CASH_GAME
    if not _GAME.match(facts["gametype"]):
        return OTHER_VARIANT
    table = facts.get("tablename", "")
    ids = (found[1] for pattern in _IDS if (found := pattern.search(table)))
    code = dict(_ATTRIBUTE.findall(heading)).get("sessioncode")
    summary = Summary(
        NAME,
        facts.get("tournamentcode") or next(ids, None) or code or file_name,
        _started(facts),
        facts.get("tournamentname") or table,
        facts.get("nickname") or None,
        _buy_in(facts),
    )
    total = facts.get("totalbuyin", "")
    if summary.buy_in and "+" not in total:
        summary.extras = max(0, round((_figure(total) or 0) - summary.buy_in.total, 2))
    if summary.hero and (place := _figure(facts.get("place"))):
        summary.finishes = [Finish(summary.hero, int(place), _figure(facts.get("win")))]
    return summary


def _buy_in(facts: Facts) -> BuyIn | None:
    text, total = facts.get("buyin", ""), facts.get("totalbuyin", "")
    if "+" not in text and ("+" in total or _figure(text) is None):
        text = total
    parts = [part for part in map(_figure, text.split("+")) if part is not None]
    if not parts:
        return None
    code = common.currency(text) or facts.get("tournamentcurrency") or facts.get("currency", "")
    code = "" if facts.get("mode") == "fun" else code
    # The order of three parts varies. The fee is the least; a Twister's third is its jackpot.
    fee = min(parts[1:], default=0)
    other = round(sum(parts[1:]) - fee, 2)
    if "twister" in facts.get("tablename", "").lower():
        return BuyIn(round(parts[0] + other, 2), fee, 0, code)
    return BuyIn(parts[0], fee, other, code)


def _hand(block: str, session: Summary, heading: Facts, level: tuple[float, float]) -> Transcript:
    if "</game>" not in block and not block.rstrip().endswith("</round>"):
        raise InputError(CUT_OFF)
    facts = _facts(block.partition("<players")[0])
    hand = Transcript(NAME, session.tournament, "", _started(facts), level)
    hand.title, hand.buy_in = session.title, session.buy_in
    hand.table = heading.get("tablename", "")
    hand.table_size = int(_figure(heading.get("tablesize")) or 0) or None
    try:
        _fill(hand, block)
    except KeyError as error:
        raise InputError(f"a tag lacks its {error} attribute") from error
    if any(seat.name == session.hero for seat in hand.seats):
        hand.hero = session.hero
    small, big = _figure(facts.get("smallblind")), _figure(facts.get("bigblind"))
    hand.blinds = (small or 0, big) if big else blinds_inferred(hand)
    return hand


def _fill(hand: Transcript, block: str) -> None:
    street, numbered, board = Street.PREFLOP, [], {}
    for tag, attributes, content in _TAG.findall(block):
        about = dict(_ATTRIBUTE.findall(attributes))
        if tag == "action":
            chips = amount(about.get("sum") or "0")
            if move := _MOVES.get(about["type"]):
                line = ActLine(street, _plain(about["player"]), move, chips)
                numbered.append((amount(about["no"]), line))
            elif chips:
                raise InputError(f"an action is of the unknown type {about['type']}")
        elif tag == "cards":
            held = cards("".join([r + suit.lower() for suit, r in _CARD.findall(content.upper())]))
            if about["type"] != "Pocket":
                board[about["type"]] = held
            elif held:
                hand.cards[_plain(about["player"])] = held
        elif tag == "player":
            seat = Seated(int(amount(about["seat"])), _plain(about["name"]), amount(about["chips"]))
            hand.seats.append(seat)
            if about.get("dealer") == "1":
                hand.button = seat.number
            if won := amount(about.get("win") or "0"):
                hand.collected.append((seat.name, won))
        elif tag == "round":
            street = _STREETS.get(about["no"], Street.PREFLOP)
        else:
            hand.id = about["gamecode"]
    hand.lines = [line for _, line in sorted(numbered, key=lambda pair: pair[0])]
    hand.board = "".join(board.get(part, "") for part in ("Flop", "Turn", "River"))


SITE = common.Site(("<game",), START, read, own=re.compile("<game gamecode=|<gametype>"))
