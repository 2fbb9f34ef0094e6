"""The database's tables, as the steps that build them.

A released step is never edited: a change is a new step, and the format's version is their count.
A restore merges the tables, so each needs a unique key that means the same in any copy; a column
called `id` is taken to be local to the file.
"""

import sqlite3

APPLICATION_ID = int.from_bytes(b"PshF")

_ANSWER_LOG = (
    """CREATE TABLE answers (
        id INTEGER PRIMARY KEY,
        uid TEXT NOT NULL UNIQUE,
        answered_at TEXT NOT NULL,
        local_date TEXT NOT NULL,
        kind TEXT NOT NULL CHECK (typeof(kind) = 'text'),
        way TEXT NOT NULL,
        source TEXT NOT NULL,
        ref TEXT NOT NULL,
        response TEXT NOT NULL,
        cost_bb REAL NOT NULL CHECK (cost_bb BETWEEN 0 AND 1e100),
        credit REAL NOT NULL CHECK (credit BETWEEN 0 AND 1),
        seconds REAL NOT NULL,
        difficulty REAL NOT NULL CHECK (difficulty BETWEEN 0 AND 4000),
        detail TEXT NOT NULL,
        question TEXT NOT NULL
    )""",
    # It holds all that the totals need, so they never read the questions.
    "CREATE INDEX answers_in_order ON answers (answered_at, id, way, kind, cost_bb, credit)",
    "CREATE INDEX answers_by_day ON answers (local_date, way, cost_bb)",
    "CREATE INDEX answers_by_source ON answers (source, ref)",
    "CREATE TABLE taken_back (uid TEXT NOT NULL PRIMARY KEY, taken_back_at TEXT NOT NULL)",
    # By id, which every index has.
    """CREATE VIEW counted AS SELECT * FROM answers WHERE id NOT IN (
        SELECT id FROM answers WHERE uid IN (SELECT uid FROM taken_back)
    )""",
    """CREATE TRIGGER take_backs_are_never_changed BEFORE UPDATE ON taken_back
        BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END""",
    """CREATE TRIGGER take_backs_are_never_removed BEFORE DELETE ON taken_back
        BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END""",
    """CREATE TRIGGER answers_are_never_changed BEFORE UPDATE ON answers
        BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END""",
    """CREATE TRIGGER answers_are_never_removed BEFORE DELETE ON answers
        BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END""",
)

_SAVED = (
    """CREATE TABLE saved (
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        name TEXT NOT NULL,
        saved_at TEXT NOT NULL,
        data TEXT NOT NULL CHECK (json_type(data) = 'object'),
        PRIMARY KEY (kind, key)
    )""",
)

_REVIEW = (
    """CREATE TABLE corrections (
        site TEXT NOT NULL,
        tournament TEXT NOT NULL,
        data TEXT NOT NULL CHECK (json_type(data) = 'object'),
        PRIMARY KEY (site, tournament)
    )""",
    """CREATE TABLE solved (
        key TEXT NOT NULL PRIMARY KEY,
        gain REAL NOT NULL,
        chip_gain REAL NOT NULL,
        refusal TEXT NOT NULL
    )""",
    """CREATE TABLE played (
        key TEXT NOT NULL PRIMARY KEY,
        site TEXT NOT NULL,
        tournament TEXT NOT NULL,
        time TEXT NOT NULL,
        cost_bb REAL NOT NULL CHECK (cost_bb BETWEEN 0 AND 1e100),
        question TEXT NOT NULL,
        sent_on TEXT
    )""",
    "CREATE INDEX played_in_order ON played (time, key)",
    "CREATE INDEX played_and_sent ON played (sent_on, cost_bb, key) WHERE sent_on IS NOT NULL",
)

_MISTAKE = "way = 'decide' AND credit < 1 AND source <> 'review'"
_LESSONS = (
    # Whatever else should come back for review joins this view, with a key of its own.
    f"""CREATE VIEW lessons AS
        SELECT uid AS key, local_date, cost_bb, question FROM counted WHERE {_MISTAKE}
        UNION ALL
        SELECT key, sent_on, cost_bb, question FROM played WHERE sent_on IS NOT NULL""",
    f"""CREATE INDEX mistakes ON answers (local_date, cost_bb, uid, way, credit, source)
        WHERE {_MISTAKE}""",
    """CREATE INDEX reviews ON answers (source, ref, answered_at, local_date, credit)
        WHERE source = 'review'""",
)

_HISTORIES = (
    """CREATE TABLE hands (
        site TEXT NOT NULL,
        tournament TEXT NOT NULL,
        hand_id TEXT NOT NULL,
        digest TEXT NOT NULL,
        time TEXT NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (site, tournament, hand_id, digest)
    )""",
    """CREATE TABLE summaries (
        site TEXT NOT NULL,
        tournament TEXT NOT NULL,
        digest TEXT NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (site, tournament, digest)
    )""",
)

_IMPORTED = (
    "SELECT site, tournament FROM hands {0} UNION SELECT site, tournament FROM summaries {0}"
)

# What has been worked out from a tournament's hands, so that a list of them all need not read
# every hand. Triggers forget it when a fact changes, whether by import, correction or restore.
_WORKED_OUT = (
    """CREATE TABLE tournaments (
        site TEXT NOT NULL,
        tournament TEXT NOT NULL,
        changes INTEGER NOT NULL DEFAULT 0,
        listing BLOB,
        all_ins BLOB,
        PRIMARY KEY (site, tournament)
    )""",
    f"INSERT INTO tournaments (site, tournament) {_IMPORTED.format('')}",
    *(
        f"""CREATE TRIGGER after_{event}_on_{table} AFTER {event} ON {table} BEGIN
            INSERT INTO tournaments (site, tournament) VALUES ({row}.site, {row}.tournament)
            ON CONFLICT (site, tournament)
            DO UPDATE SET changes = changes + 1, listing = NULL, all_ins = NULL;
        END"""
        for table in ("hands", "summaries", "corrections")
        for event, row in (("insert", "NEW"), ("update", "NEW"), ("delete", "OLD"))
    ),
    "CREATE INDEX played_by_tournament ON played (site, tournament)",
)

_SOLVED_WITH_RAISES = (
    "CREATE TABLE solved_decisions (key TEXT NOT NULL PRIMARY KEY, data TEXT NOT NULL)",
)

_GAMES = (
    """CREATE TABLE games (
        uid TEXT NOT NULL PRIMARY KEY,
        started_at TEXT NOT NULL,
        data TEXT NOT NULL
    )""",
    """CREATE TABLE game_events (
        uid TEXT NOT NULL PRIMARY KEY,
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        played_at TEXT NOT NULL,
        data TEXT NOT NULL
    )""",
    "CREATE INDEX game_events_in_order ON game_events (game, number, played_at)",
)

# Both tables only save the review from solving again, and held an older solver's answers.
_OLD_SOLVES = ("DROP TABLE solved", "DELETE FROM solved_decisions")

CHECKED_WHEN_READ = {"hands", "summaries", "tournaments", "solved_decisions", "game_events"}
"""Tables that grow too large to check at every opening."""
NEVER_MERGED = {"tournaments"}
"""Tables that follow from the others. A backup's rows would not fit the merged facts."""

# Each step is a list of statements, since `executescript` would commit half an upgrade.
MIGRATIONS: list[tuple[str, ...]] = [
    (*_ANSWER_LOG, *_REVIEW, *_LESSONS, *_SAVED, *_HISTORIES),
    (*_WORKED_OUT, *_SOLVED_WITH_RAISES),
    (*_OLD_SOLVES, *_GAMES),
]


def migrate(connection: sqlite3.Connection, steps: list[tuple[str, ...]], version: int) -> None:
    """Take a database of that version through the rest of the steps."""
    for step in steps[version:]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(steps)}")


def columns_in(connection: sqlite3.Connection) -> dict[str, list[str]]:
    """By table."""
    tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    query = "SELECT name FROM pragma_table_info(?)"
    return {row[0]: [name for (name,) in connection.execute(query, row)] for row in tables}


def avoiding_damage(
    connection: sqlite3.Connection, steps: list[tuple[str, ...]]
) -> list[tuple[str, ...]]:
    """The same steps, but reading the hands themselves if their index is damaged.

    That index must not stop an upgrade, and so shut the player out of the drill.
    """
    by_index, by_table = _IMPORTED.format(""), _IMPORTED.format("NOT INDEXED")
    try:
        connection.execute(by_index).fetchall()
    except sqlite3.DatabaseError:
        return [tuple(each.replace(by_index, by_table) for each in step) for step in steps]
    return steps
