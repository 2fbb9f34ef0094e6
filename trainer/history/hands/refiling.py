"""Moves what earlier releases filed under the wrong tournament, with the player's corrections."""

import sqlite3
from contextlib import suppress
from dataclasses import replace

from trainer.errors import StoreError
from trainer.history.hands.hand import Hand
from trainer.history.hands.stored import add_hands, pack, read_hands, unpack
from trainer.history.sites import common, phh, pokerstars
from trainer.store.database import Database

_FIRST_HANDS = """SELECT (SELECT data FROM hands WHERE (site, tournament) = (t.site, t.tournament))
    FROM tournaments t WHERE site = 'phh' OR (site = 'pokerstars' AND length(tournament) < 6)"""
# Every `.ots` was WPN's. Another site's is known by its hands' hero, or by being read again.
_STRAY_SUMMARIES = """SELECT s.tournament, t.site
    FROM summaries s JOIN tournaments t USING (tournament)
    WHERE s.site = 'wpn' AND t.site != 'wpn' AND NOT instr(s.data, '"flags":')
    AND NOT EXISTS (SELECT 1 FROM hands WHERE (site, tournament) = (s.site, s.tournament))
    AND (EXISTS (
        SELECT 1 FROM hands WHERE (site, tournament) = (t.site, t.tournament)
        AND instr(s.data, json_quote(json_extract(data, '$.hero')) || ',')
        AND coalesce(abs(julianday(time) - julianday(json_extract(s.data, '$.time'))), 0) < 2
    ) OR EXISTS (
        SELECT 1 FROM summaries WHERE (site, tournament) = (t.site, t.tournament)
        AND json_extract(data, '$.time') = json_extract(s.data, '$.time')
    ))"""
_Key = tuple[str, str]


def refile(database: Database) -> None:
    """It is quick where there is nothing to do. A restored backup may bring such rows back."""
    # A database that is read-only or damaged is left as it is.
    with suppress(StoreError, ValueError):
        for first in [unpack(data) for (data,) in database.rows(_FIRST_HANDS) if data]:
            if _as_read_today(first) != first:
                _move_hands(database, (first.site, first.tournament))
        for number, site in database.rows(_STRAY_SUMMARIES):
            with database.writing() as connection:
                connection.execute(
                    "UPDATE OR REPLACE summaries "
                    "SET site = ?1, data = json_set(data, '$.site', ?1) "
                    "WHERE site = 'wpn' AND tournament = ?2 AND NOT instr(data, '\"flags\":')",
                    (site, number),
                )
                _move_corrections(connection, ("wpn", number), (site, number))


def _as_read_today(hand: Hand) -> Hand:
    if hand.site == phh.NAME and hand.tournament == common.fingerprint(hand.title):
        return replace(hand, tournament=phh.tournament_id(hand.title, hand.time))
    # A Chico id was cut at its hyphen, and the rest of it began the title.
    rest, comma, title = hand.title.partition(", ")
    if hand.site == pokerstars.NAME and comma and rest.replace("-", "").isalnum():
        number, price = f"{hand.tournament}-{rest}", pokerstars.read_price(title)
        return replace(hand, site=pokerstars.CHICO, tournament=number, title=title, buy_in=price)
    return hand


def _move_hands(database: Database, old: _Key) -> None:
    hands = [_as_read_today(hand) for hand in read_hands(database, *old)]
    with database.writing() as connection:
        connection.execute("DELETE FROM hands WHERE (site, tournament) = (?, ?)", old)
        add_hands(connection, map(pack, hands))
        connection.executemany(
            "UPDATE OR IGNORE played SET site = ?3, tournament = ?4, "
            "key = replace(key, ?1 || '/' || ?2 || '/', ?3 || '/' || ?4 || '/') "
            "WHERE (site, tournament, time) = (?1, ?2, ?5) AND instr(key, '/' || ?6 || '/')",
            [(*old, hand.site, hand.tournament, hand.time, hand.id) for hand in hands],
        )
        # Of tournaments that were taken for one, it was the last whose result was shown.
        _move_corrections(connection, old, (hands[-1].site, hands[-1].tournament))


def _move_corrections(connection: sqlite3.Connection, old: _Key, new: _Key) -> None:
    """Where both have some, the new tournament's own come first."""
    connection.execute(
        "INSERT INTO corrections SELECT ?, ?, data FROM corrections "
        "WHERE (site, tournament) = (?, ?) ON CONFLICT (site, tournament) "
        "DO UPDATE SET data = json_patch(excluded.data, json_patch('{}', data))",
        (*new, *old),
    )
    connection.execute("DELETE FROM corrections WHERE (site, tournament) = (?, ?)", old)
