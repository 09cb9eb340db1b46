"""What there is to tell about the safety of the games."""

import sqlite3
import time
from contextlib import suppress

from scorekeeper.refusal import Remark
from scorekeeper.store import backups
from scorekeeper.store.database import Database

LONG = 60 * 24 * 3600  # Seconds that a change may go without a downloaded backup.


def alarms(db: Database) -> list[Remark]:
    command = backups.restore_command(db.path.parent)
    found = [Remark("was_missing", command=command)] if _note(db, "missing") else []
    return found + ([Remark("no_backup", reason=db.backup_fault)] if db.backup_fault else [])


def start_afresh(db: Database) -> None:
    """The user knows that the database was missing."""
    with db.transaction() as sql:
        sql.execute("DELETE FROM notes WHERE name = 'missing'")


def restored(db: Database) -> str:
    """Changes whenever a copy is put back."""
    return _note(db, "restored")


def note_download(db: Database) -> None:
    """A full disk does not stop a download."""
    with suppress(sqlite3.Error), db.transaction() as sql:
        sql.execute(
            "REPLACE INTO notes SELECT 'downloaded', coalesce(max(number), 0) FROM revisions"
        )


def download_is_due(db: Database) -> bool:
    query = "SELECT time FROM revisions WHERE number > ? ORDER BY number LIMIT 1"
    oldest = db.sql.execute(query, [int(_note(db, "downloaded") or 0)]).fetchone()
    return bool(oldest and oldest[0] < time.time() - LONG)


def _note(db: Database, name: str) -> str:
    row = db.sql.execute("SELECT value FROM notes WHERE name = ?", [name]).fetchone()
    return str(row[0]) if row else ""
