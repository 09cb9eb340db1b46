"""The automatic copies of the database."""

import datetime
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from scorekeeper.store import tables

KEPT = 5


def listed(folder: Path) -> list[Path]:
    """Oldest first. They are numbered, since a Raspberry Pi's clock can start in the past."""
    return sorted(folder.glob(f"games-{'[0-9]' * 5}-*.sqlite"))


def make(sql: sqlite3.Connection, folder: Path) -> None:
    """Only a whole and sound copy gets a backup's name, and pushes the oldest out."""
    folder.mkdir(exist_ok=True)
    for scratch_left in folder.glob("draft-*"):  # By a process that was killed.
        if scratch_left.stat().st_mtime < time.time() - 3600:
            shutil.rmtree(scratch_left, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix="draft-", dir=folder) as scratch:
        draft = Path(scratch, "games.sqlite")
        with closing(sqlite3.connect(draft)) as copy:
            sql.backup(copy)
            tables.check_pages(copy)
            tables.check_games(copy)
        number = 1 + max((int(path.name.split("-")[1]) for path in listed(folder)), default=0)
        draft.replace(folder / f"games-{number:05}-{datetime.date.today()}.sqlite")
    for old in listed(folder)[:-KEPT]:
        old.unlink(missing_ok=True)
