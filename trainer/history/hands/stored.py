"""Imported hands and tournament summaries. Storing one that is here already changes nothing."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import fields
from hashlib import blake2b
from typing import NamedTuple, TypeVar

import msgspec

from trainer.history.hands.hand import Hand
from trainer.history.sites.transcript import Summary
from trainer.store import failures
from trainer.store.database import Database

_T = TypeVar("_T")
_HAND_FIELDS = tuple(field.name for field in fields(Hand))
# Rows are told apart by the digest and the length of this exact text, so it must never change.
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_DROP_MISREAD = (
    "DELETE FROM hands WHERE site = ? AND tournament = ? AND hand_id = ? AND digest != ? "
    "AND time = ? AND instr(data, '\"ante\",') = 0"
)


class PackedHand(NamedTuple):
    """A hand as it is stored, in a fifth of the memory."""

    site: str
    tournament: str
    hand_id: str
    digest: str
    """Of who had what before and after. It tells apart two hands that share an id."""
    time: str
    data: str

    @property
    def key(self) -> tuple[str, str, str, str]:
        return self[:4]

    @property
    def order(self) -> tuple[str, int, str]:
        """Oldest first. Some clocks give only minutes, but ids count up."""
        return self.time, len(self.hand_id), self.hand_id


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()


def pack(hand: Hand) -> PackedHand:
    chips = [(seat.name, round(seat.stack * 100), round(seat.end * 100)) for seat in hand.seats]
    data = _encode({name: getattr(hand, name) for name in _HAND_FIELDS})
    digest = _digest(_encode(sorted(chips)))
    return PackedHand(hand.site, hand.tournament, hand.id, digest, hand.time, data)


def unpack(data: str) -> Hand:
    return msgspec.json.decode(data, type=Hand)


def store(database: Database, hands: Sequence[PackedHand], summaries: Iterable[Summary]) -> int:
    """All of them or none. Gives the number of hands that were new."""
    with database.writing() as connection:
        replaced = connection.executemany(_DROP_MISREAD, _maybe_misread(hands)).rowcount
        added = connection.executemany(
            "INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", hands
        ).rowcount
        if added < len(hands):
            # Another copy may say more: the hero's cards, or finishes that had been cut off.
            connection.executemany(
                "UPDATE hands SET time = ?, data = ? WHERE site = ? AND tournament = ? "
                "AND hand_id = ? AND digest = ? AND length(data) < ?",
                ((hand.time, hand.data, *hand.key, len(hand.data)) for hand in hands),
            )
        for summary in summaries:
            data = _encode(vars(summary))
            connection.execute(
                "INSERT INTO summaries VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                (summary.site, summary.tournament, _digest(data), data),
            )
    return added - max(replaced, 0)


def _maybe_misread(hands: Iterable[PackedHand]) -> Iterable[tuple[str, ...]]:
    """The first release dropped the antes of PokerNow hands converted to PokerStars' text."""
    return ((*hand.key, hand.time) for hand in hands if '"ante",' in hand.data)


def tournament_keys(database: Database) -> list[tuple[str, str]]:
    """The site and id of every tournament that has hands or a summary."""
    with database.reading() as connection:
        return connection.execute(
            "SELECT site, tournament FROM tournaments ORDER BY site, tournament"
        ).fetchall()


def read_hands(database: Database, *key: str) -> list[Hand]:
    """Oldest first: those of one site and tournament, or else all."""
    hands = read_records(database, "hands", Hand, *key)
    return sorted(hands, key=lambda hand: (hand.time, len(hand.id), hand.id))


def read_summaries(database: Database, *key: str) -> list[Summary]:
    """Every different one: a tournament may have one from during play, and one from after."""
    return read_records(database, "summaries", Summary, *key)


def read_records(database: Database, table: str, record: type[_T], *key: str) -> list[_T]:
    """`key` is a site and a tournament, a site alone, or nothing for every row."""
    tests = "".join(f" AND {name} = ?" for name in ("site", "tournament")[: len(key)])
    with database.reading() as connection:
        rows = connection.execute(f"SELECT data FROM {table} WHERE 1{tests}", key)
        try:
            return [msgspec.json.decode(data, type=record) for (data,) in rows]
        except (msgspec.DecodeError, TypeError) as error:
            raise failures.damaged(database.path) from error
