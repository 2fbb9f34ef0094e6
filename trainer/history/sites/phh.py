"""PHH, the Poker Hand History format: TOML, with one hand to a file or a table for each."""

import re
import tomllib
from collections.abc import Iterator
from datetime import datetime, timedelta

import msgspec

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.transcript import ActKind, Seated, Street, Transcript
from trainer.history.sites.turns import Turns
from trainer.text.cleaning import harmless

NAME = "phh"

_VARIANT = r" *variant *= *['\"]"
_TABLE = re.compile(rf"^ *\[.{{1,80}}\].*\n(?:(?! *\[).*\n){{0,300}}?{_VARIANT}", re.M)
_START = re.compile(rf"{_TABLE.pattern}|^{_VARIANT}", re.M)
_TOURNAMENT = re.compile(r"tourn|champion|main event|event #|wsop|world series|final table", re.I)
_NIGHT = timedelta(hours=6)
"""Hands this long after midnight are of the day before's event."""
_ACTION = re.compile(r"(?:d dh )?p(\d\d?) (f|cc|cbr|sm|[\w?]{4})(?: (\S+))?")
_STREETS = {6: Street.FLOP, 8: Street.TURN, 10: Street.RIVER}


class _Record(msgspec.Struct):
    antes: list[float]
    blinds_or_straddles: list[float]
    starting_stacks: list[float]
    actions: list[str]
    players: list[str] = []
    finishing_stacks: list[float] = []
    winnings: list[float] = []
    ante_trimming_status: bool = False
    currency: str = ""
    currency_symbol: str = ""
    level: int | None = None
    event: str = ""
    hand: int | str = ""
    table: int | str = ""
    seat_count: int | None = None
    year: int = 0
    month: int = 0
    day: int = 0
    time: object = "00:00:00"


def _read(text: str, file_name: str) -> Iterator[common.Entry]:
    # Keys come in any order. Where lone hands are joined, each is taken to begin as the first does.
    opening = common.first(r"^ *(\w+) *=", text)
    start = _TABLE if _TABLE.search(text) else re.compile(rf"^ *{opening} *=", re.M)
    if len(_START.findall(text)) == 1 and start is not _TABLE:
        start = re.compile(r"\A")
    return common.read_blocks(text, start, _read_hand)


def tournament_id(event: str, time: str) -> str:
    """An event's name serves again each day or week."""
    if not time:
        return common.fingerprint(event)
    when = datetime.fromisoformat(time)
    if not time.endswith("00:00:00") and when.year > 1:
        when -= _NIGHT
    return common.fingerprint(f"{event} {when.date()}")


def _record(block: str) -> _Record:
    try:
        fields = tomllib.loads(re.sub(r"(?m)^```.*", "", block))
        if "variant" not in fields:
            fields = next(iter(fields.values()), {})
        is_other = isinstance(fields, dict) and fields.get("variant") != "NT"
        record = None if is_other else msgspec.convert(fields, _Record)
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        raise InputError(f"the PHH is cut off or damaged: {harmless(str(error))}") from error
    if not record:
        raise InputError(common.OTHER_VARIANT)
    count = len(record.starting_stacks)
    lists = (record.antes, record.blinds_or_straddles, record.players, record.finishing_stacks)
    if (
        count < 2
        or not all(lists[:2])
        or any(len(each) not in (0, count) for each in (*lists, record.winnings))
    ):
        raise InputError("the PHH's lists don't each have an entry for every player")
    if any(record.blinds_or_straddles[2:]) or any(each % 1 for each in record.blinds_or_straddles):
        raise InputError(common.CASH_GAME)
    return record


def _is_cash(record: _Record) -> bool:
    """No field says so. Chips that are in a currency do, but some tournaments name one too."""
    if record.level is not None or _TOURNAMENT.search(record.event):
        return False
    named = re.search(r"\bcash\b|\bring game", record.event, re.I)
    return bool(record.currency or record.currency_symbol or named)


def _read_hand(block: str) -> Transcript:
    record = _record(block)
    stacks = record.starting_stacks
    given = record.players or [""] * len(stacks)
    names = [harmless(name) or f"Player {at}" for at, name in enumerate(given, 1)]
    digest = common.fingerprint(repr((stacks, record.actions)))
    small, big = sorted(record.blinds_or_straddles[:2])
    time = common.timestamp(f"{record.year}-{record.month}-{record.day} {record.time}")
    hand = Transcript(
        site=NAME,
        tournament=tournament_id(harmless(record.event), time) if record.event else digest,
        id=harmless(str(record.hand)) or digest,
        time=time,
        blinds=(small or big / 2, big),
        seats=[Seated(at, name, stacks[at]) for at, name in enumerate(names)],
        title=harmless(record.event),
        table=harmless(str(record.table)),
        table_size=record.seat_count,
        contenders=list(names),
        is_cash=_is_cash(record),
        dead_antes=not record.ante_trimming_status,
    )
    turns = Turns(hand)
    # Heads-up the button comes last, as ever, so the posts are listed the other way round.
    posters = names[::-1] if len(names) == 2 else names
    for name, ante in zip(posters, record.antes, strict=True):
        if ante:
            turns.post(name, ActKind.ANTE, ante)
    for name, blind in zip(posters, record.blinds_or_straddles, strict=True):
        if blind:
            is_big = name == posters[1] if small == big else blind == big
            turns.post(name, ActKind.BIG_BLIND if is_big else ActKind.SMALL_BLIND, blind)
    for action in record.actions:
        if said := " ".join(action.partition("#")[0].split()):
            _act(turns, names, said)
    dealt = [each for each in record.actions if re.match(r"d dh p\d+ \w{4}", each)]
    if len(dealt) == 1:
        # Only the one who kept the record saw his own cards as they were dealt.
        hand.hero = next(iter(hand.cards), None)
    ends = zip(names, record.finishing_stacks, strict=False)
    won = [end - turns.behind[name] for name, end in ends] or record.winnings
    hand.collected = [(name, chips) for name, chips in zip(names, won, strict=False) if chips]
    return hand


def _act(turns: Turns, names: list[str], said: str) -> None:
    hand, action = turns.hand, _ACTION.fullmatch(said)
    if said.startswith("d db "):
        hand.board += common.cards(said[5:])
        turns.deal(_STREETS.get(len(hand.board), turns.street))
        return
    is_known = action and (action[2] in ("f", "cc", "cbr", "sm") or said.startswith("d dh"))
    if not action or not is_known or not 1 <= int(action[1]) <= len(names):
        raise InputError(f"hand {hand.id}: the action '{harmless(said[:60])}' can't be read")
    name, verb, rest = names[int(action[1]) - 1], action[2], action[3]
    if verb == "f":
        turns.add(name, ActKind.FOLD)
    elif verb == "cc":
        turns.check_or_call(name)
    elif verb == "cbr":
        turns.add(name, ActKind.RAISE_TO, common.amount(rest or ""))
    elif verb == "sm" and not rest:
        hand.contenders = [each for each in hand.contenders if each != name]
    else:
        hand.show(name, common.cards(rest or verb))


SITE = common.Site(("starting_stacks",), _START, _read)
