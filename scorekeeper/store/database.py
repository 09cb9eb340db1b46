"""The database file: opening it, connections, transactions, and what to say when it fails."""

import errno
import logging
import sqlite3
import stat
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from scorekeeper.game.refusal import Refusal
from scorekeeper.store import backups, mending, packing, tables
from scorekeeper.store.packing import DamagedGame

log = logging.getLogger(__name__)

_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EIO)
_SQLITE_DISK_ERRORS = ("FULL", "IOERR", "READONLY", "CANTOPEN", "PERM", "BUSY")


def is_storage_fault(error: Exception) -> bool:
    """Whether the disk or the file is at fault, and not the code."""
    if isinstance(error, OSError):
        return error.errno in _DISK_ERRORS
    name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
    return (
        isinstance(error, DamagedGame) or _is_damage(error) or name.startswith(_SQLITE_DISK_ERRORS)
    )


def _is_damage(error: Exception) -> bool:
    """Whether the error means that the database as a whole is damaged."""
    return type(error) is sqlite3.DatabaseError  # Its subclasses are about other things.


class Database:
    """Each thread reads on a connection of its own. They share the one that writes."""

    def __init__(self, folder: Path) -> None:
        """Open or create the database. A damaged or too new file is refused, and left as it is."""
        self.path = folder / "games.sqlite"
        self.backups = folder / "backups"
        self.backup_fault: Exception | None = None  # From the last attempt.
        self.unreadable_games: set[str] = set()  # The ids of the games that a download left out.
        self._backup_lock = FileLock(folder / "backups.lock")  # Two servers can share a folder.
        self._running_backup, self._waiting_backup = threading.Lock(), threading.Lock()
        self._thread = _PerThread()
        self._idle_readers: list[_Connection] = []
        self._write_lock = threading.Lock()  # Quicker than waiting in SQLite, which sleeps.
        self._found_damage = False
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            version = self._checked_version()
            self._writer = _Connection(self.path)
            self._migrate(version)
            self._make_owner_only()
        except (OSError, sqlite3.Error) as error:
            if isinstance(error, sqlite3.Error) and not is_storage_fault(error):
                raise
            raise self.refusal(error) from error

    @property
    def sql(self) -> sqlite3.Connection:
        if self._thread.writing:
            return self._writer
        if not self._thread.reader:
            try:
                self._thread.reader = self._idle_readers.pop()
            except IndexError:
                self._thread.reader = _Connection(self.path)
        return self._thread.reader

    def release(self) -> None:
        """Return this thread's read connection to the pool, so that idle threads hold none."""
        if reader := self._thread.reader:
            self._thread.reader = None
            self._idle_readers.append(reader)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """A write transaction, on disk when it ends. A nested one is part of the outer."""
        if self._thread.writing:
            yield self._writer
            return
        if self._found_damage:  # What is saved now would be lost on going back to a backup.
            raise sqlite3.DatabaseError("damage was found earlier")
        callbacks: list[Callable[[], object]] = []
        self._thread.after_commit = callbacks
        with self._write_lock, self._writer as sql:
            sql.execute("BEGIN IMMEDIATE")
            self._thread.writing = True
            try:
                yield sql
            finally:
                self._thread.writing = False
        for callback in callbacks:
            callback()

    def after_commit(self, callback: Callable[[], object]) -> None:
        """Call `callback` once the outermost transaction has committed, and never on rollback."""
        assert self._thread.writing, "there is a transaction"
        self._thread.after_commit.append(callback)

    def check_writable(self) -> None:
        """Fail now if the file is read-only. SQLite opens such a file silently."""
        try:
            with self.transaction() as sql:
                sql.execute("DELETE FROM spellings WHERE 0")
        except sqlite3.Error as error:
            raise self.refusal(error) from error

    def settle(self) -> None:
        """Move the write-ahead log into the file, so that the file alone has everything."""
        if not self._found_damage:
            with self._write_lock, suppress(sqlite3.Error):
                self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        """Close the connections. Another thread's reader stays open as long as that thread."""
        self.release()
        for connection in (*self._idle_readers, self._writer):
            connection.close()

    def refusal(self, error: Exception) -> Refusal:
        """What to tell the user about an error from the disk. A damaged game is mended first."""
        if isinstance(error, DamagedGame):
            try:
                self.mend()
            except (OSError, sqlite3.Error) as other_error:
                error = other_error
            else:
                return Refusal("game_was_damaged")
        if not _is_damage(error):
            reason = getattr(error, "strerror", None) or error
            return Refusal("cannot_save", folder=self.path.parent, reason=reason)
        self._found_damage = True
        if backups.listed(self.backups):
            command = backups.restore_command(self.path.parent)
            return Refusal("damaged", path=self.path, command=command)
        return Refusal("damaged_no_backup", path=self.path)

    def mend(self) -> None:
        """Mend every damaged game, after keeping a copy of the database as it is."""
        with self._backup_lock, closing(_Connection(self.path)) as reader:
            damaged = tables.damaged_games(reader)
            with self.transaction() as sql:
                if damaged:
                    self._keep_copy(reader)
                    mending.mend(sql, damaged, backups.listed(self.backups))
                else:  # Then it was a summary that could not be read.
                    packing.rebuild_summaries(sql)

    def back_up(self) -> None:
        with self._backup_lock, closing(_Connection(self.path)) as sql:
            try:
                backups.make(sql, self.backups)
            except DamagedGame:
                self.mend()
                backups.make(sql, self.backups)

    def back_up_or_note_fault(self) -> None:
        try:
            self.back_up()
            self.backup_fault = None
        except (OSError, sqlite3.Error) as error:
            self.backup_fault = error
            log.warning("No backup could be made in %s: %s", self.backups, error)

    def back_up_soon(self) -> None:
        """Make a backup in a background thread. If it fails, play goes on.

        A backup that has not begun yet will have this change too, so at most one waits.
        """
        if self._waiting_backup.acquire(blocking=False):
            threading.Thread(target=self._back_up_in_turn, name="backup").start()

    def _back_up_in_turn(self) -> None:
        with self._running_backup:
            self._waiting_backup.release()
            self.back_up_or_note_fault()

    def _checked_version(self) -> int:
        if not self.path.exists():
            return 0
        if not self.path.stat().st_size:  # SQLite would call it new, and delete its log.
            if backups.listed(self.backups) or Path(f"{self.path}-wal").exists():
                raise sqlite3.DatabaseError("the file has been emptied")
            return 0
        # Read-only, so that not even a checkpoint touches a file that turns out to be damaged.
        with closing(tables.read_only(self.path)) as sql:
            sql.execute("BEGIN")  # One consistent view, while another process may be creating it.
            version = tables.version(sql)
            if version > len(tables.MIGRATIONS):
                raise Refusal("newer_database", path=self.path)
            tables.check_pages(sql)
            if version < 1 and sql.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise sqlite3.DatabaseError("the file is another program’s")
        return version

    def _make_owner_only(self) -> None:
        """Make the files owner-only. An existing folder, such as a clone's, may let others in."""
        for path in [self.backups, *self.path.parent.glob(f"{self.path.name}*")]:
            with suppress(OSError):  # It may be missing, or on a disk that has no such modes.
                path.chmod(path.stat().st_mode & stat.S_IRWXU)

    def _migrate(self, version: int) -> None:
        self._writer.execute("PRAGMA journal_mode = WAL")
        if version == len(tables.MIGRATIONS):
            return
        if version:
            self._back_up_before_migration()
        with self.transaction() as sql:
            tables.migrate(sql)
            mending.mend(sql, tables.damaged_games(sql), backups.listed(self.backups))
            if not version and backups.listed(self.backups):
                sql.execute("REPLACE INTO notes VALUES ('missing', 'yes')")

    def _back_up_before_migration(self) -> None:
        """Damage must not block a migration, since games can be mended only in the new format."""
        try:
            with self._backup_lock:
                backups.make(self._writer, self.backups)
        except sqlite3.DatabaseError as error:
            if not (isinstance(error, DamagedGame) or _is_damage(error)):
                raise
            self._keep_copy(self._writer)

    def _keep_copy(self, sql: sqlite3.Connection) -> None:
        path = backups.new_kept_folder(self.backups, "damaged") / self.path.name
        with closing(sqlite3.connect(path)) as copy:
            sql.backup(copy)


class _Connection(sqlite3.Connection):
    def __init__(self, path: Path) -> None:
        super().__init__(path, timeout=10, isolation_level=None, check_same_thread=False)
        self.row_factory = sqlite3.Row
        self.text_factory = tables.lenient_text
        self.execute("PRAGMA synchronous = FULL")
        self.execute("PRAGMA fullfsync = ON")  # Or macOS leaves it in the drive's cache.
        # In KiB. Every write empties the readers' caches anyway.
        self.execute("PRAGMA cache_size = -256")

    def __del__(self) -> None:
        """A reader that is never released has nobody else to close it."""
        with suppress(sqlite3.Error):
            self.close()


class _PerThread(threading.local):
    reader: _Connection | None = None
    writing = False
    after_commit: list[Callable[[], object]]
