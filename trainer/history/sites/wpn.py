"""The Winning Poker Network (ACR): its layouts before and since 2019."""

import re
from collections.abc import Iterator

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.common import CASH_GAME, CUT_OFF, OTHER_VARIANT, Entry, Site
from trainer.history.sites.dialects import Dialect
from trainer.history.sites.headers import BLINDS, BUTTON, SIZE, begin_hand, facts_of
from trainer.history.sites.play import read_body
from trainer.history.sites.transcript import ActKind, Transcript
from trainer.history.sites.wording import PAID, Wording

NAME = "wpn"

_N = r"\d[\d.,]*"
START = re.compile(r"Game (?:Hand #\d+ - |started at: )|\nHand #\d+ - ")
_HEADER = re.compile(r"Game (?:Hand #\d+ - |started at: )|^Hand #\d+ - ", re.M)
_WORDING = Wording(gap=" ", verbs={ActKind.ADD: (f"posts{PAID}",)}, wins_in_summary=True)

_NEW = Dialect(
    NAME,
    facts=(
        r"\A(?:Game )?Hand #(?P<id>\d+) - "
        r"(?:(?P<title>.*?)[ -]*Tournament #(?P<tournament>\d+) - )?"
        rf"(?P<game>.+?)(?: - Level.*?)? \({BLINDS}(?P<time>.*)",
        r"Table '(?P<table>.*)'",
        rf"Table '.*'.*{SIZE}",
        BUTTON,
    ),
    holdem=r"Hold'?em ?\(No Limit\)",
    wording=_WORDING,
)

_OLD = re.compile(
    rf"Game ID: (?P<id>\d+) (?P<small>{_N})/(?P<big>{_N}) (?P<title>.*) \((?P<game>.*)\)"
)
_OLD_TABLE = re.compile(r"(?P<title>.*), Table (?P<table>\d+)")
_LIMITED = re.compile(r"\b(?:FL|PL|PLH|(?<!No[ -])Limit)\b")
_RECEIVED = re.compile(r"^Player (.+) received card: (\[.*\])", re.M)
_RESULT = re.compile(
    rf"^\*?Player (.+?) (?:shows|mucks|does not show)(.*)Bets: {_N} Collects: ({_N})", re.M
)

_ID_IN_NAME = re.compile(r"(?<![A-Za-z0-9])T(\d+)(?![A-Za-z0-9])")
_TITLE_IN_NAME = re.compile(r"TN-(.+?) GAMETYPE")


def read(text: str, file_name: str) -> Iterator[Entry]:
    first_ids: dict[str, str] = {}

    def hand(block: str) -> Transcript:
        if block.startswith("Game started"):
            return _old_hand(block, file_name, first_ids)
        found = _NEW.hand(block)
        if not found.title and (named := _TITLE_IN_NAME.search(file_name)):
            found.title = named[1].replace("{FULLSTOP}", ".")
        return found

    return common.read_blocks(text, _HEADER, hand)


def _old_hand(block: str, file_name: str, first_ids: dict[str, str]) -> Transcript:
    body, ended, ending = block.partition("------ Summary ------")
    header = _OLD.search(body)
    if not header or not ended:
        raise InputError(CUT_OFF)
    table, named = _OLD_TABLE.match(header["title"]), _ID_IN_NAME.search(file_name)
    if not table and not named:
        raise InputError(CASH_GAME)
    if header["game"] != "Hold'em" or _LIMITED.search(header["title"]):
        raise InputError(OTHER_VARIANT)
    title = (table or header)["title"]
    facts = facts_of(table, header, re.search(SIZE, title, re.I), re.search(BUTTON, body))
    # Only the file's name has the id. Once renamed, its first hand stands for the tournament.
    facts["tournament"] = named[1] if named else first_ids.setdefault(title, f"from-{facts['id']}")
    hand = begin_hand(NAME, facts | {"time": body, "title": title})
    hand.table_size = hand.table_size or (2 if "heads-up" in title.lower() else None)
    read_body(hand, block[header.end() :].replace("\nPlayer ", "\n"), _WORDING)
    # A limit game's header gives its bets, and the big blind is the smaller of them.
    posts, small = {line.move: line.amount for line in hand.lines}, hand.blinds[0]
    if (posts.get(ActKind.SMALL_BLIND), posts.get(ActKind.BIG_BLIND)) == (small / 2, small):
        raise InputError(OTHER_VARIANT)
    for name, card in _RECEIVED.findall(body):
        hand.hero = name
        hand.cards[name] = hand.cards.get(name, "") + common.cards(card)
    for name, shown, collects in _RESULT.findall(ending):
        if held := common.cards(shown.partition("[")[2]):
            hand.cards.setdefault(name, held)
        if won := common.amount(collects):
            hand.collected.append((name, won))
    return hand


SITE = Site(("Game Hand #", "\nHand #", "Limit)", "Game started at"), START, read, own=_HEADER)
