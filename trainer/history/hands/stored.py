"""Imported hands and summaries, and their order. Storing one a second time changes nothing."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import fields
from itertools import pairwise
from typing import NamedTuple, TypeVar

import msgspec

from trainer.history.hands.hand import Hand
from trainer.history.sites.common import fingerprint
from trainer.history.sites.transcript import Summary
from trainer.store import failures
from trainer.store.database import Database

_T = TypeVar("_T")
_HAND_FIELDS = tuple(field.name for field in fields(Hand) if field.name != "flags")
# Rows are told apart by the digest of this exact text, so it must never change.
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_DIGEST_SIZE = 8
_WITH_ITS_ID = "FROM hands WHERE (site, tournament, hand_id) = (?, ?, ?)"
_HEROES = """SELECT json_extract(data, '$.hero') FROM (
    SELECT data FROM {} WHERE site = ? AND NOT instr(data, '"hero":null') LIMIT 200)"""
_FORGET_UNNAMED = """UPDATE tournaments SET listing = NULL, all_ins = NULL
    WHERE site = ?1 AND tournament IN (
        SELECT tournament FROM summaries s WHERE site = ?1 AND instr(data, '"hero":null')
        AND NOT EXISTS (SELECT 1 FROM hands WHERE (site, tournament) = (s.site, s.tournament)))"""


class PackedHand(NamedTuple):
    """A hand as it is stored, in a fifth of the memory."""

    site: str
    tournament: str
    id: str
    digest: str
    """Of who had what before and after. It tells apart two hands that share an id."""
    time: str
    data: str

    @property
    def key(self) -> tuple[str, str, str, str]:
        return self[:4]


_H = TypeVar("_H", Hand, PackedHand)


def pack(hand: Hand) -> PackedHand:
    chips = [(seat.name, round(seat.stack * 100), round(seat.end * 100)) for seat in hand.seats]
    flags = {"flags": hand.flags} if hand.flags else {}
    data = _encode({name: getattr(hand, name) for name in _HAND_FIELDS} | flags)
    digest = fingerprint(_encode(sorted(chips)), _DIGEST_SIZE)
    return PackedHand(hand.site, hand.tournament, hand.id, digest, hand.time, data)


def unpack(data: str) -> Hand:
    return msgspec.json.decode(data, type=Hand)


def store(database: Database, hands: Sequence[PackedHand], summaries: Sequence[Summary]) -> int:
    """All of them or none. Gives the number of hands that were new."""
    with database.writing() as connection:
        added = add_hands(connection, hands)
        for summary in summaries:
            data = _encode(vars(summary))
            connection.execute(
                "INSERT INTO summaries VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                (summary.site, summary.tournament, fingerprint(data, _DIGEST_SIZE), data),
            )
        # A summary that names no hero is read with the help of the site's other tournaments.
        sites = {each.site for each in hands} | {each.site for each in summaries}
        connection.executemany(_FORGET_UNNAMED, zip(sites))
    return added


def add_hands(connection: sqlite3.Connection, hands: Iterable[PackedHand]) -> int:
    """A hand that is read again replaces its stored copy, unless that one says more."""
    added = 0
    for hand in hands:
        stored = dict(connection.execute(f"SELECT digest, data {_WITH_ITS_ID}", hand[:3]))
        same = stored.get(hand.digest)
        if same and (same == hand.data or fullness(same) > fullness(hand.data)):
            continue
        copies = [
            (*hand[:3], digest)
            for digest, old in stored.items()
            if digest == hand.digest or _is_misread(unpack(old), unpack(hand.data))
        ]
        connection.executemany(f"DELETE {_WITH_ITS_ID} AND digest = ?", copies)
        connection.execute("INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?)", hand)
        added += not copies
    return added


def forget(database: Database, keys: Iterable[tuple[str, str, str]]) -> None:
    with database.writing() as connection:
        connection.executemany(f"DELETE {_WITH_ITS_ID}", keys)


def fullness(data: str) -> tuple[int, int]:
    """One copy of a hand may have the hero's cards, or finishes that another has cut off."""
    hand = unpack(data)
    finishes = (fact is not None for finish in hand.finishes for fact in finish)
    facts = (hand.hero, hand.time, hand.title, hand.buy_in, hand.table_size, *hand.board)
    cards = (seat.cards for seat in hand.seats)
    return sum(map(bool, (*facts, *finishes, *cards))), len(hand.title + hand.table)


def _is_misread(old: Hand, new: Hand) -> bool:
    """Earlier releases dropped some antes, or gave them to the wrong player."""
    same_start = [seat[:2] for seat in old.seats] == [seat[:2] for seat in new.seats]
    return old.time == new.time and new.ante > 0 and (same_start or not old.ante)


def known_heroes(database: Database, site: str) -> set[str]:
    """The names that the player has gone by there."""
    query = " UNION ".join(map(_HEROES.format, ("hands", "summaries")))
    return {name for (name,) in database.rows(query, site, site)}


def tournament_keys(database: Database) -> list[tuple[str, str]]:
    """The site and id of every tournament that has hands or a summary."""
    return database.rows("SELECT site, tournament FROM tournaments ORDER BY site, tournament")


def read_hands(database: Database, *key: str) -> list[Hand]:
    """Oldest first: those of one site and tournament, or else all."""
    return oldest_first(read_records(database, "hands", Hand, *key))


def read_summaries(database: Database, *key: str) -> list[Summary]:
    """Every different one, and first those that today's readers made, which have flags.

    A tournament may have one from during play, and one from after.
    """
    return read_records(database, "summaries", Summary, *key, order="instr(data, '\"flags\":') = 0")


def read_records(
    database: Database, table: str, record: type[_T], *key: str, order: str = ""
) -> list[_T]:
    """`key` is a site and a tournament, a site alone, or nothing for every row."""
    tests = "".join(f" AND {name} = ?" for name in ("site", "tournament")[: len(key)])
    tests += order and f" ORDER BY {order}"
    rows = database.rows(f"SELECT data FROM {table} WHERE 1{tests}", *key)
    try:
        return [msgspec.json.decode(data, type=record) for (data,) in rows]
    except (msgspec.DecodeError, TypeError) as error:
        raise failures.damaged(database.path) from error


def oldest_first(hands: Iterable[_H]) -> list[_H]:
    """By the clock, unless a tournament's play follows on better in the order of its ids.

    Clocks go back, and players change their time zone.
    """
    # Some clocks give only minutes, but ids count up.
    ordered = sorted(hands, key=lambda hand: (hand.time, len(hand.id), hand.id))
    places = defaultdict(list)
    for place, hand in enumerate(ordered):
        places[hand.site, hand.tournament].append(place)
    for own in places.values():
        by_time = [ordered[place] for place in own]
        by_id = sorted(by_time, key=lambda hand: (len(hand.id), hand.id))
        if by_id != by_time and _breaks(by_id) < _breaks(by_time):
            for place, hand in zip(own, by_id, strict=True):
                ordered[place] = hand
    return ordered


def _breaks(hands: Sequence[Hand | PackedHand]) -> int:
    """How often the blinds fall, or the hero's stack is not what the hand before left him."""
    count, whole = 0, (hand if isinstance(hand, Hand) else unpack(hand.data) for hand in hands)
    for before, after in pairwise(whole):
        count += after.blinds[1] < before.blinds[1]
        if before.hero_seat is not None and after.hero_seat is not None:
            left = before.seats[before.hero_seat].end
            count += (left != after.seats[after.hero_seat].stack) + (not left)
    return count
