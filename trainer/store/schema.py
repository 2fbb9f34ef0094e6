"""The database's tables, as the steps that build them.

A released step is never edited: a change is a new step, and the format's version is their count.
"""

APPLICATION_ID = int.from_bytes(b"PshF")

_ANSWER_LOG = (
    """CREATE TABLE answers (
        id INTEGER PRIMARY KEY,
        uid TEXT NOT NULL UNIQUE,
        answered_at TEXT NOT NULL,
        local_date TEXT NOT NULL,
        kind TEXT NOT NULL CHECK (typeof(kind) = 'text'),
        choice TEXT NOT NULL,
        cost REAL NOT NULL,
        cost_bb REAL NOT NULL CHECK (cost_bb BETWEEN 0 AND 1e100),
        seconds REAL NOT NULL,
        question TEXT NOT NULL
    )""",
    """CREATE TRIGGER answers_are_never_changed BEFORE UPDATE ON answers
        BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END""",
    """CREATE TRIGGER answers_are_never_removed BEFORE DELETE ON answers
        BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END""",
)

# Each step is a list of statements, since `executescript` would commit half an upgrade.
MIGRATIONS: list[tuple[str, ...]] = [_ANSWER_LOG]
