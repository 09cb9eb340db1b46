"""Warnings and reminders about how safe the stored games are."""

import sqlite3
import time
from contextlib import suppress

from scorekeeper.game.refusal import Remark
from scorekeeper.store import backups, packing
from scorekeeper.store.database import Database

_DOWNLOAD_DUE_AFTER = 60 * 24 * 3600  # Seconds that a change may go without a downloaded backup.
_ABOUT_A_GAME = "name GLOB 'game_* *'"  # As `mending` names its notes.


def alarms(db: Database) -> list[Remark]:
    """The warnings to show. A warning with a `note` stays until the user dismisses that note."""
    remarks = []
    if _note(db, "missing"):
        command = backups.restore_command(db.path.parent)
        remarks.append(Remark("was_missing", command=command, note="missing"))
    if db.backup_fault:
        remarks.append(Remark("no_backup", reason=db.backup_fault))
    for name, label in db.sql.execute(f"SELECT name, value FROM notes WHERE {_ABOUT_A_GAME}"):
        outcome, _, _game_id = name.partition(" ")
        remarks.append(Remark(outcome, name=label, note=name))
    for game_id in sorted(db.unreadable_games):
        remarks.append(Remark("game_left_out", name=packing.game_label(db.sql, game_id)))
    return remarks


def dismiss(db: Database, note: str) -> None:
    with db.transaction() as sql:
        delete = f"DELETE FROM notes WHERE name = ? AND (name = 'missing' OR {_ABOUT_A_GAME})"
        sql.execute(delete, [note])


def restore_token(db: Database) -> str:
    """A token that changes whenever a backup is restored, or a damaged game is set back."""
    return _note(db, "restored")


def note_download(db: Database) -> None:
    """Note the latest revision as downloaded. A full disk must not stop the download itself."""
    if db.unreadable_games:
        return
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
