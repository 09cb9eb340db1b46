"""Warnings and reminders about how safe the stored games are."""

import sqlite3
import time
from contextlib import suppress

from scorekeeper.refusal import Remark
from scorekeeper.store import backups
from scorekeeper.store.database import Database

_DOWNLOAD_DUE_AFTER = 60 * 24 * 3600  # Seconds that a change may go without a downloaded backup.


def alarms(db: Database) -> list[Remark]:
    remarks = []
    if _note(db, "missing"):
        remarks.append(Remark("was_missing", command=backups.restore_command(db.path.parent)))
    if db.backup_fault:
        remarks.append(Remark("no_backup", reason=db.backup_fault))
    return remarks


def start_afresh(db: Database) -> None:
    """Stop warning that the database was missing, now that the user knows."""
    with db.transaction() as sql:
        sql.execute("DELETE FROM notes WHERE name = 'missing'")


def restore_token(db: Database) -> str:
    """A token that changes whenever a backup is restored."""
    return _note(db, "restored")


def note_download(db: Database) -> None:
    """Note the latest revision as downloaded. A full disk must not stop the download itself."""
    with suppress(sqlite3.Error), db.transaction() as sql:
        sql.execute(
            "REPLACE INTO notes SELECT 'downloaded', coalesce(max(number), 0) FROM revisions"
        )


def download_is_due(db: Database) -> bool:
    query = "SELECT time FROM revisions WHERE number > ? ORDER BY number LIMIT 1"
    last_downloaded = int(_note(db, "downloaded") or 0)
    first_change_since = db.sql.execute(query, [last_downloaded]).fetchone()
    if first_change_since is None:
        return False
    return bool(first_change_since["time"] < time.time() - _DOWNLOAD_DUE_AFTER)


def _note(db: Database, name: str) -> str:
    row = db.sql.execute("SELECT value FROM notes WHERE name = ?", [name]).fetchone()
    return str(row["value"]) if row else ""
