"""The database file: connections, transactions, migrations and backups."""

import datetime
import logging
import sqlite3
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from scorekeeper.refusal import Refusal

BACKUPS_KEPT = 5

# Migration n takes format n - 1 to format n. A released one is never edited.
MIGRATIONS = [
    """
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
    """,
]

log = logging.getLogger(__name__)


class Database:
    def __init__(self, folder: Path) -> None:
        """Open or create it. One that is damaged or too new is refused, and left as it is."""
        self.path = folder / "games.sqlite"
        self._backups = folder / "backups"
        self._threads = threading.local()
        self._writing = threading.RLock()  # Waiting here is quicker than in SQLite, which sleeps.
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._migrate(self._checked_version())
        except (OSError, sqlite3.Error) as error:
            raise self.refusal(error) from error

    @property
    def sql(self) -> sqlite3.Connection:
        """This thread's connection."""
        if not hasattr(self._threads, "sql"):
            sql = sqlite3.connect(self.path, timeout=10, isolation_level=None)
            sql.row_factory = sqlite3.Row
            sql.execute("PRAGMA synchronous = FULL")
            sql.execute("PRAGMA fullfsync = ON")  # Or macOS leaves it in the drive's cache.
            self._threads.sql = sql
        connection: sqlite3.Connection = self._threads.sql
        return connection

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on disk when it ends. One inside another is part of the outer."""
        sql = self.sql
        if sql.in_transaction:
            yield sql
            return
        with self._writing, sql:
            sql.execute("BEGIN IMMEDIATE")
            yield sql

    def refusal(self, error: Exception) -> Refusal:
        """What to tell the user about an error from the disk or from SQLite."""
        if type(error) is sqlite3.DatabaseError:  # Its subclasses are about other things.
            return self._damaged()
        reason = getattr(error, "strerror", None) or error
        return Refusal("cannot_save", folder=self.path.parent, reason=reason)

    def back_up(self) -> None:
        """Copy the database to the backups folder, and drop the oldest copies."""
        self._backups.mkdir(exist_ok=True)
        now = datetime.datetime.now(datetime.UTC)
        with tempfile.TemporaryDirectory(dir=self._backups) as scratch:
            draft = Path(scratch, "draft")
            with closing(sqlite3.connect(draft)) as copy:
                self.sql.backup(copy)
                _check(copy)
            draft.replace(self._backups / f"games-{now:%Y%m%d-%H%M%S}.sqlite")
        for old in self._backup_files()[:-BACKUPS_KEPT]:
            old.unlink(missing_ok=True)

    def back_up_soon(self) -> threading.Thread:
        """Back up without holding anybody up. A failure is logged, and play goes on."""

        def attempt() -> None:
            try:
                if self.sql.execute("SELECT 1 FROM games").fetchone():
                    self.back_up()
            except (OSError, sqlite3.Error) as error:
                log.warning("No backup could be made in %s: %s", self._backups, error)

        thread = threading.Thread(target=attempt, name="backup")
        thread.start()
        return thread

    def _backup_files(self) -> list[Path]:
        return sorted(self._backups.glob("games-*.sqlite"))

    def _damaged(self) -> Refusal:
        if backups := self._backup_files():
            return Refusal("damaged", path=self.path, backup=backups[-1])
        return Refusal("damaged_no_backup", path=self.path)

    def _checked_version(self) -> int:
        if not self.path.exists():
            return 0
        # Read-only, so that not even a checkpoint touches a file that turns out to be damaged.
        with closing(sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True)) as sql:
            version = _version(sql)
            if version > len(MIGRATIONS):
                raise Refusal("newer_database", path=self.path)
            _check(sql)
            foreign = sql.execute("SELECT 1 FROM sqlite_master").fetchone()
        if version == 0 and (foreign or self._backup_files()):  # SQLite calls an emptied file new.
            raise self._damaged()
        return version

    def _migrate(self, version: int) -> None:
        if version == len(MIGRATIONS):
            return
        if version:
            self.back_up()
        self.sql.execute("PRAGMA journal_mode = WAL")
        with self.transaction() as sql:
            for migration in MIGRATIONS[_version(sql) :]:  # Another process may have been first.
                for statement in migration.split(";"):  # executescript would commit half-way.
                    sql.execute(statement)
            sql.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _version(sql: sqlite3.Connection) -> int:
    return int(sql.execute("PRAGMA user_version").fetchone()[0])


def _check(sql: sqlite3.Connection) -> None:
    if (verdict := sql.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict)
