"""The Winning Poker Network (ACR): its layouts before and since 2019."""

import re
from collections.abc import Iterator

from trainer.errors import InputError
from trainer.history.sites.common import (
    CASH_GAME,
    CUT_OFF,
    OTHER_VARIANT,
    Entry,
    Site,
    amount,
    button,
    cards,
    read_blocks,
    timestamp,
)
from trainer.history.sites.dialect import BLINDS, BUTTON, SIZE, Dialect
from trainer.history.sites.play import read_body
from trainer.history.sites.transcript import ActKind, Transcript
from trainer.history.sites.wording import PAID, Wording

NAME = "wpn"

_N = r"\d[\d.,]*"
START = re.compile(r"Game (?:Hand #\d+ - |started at: )|\nHand #\d+ - ")
_HEADER = re.compile(r"Game (?:Hand #\d+ - |started at: )|^Hand #\d+ - ", re.M)
_WORDING = Wording(gap=" ", verbs={ActKind.ADD: (f"posts{PAID}",)}, wins_in_summary=True)
_SIZE = re.compile(r"\b(\d\d?)-max\b", re.I)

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

_OLD = re.compile(rf"Game ID: (\d+) ({_N})/({_N}) (.*) \((.*)\)")
_OLD_TABLE = re.compile(r"(.*), Table (\d+)")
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
        return _new_hand(block, file_name)

    yield from read_blocks(text, _HEADER, hand)


def _new_hand(block: str, file_name: str) -> Transcript:
    hand = _NEW.hand(block)
    if not hand.title and (named := _TITLE_IN_NAME.search(file_name)):
        hand.title = named[1].replace("{FULLSTOP}", ".")
    return hand


def _old_hand(block: str, file_name: str, first_ids: dict[str, str]) -> Transcript:
    body, ended, ending = block.partition("------ Summary ------")
    header = _OLD.search(body)
    if not header or not ended:
        raise InputError(CUT_OFF)
    number, small, big, title, game = header.groups()
    table, named = _OLD_TABLE.match(title), _ID_IN_NAME.search(file_name)
    if not table and not named:
        raise InputError(CASH_GAME)
    if game != "Hold'em" or re.search(r"\b(?:FL|PL|PLH|(?<!No[ -])Limit)\b", title):
        raise InputError(OTHER_VARIANT)
    title = table[1] if table else title
    # Only the file's name has the id. Once renamed, its first hand stands for the tournament.
    tournament = named[1] if named else first_ids.setdefault(title, f"from-{number}")
    blinds = amount(small), amount(big)
    hand = Transcript(
        NAME, tournament, number, timestamp(body), blinds, button(body), [], [], title=title
    )
    size = _SIZE.search(title)
    hand.table = table[2] if table else ""
    hand.table_size = int(size[1]) if size else 2 if "heads-up" in title.lower() else None
    read_body(hand, block[header.end() :].replace("\nPlayer ", "\n"), _WORDING)
    # A limit game's header gives its bets, and the big blind is the smaller of them.
    posts = {line.move: line.amount for line in hand.lines}
    if (posts.get(ActKind.SMALL_BLIND), posts.get(ActKind.BIG_BLIND)) == (blinds[0] / 2, blinds[0]):
        raise InputError(OTHER_VARIANT)
    for name, card in _RECEIVED.findall(body):
        hand.hero = name
        hand.cards[name] = hand.cards.get(name, "") + cards(card)
    for name, shown, collects in _RESULT.findall(ending):
        if held := cards(shown.partition("[")[2]):
            hand.cards.setdefault(name, held)
        if won := amount(collects):
            hand.collected.append((name, won))
    return hand


SITE = Site(("Game Hand #", "\nHand #", "Limit)", "Game started at"), START, read, own=_HEADER)
