"""The tables, and how to tell that a file of them is sound."""

import sqlite3
import zlib
from collections.abc import Callable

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


def _create_tables(sql: sqlite3.Connection) -> None:
    for statement in _FIRST_TABLES.split(";"):  # executescript would commit half-way.
        sql.execute(statement)


def _allow_tablets_own_writes(_sql: sqlite3.Connection) -> None:
    """Tapped tricks and merges need no new table, but format 1's code cannot read them."""


# Migration n takes format n - 1 to format n. A released one is never edited.
MIGRATIONS: list[Callable[[sqlite3.Connection], object]] = [
    _create_tables,
    _allow_tablets_own_writes,
]


def version(sql: sqlite3.Connection) -> int:
    return int(sql.execute("PRAGMA user_version").fetchone()[0])


def migrate(sql: sqlite3.Connection) -> None:
    """Summaries are always made anew, so a change to them needs only a new format number."""
    for migration in MIGRATIONS[version(sql) :]:
        migration(sql)
    packing.rebuild_summaries(sql)
    sql.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def check_pages(sql: sqlite3.Connection) -> None:
    if (verdict := sql.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict)


def check_games(sql: sqlite3.Connection) -> None:
    """SQLite does not notice a changed byte inside a value. A snapshot's own checksum does."""
    for (snapshot,) in sql.execute(f"SELECT snapshot FROM {packing.HEADS}"):
        try:
            zlib.decompress(snapshot)
        except (TypeError, zlib.error) as error:
            raise sqlite3.DatabaseError("a game is unreadable") from error
