"""PokerNow's logs: a CSV of sentences, newest first, that names neither the game nor the hero."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from trainer.errors import InputError
from trainer.history.sites import common, play
from trainer.history.sites.common import Entry, Site
from trainer.history.sites.headers import blinds_inferred
from trainer.history.sites.transcript import ActKind, Transcript
from trainer.history.sites.wording import PAID, Wording

_START = re.compile(
    r'^(?=.{0,60}\bentry\b)(?=.{0,60}\bat\b)[\w" ]{0,20}([,;\t|]).{0,80}$', re.M | re.I
)
_OPENING = re.compile(r"-- starting hand #\d")
_HAND_ID = r"hand #(?:\d+ *\(id: )?(\w+)"
"""Older logs give only the hand's number."""
_PLAYER = re.compile(r'"(.{1,60}?) @ [\w-]+"')
_SEAT = re.compile(r"#(\d\d?) (.{1,60}?) \((\d[\d.]*)\)(?: \| |$)")
_NEW_BLIND = re.compile(r"The game's (small|big) blind was changed from \S+ to (\d[\d.]*)")
_CASH_ONLY = re.compile(r"^Seat .*\.\d\d\)$| posts a (?:straddle|miss)| 7-2 bounty", re.M)
_YOU = "your hand\n"
"""Holds the cards of whoever saved the log, until he is named. No name has a line break."""
_WORDING = Wording(
    gap=" ",
    chat=r"The (?:player|admin|game's) .*",
    # Even a call is given as the player's total for the street.
    verbs={ActKind.RAISE_TO: (rf"(?:calls|bets){PAID}",)},
)


class _Row(NamedTuple):
    line: int
    entry: str
    time: str


def _read(text: str, file_name: str) -> Iterator[Entry]:
    for line, log in common.blocks(text, _START):
        try:
            yield from _read_log(_rows(log, line))
        except csv.Error as error:
            yield line, f"the log is damaged: {error}"


def _rows(log: str, first_line: int) -> list[_Row]:
    """Oldest first."""
    heading = _START.match(log)
    reader = csv.reader(
        io.StringIO(log), delimiter=heading[1] if heading else ",", skipinitialspace=True
    )
    columns = [cell.strip().lower() for cell in next(reader)]
    rows = []
    for cells in reader:
        row = dict(zip(columns, map(str.strip, cells), strict=False))
        rows.append(_Row(first_line + reader.line_num - 1, row.get("entry", ""), row.get("at", "")))
    # The order column can't tell: a spreadsheet rounds it.
    marks = [found for row in rows if (found := re.match(r"-- (\w+) hand #(\d{1,9})", row.entry))]
    places = [(int(mark[2]), mark[1] == "ending") for mark in marks]
    return rows[::-1] if places and places[0] > places[-1] else rows


def _read_log(rows: list[_Row]) -> Iterator[Entry]:
    starts = [at for at, row in enumerate(rows) if _OPENING.match(row.entry)]
    if not starts:
        return
    # A log saved later in the same game begins with the same hand.
    first = rows[starts[0]]
    began = re.sub(r"\D", "", common.timestamp(first.time))
    tournament = f"from-{began or common.first(_HAND_ID, first.entry)}"
    entries: list[Entry] = []
    level, seen = (0.0, 0.0), 0
    for start, end in pairwise([*starts, len(rows)]):
        for row in rows[seen:start]:
            if changed := _NEW_BLIND.match(row.entry):
                size = common.amount(changed[2][:15])
                level = (size, level[1]) if changed[1] == "small" else (level[0], size)
        hand = common.or_reason(_read_hand, rows[start:end], tournament, level)
        level, seen = level if isinstance(hand, str) else hand.blinds, start
        entries.append((rows[start].line, hand))
    _name_hero([hand for _, hand in entries if isinstance(hand, Transcript)])
    yield from entries


def _read_hand(rows: list[_Row], tournament: str, level: tuple[float, float]) -> Transcript:
    number = common.first(_HAND_ID, rows[0].entry)
    if re.search(r"Omaha|Pot Limit", rows[0].entry.partition("(dealer")[0]):
        raise InputError(f"hand {number}: {common.OTHER_VARIANT}")
    hand = Transcript("pokernow", tournament, number, common.timestamp(rows[0].time), level)
    lines = []
    for row in rows[1:]:
        said = _PLAYER.sub(r"\1", row.entry)
        if said.startswith("Player stacks:"):
            lines += [f"Seat {at}: {name} ({stack})" for at, name, stack in _SEAT.findall(said)]
        elif said.startswith("Your hand is"):
            hand.cards[_YOU] = common.cards(said)
        else:
            lines.append(said.replace("\ufe0f", ""))
    text = "\n".join(lines)
    if _CASH_ONLY.search(text):
        raise InputError(common.CASH_GAME)
    play.read_play(hand, text, _WORDING)
    hand.blinds = blinds_inferred(hand)
    return hand


def _name_hero(hands: list[Transcript]) -> None:
    """He is the one who shows the cards that the log calls yours, or the only one always seated."""
    held = [(hand, cards) for hand in hands if (cards := hand.cards.pop(_YOU, ""))]
    shown = {
        name
        for hand, cards in held
        for name, his in hand.cards.items()
        if his in (cards, cards[2:] + cards[:2])
    }
    seated = Counter(seat.name for hand, _ in held for seat in hand.seats)
    always = [name for name, count in seated.items() if count == len(held)]
    heroes = shown or (always if len(always) == 1 else [])
    for hand, cards in held:
        # He may have changed his name on the way.
        if len(here := [seat.name for seat in hand.seats if seat.name in heroes]) == 1:
            hand.hero = here[0]
            hand.cards.setdefault(here[0], cards)


SITE = Site(("starting hand #",), _START, _read)
