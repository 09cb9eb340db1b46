"""The list of games: their summaries, the bin and the watch links."""

import secrets
import sqlite3
import time
from collections.abc import Sequence

from scorekeeper.game import name_key
from scorekeeper.history.summary import Summary, fingerprint
from scorekeeper.refusal import Refusal
from scorekeeper.store.database import Database
from scorekeeper.store.packing import SUMMARY

_GAMES = "FROM summaries JOIN games ON games.number = summaries.game"
_NEWEST_FIRST = "ORDER BY date DESC, summaries.game DESC"


def new_key() -> str:
    return secrets.token_urlsafe(12)


def add(sql: sqlite3.Connection, id: str, head: str) -> bool:
    """List a game. False if it is listed already."""
    insert = "INSERT OR IGNORE INTO games (id, head, changed, watch_key) VALUES (?, ?, 0, ?)"
    return sql.execute(insert, (id, head, new_key())).rowcount == 1


def head_id(db: Database, id: str) -> str | None:
    """All that a poll with nothing new needs."""
    row = db.sql.execute("SELECT head FROM games WHERE id = ? AND NOT binned", (id,)).fetchone()
    return row[0] if row else None


def is_over(db: Database, id: str) -> bool:
    query = f"SELECT 1 {_GAMES} WHERE id = ? AND (finished OR binned)"
    return bool(db.sql.execute(query, (id,)).fetchone())


def ids(db: Database) -> list[str]:
    """Oldest first."""
    rows = db.sql.execute("SELECT id FROM games WHERE NOT binned ORDER BY number")
    return [row[0] for row in rows]


def in_progress(db: Database, limit: int) -> list[Summary]:
    return _summaries(db, "finished = 0 AND NOT binned ORDER BY changed DESC LIMIT ?", limit)


def finished(db: Database, limit: int) -> list[Summary]:
    return _summaries(db, f"finished = 1 AND NOT binned {_NEWEST_FIRST} LIMIT ?", limit)


def latest(db: Database, limit: int) -> list[Summary]:
    """The games that were added last."""
    return _summaries(db, "NOT binned ORDER BY summaries.game DESC LIMIT ?", limit)


def of_year(db: Database, year: int | None) -> list[Summary]:
    """Without a year, of all time."""
    if year is None:
        return _summaries(db, f"NOT binned {_NEWEST_FIRST}")
    return _summaries(db, f"NOT binned AND date LIKE ? {_NEWEST_FIRST}", f"{year}-%")


def years(db: Database) -> list[int]:
    query = f"SELECT DISTINCT substr(date, 1, 4) {_GAMES} WHERE NOT binned AND date IS NOT NULL"
    return sorted((int(row[0]) for row in db.sql.execute(query)), reverse=True)


def search(db: Database, texts: Sequence[str], limit: int, skip: int) -> list[Summary]:
    """The games that have any of the texts in their title or among their names."""
    found = " OR ".join(["instr(words, ?)"] * len(texts))
    where = f"NOT binned AND ({found}) {_NEWEST_FIRST} LIMIT ? OFFSET ?"
    return _summaries(db, where, *map(name_key, texts), limit, skip)


def played_alike(db: Database, summary: Summary) -> list[Summary]:
    return _summaries(db, "fingerprint = ? ORDER BY binned", fingerprint(summary))


def binned(db: Database, limit: int = -1) -> list[Summary]:
    return _summaries(db, "binned ORDER BY changed DESC LIMIT ?", limit)


def set_binned(db: Database, id: str, binned: bool) -> None:
    with db.transaction() as sql:
        if not sql.execute("UPDATE games SET binned = ? WHERE id = ?", (binned, id)).rowcount:
            raise Refusal("no_such_game")


def is_being_played(db: Database, within: float) -> bool:
    """Whether an unfinished game has had an entry in the last so many seconds."""
    query = f"SELECT 1 {_GAMES} WHERE finished = 0 AND NOT binned AND changed > ?"
    return bool(db.sql.execute(query, (time.time() - within,)).fetchone())


def watch_key(db: Database, id: str) -> str:
    return str(db.sql.execute("SELECT watch_key FROM games WHERE id = ?", (id,)).fetchone()[0])


def withdraw_watch_key(db: Database, id: str) -> None:
    with db.transaction() as sql:
        sql.execute("UPDATE games SET watch_key = ? WHERE id = ?", (new_key(), id))


def watched(db: Database, key: str) -> tuple[str, str]:
    """The game that a watch key opens, and its head."""
    query = "SELECT id, head FROM games WHERE watch_key = ? AND NOT binned"
    if not (row := db.sql.execute(query, (key,)).fetchone()):
        raise Refusal("no_such_link")
    return row["id"], row["head"]


def _summaries(db: Database, where: str, *values: object) -> list[Summary]:
    rows = db.sql.execute(f"SELECT summary {_GAMES} WHERE {where}", values).fetchall()
    try:
        return [SUMMARY.validate_json(row[0]) for row in rows]
    except ValueError as error:
        raise sqlite3.DatabaseError("a summary is unreadable") from error
