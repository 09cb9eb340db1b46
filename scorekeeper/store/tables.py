"""The database's tables and migrations, and the checks that a database is undamaged."""

import secrets
import sqlite3
from collections.abc import Callable
from pathlib import Path

from scorekeeper.store import packing

_FIRST_TABLES = """
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        head TEXT NOT NULL,
        changed REAL NOT NULL,
        binned INTEGER NOT NULL DEFAULT 0,
        watch_key TEXT NOT NULL UNIQUE
    );
    CREATE TABLE revisions (
        number INTEGER PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games,
        id TEXT NOT NULL,
        time REAL NOT NULL,
        action TEXT NOT NULL,
        repeats INTEGER,
        undo_to INTEGER,
        redo_to INTEGER,
        snapshot BLOB NOT NULL,
        UNIQUE (game, id)
    );
    CREATE TABLE summaries (
        game INTEGER PRIMARY KEY REFERENCES games,
        date TEXT,
        finished INTEGER NOT NULL,
        fingerprint TEXT NOT NULL,
        words TEXT NOT NULL,
        summary TEXT NOT NULL
    );
    CREATE INDEX summaries_in_order ON summaries (finished, date);
    CREATE INDEX summaries_by_fingerprint ON summaries (fingerprint);
    CREATE TABLE spellings (key TEXT PRIMARY KEY, spelling TEXT NOT NULL, name TEXT NOT NULL)
"""
_SECOND_FORMAT = """
    ALTER TABLE games ADD loaded INTEGER NOT NULL DEFAULT 0;
    UPDATE games SET loaded = 1 WHERE EXISTS (
        SELECT 1 FROM revisions WHERE game = games.number AND revisions.id = games.id
        AND action LIKE '%"load"%'
    );
    UPDATE games SET changed = 0 WHERE loaded AND head = id;
    ALTER TABLE summaries RENAME fingerprint TO opening;
    ALTER TABLE summaries ADD ending TEXT NOT NULL DEFAULT '';
    ALTER TABLE summaries ADD group_key TEXT NOT NULL DEFAULT '';
    CREATE INDEX summaries_by_ending ON summaries (ending);
    CREATE INDEX summaries_by_group ON summaries (group_key);
    CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL)
"""

_THIRD_FORMAT = """
    CREATE TABLE unmerged (
        revision INTEGER PRIMARY KEY REFERENCES revisions,
        parent INTEGER REFERENCES revisions
    )
"""

_FOURTH_FORMAT = """
    CREATE TABLE aliases (alias TEXT PRIMARY KEY, game INTEGER NOT NULL UNIQUE REFERENCES games)
"""

_FIFTH_FORMAT = """
    CREATE TABLE leagues (key TEXT PRIMARY KEY, league TEXT NOT NULL, opened_at_game INTEGER);
    DROP INDEX summaries_by_group;
    CREATE INDEX summaries_by_group ON summaries (group_key, date);
    CREATE INDEX summaries_by_date ON summaries (date)
"""

_SIXTH_FORMAT = """
    CREATE TABLE new_summaries (
        game INTEGER PRIMARY KEY REFERENCES games,
        date TEXT,
        finished INTEGER NOT NULL,
        words TEXT NOT NULL,
        group_key TEXT NOT NULL,
        summary TEXT NOT NULL
    );
    INSERT INTO new_summaries SELECT game, date, finished, words, group_key, summary FROM summaries;
    DROP TABLE summaries;
    ALTER TABLE new_summaries RENAME TO summaries;
    CREATE INDEX summaries_in_order ON summaries (finished, date);
    CREATE INDEX summaries_by_group ON summaries (group_key, date);
    CREATE INDEX summaries_by_date ON summaries (date);
    CREATE TABLE fingerprints (
        game INTEGER NOT NULL REFERENCES games,
        fingerprint TEXT NOT NULL,
        PRIMARY KEY (game, fingerprint)
    ) WITHOUT ROWID;
    CREATE INDEX games_by_fingerprint ON fingerprints (fingerprint)
"""

_WITHOUT_HEAD = """
    SELECT games.id FROM games LEFT JOIN revisions ON game = games.number AND revisions.id = head
    WHERE revisions.id IS NULL
"""
_SNAPSHOTS = "SELECT games.id, snapshot FROM revisions JOIN games ON games.number = game"


# Migration n takes format n - 1 to format n. A released migration is never edited.
# One that must rewrite games is a function.
MIGRATIONS: list[str | Callable[[sqlite3.Connection], None]] = [
    _FIRST_TABLES,
    _SECOND_FORMAT,
    _THIRD_FORMAT,
    _FOURTH_FORMAT,
    _FIFTH_FORMAT,
    _SIXTH_FORMAT,
]


def version(sql: sqlite3.Connection) -> int:
    """The database's format, which is the number of migrations that it has been through."""
    (user_version,) = sql.execute("PRAGMA user_version").fetchone()
    return int(user_version)


def migrate(sql: sqlite3.Connection) -> None:
    """The summaries are always rebuilt, so a change to them needs only a new format number."""
    for migration in MIGRATIONS[version(sql) :]:
        if callable(migration):
            migration(sql)
        else:
            for statement in migration.split(";"):  # `executescript` would commit.
                sql.execute(statement)
    packing.rebuild_summaries(sql)
    sql.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def read_only(path: Path) -> sqlite3.Connection:
    options = "mode=ro"
    if not Path(f"{path}-wal").exists():
        # Without its log, Apple's SQLite opens a WAL database read-only only if it is immutable.
        options += "&immutable=1"
    sql = sqlite3.connect(f"{path.absolute().as_uri()}?{options}", uri=True)
    sql.text_factory = lenient_text
    return sql


def lenient_text(data: bytes) -> str:
    """For a connection's `text_factory`. Otherwise one damaged letter fails the whole query."""
    return data.decode(errors="replace")


def check_pages(sql: sqlite3.Connection, check: str = "quick_check") -> None:
    """Run one of SQLite's own checks, which stops at the first error."""
    (verdict,) = sql.execute(f"PRAGMA {check}(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)


def damaged_games(sql: sqlite3.Connection) -> set[str]:
    """The ids of the games that have an unreadable revision, or lack their latest."""
    damaged = {game_id for (game_id,) in sql.execute(_WITHOUT_HEAD)}
    for game_id, snapshot in sql.execute(_SNAPSHOTS):
        if not packing.is_readable(snapshot):
            damaged.add(game_id)
    return damaged


def check_games(sql: sqlite3.Connection) -> None:
    if damaged_games(sql):
        raise packing.DamagedGame("a game is unreadable")


def renew_restore_token(sql: sqlite3.Connection) -> None:
    """Change the token that tells a tablet that the server may have lost some of its revisions."""
    sql.execute("REPLACE INTO notes VALUES ('restored', ?)", [secrets.token_hex(4)])
