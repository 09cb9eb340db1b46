"""The automatic backups of the database: making them, deleting old ones, and restoring one."""

import datetime
import filecmp
import shutil
import sqlite3
import sysconfig
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from scorekeeper.game.refusal import Refusal
from scorekeeper.store import keys, mending, tables
from scorekeeper.system.folders import data_folder

# The latest backups are kept, and the last one of each recent day and month, and of every year.
_LATEST_KEPT = 5
_DAYS_KEPT = 7
_MONTHS_KEPT = 12

MOST_BYTES = 1_000_000_000  # For all of the backups together.
_ALWAYS_KEPT = 2  # This number of the most valuable backups is kept, whatever their size.


class Contents(NamedTuple):
    """The ids of a backup's games."""

    games: set[str]
    deleted: set[str]
    damaged: set[str]


def listed(folder: Path) -> list[Path]:
    """The backups, oldest first. They are named like `games-00042-2026-03-01.sqlite`.

    The number gives the order, since a Raspberry Pi's clock can start in the past.
    """
    return sorted(folder.glob("games-[0-9][0-9][0-9][0-9][0-9]-*.sqlite"))


def number(backup: Path) -> int:
    _, digits, _ = backup.stem.split("-", maxsplit=2)
    return int(digits)


def day(backup: Path) -> str:
    _, _, iso_date = backup.stem.split("-", maxsplit=2)
    return iso_date


def contents(backup: Path) -> Contents | None:
    """The games in a backup, or None if the file as a whole is damaged."""
    try:
        with closing(tables.read_only(backup)) as sql:
            tables.check_pages(sql, "integrity_check")
            rows = sql.execute("SELECT id, binned FROM games").fetchall()
            return Contents(
                games={game_id for game_id, binned in rows if not binned},
                deleted={game_id for game_id, binned in rows if binned},
                damaged=tables.damaged_games(sql),
            )
    except sqlite3.Error:
        return None


def best(readable: Mapping[Path, Contents]) -> Path | None:
    """The newest of the backups that have lost the fewest games. A damaged game counts as lost.

    A game that was deleted on purpose does not, since it stays in the database.
    """
    every_game = {game_id for backup in readable.values() for game_id in backup.games}

    def merit(path: Path) -> tuple[int, bool, int]:
        games, deleted, damaged = readable[path]
        return len((every_game & (games | deleted)) - damaged), not damaged, number(path)

    return max(readable, key=merit, default=None)


def make(sql: sqlite3.Connection, folder: Path) -> None:
    """Make a backup, unless the database is empty or unchanged. Only one process at a time."""
    for draft in folder.glob("draft-*"):  # A process that was killed may have left one.
        shutil.rmtree(draft, ignore_errors=True)
    if not sql.execute("SELECT 1 FROM games").fetchone():
        return
    folder.mkdir(mode=0o700, exist_ok=True)
    with _draft(sql, folder) as draft:
        with closing(tables.read_only(draft)) as draft_sql:
            tables.check_games(draft_sql)
        if any(filecmp.cmp(draft, latest, shallow=False) for latest in listed(folder)[-1:]):
            return
        draft.replace(_next_path(folder))
    _delete_old(folder)


def restore_command(data_dir: Path, *arguments: str) -> str:
    """What the user should type to restore a backup in this data folder."""
    # The start files and `make run` install the command where a terminal does not look for it.
    program = shutil.which("scorekeeper", path=sysconfig.get_path("scripts")) or "scorekeeper"
    words = [f'"{program}"' if " " in program else program, "restore", *arguments]
    if data_dir != data_folder(None):
        words.append(f'--data-dir "{data_dir}"')
    return " ".join(words)


def restore(backup: Path, database: Path, folder: Path) -> Path | None:
    """Replace the database with a backup. Returns where the old one is kept, if there was one."""
    _check_unused(database)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with closing(tables.read_only(backup)) as source, _draft(source, folder) as draft:
        with closing(sqlite3.connect(draft)) as sql, sql:
            sql.text_factory = tables.lenient_text
            if tables.version(sql) > len(tables.MIGRATIONS):
                raise Refusal("newer_database", path=backup)
            tables.migrate(sql)
            mending.mend(sql, tables.damaged_games(sql), listed(folder))
            tables.renew_restore_token(sql)
            keys.add_withdrawals_since(sql, database)
        old_database = _set_aside(database, folder)
        draft.replace(database)
    return old_database


def new_kept_folder(folder: Path, why: str) -> Path:
    """Make a new folder among the backups, for files that are never deleted automatically."""
    folder.mkdir(mode=0o700, exist_ok=True)
    return Path(tempfile.mkdtemp(prefix=f"{why}-{datetime.date.today()}-", dir=folder))


def _set_aside(database: Path, folder: Path) -> Path | None:
    """Move the database out of the way, with the log files that SQLite keeps beside it."""
    files = list(database.parent.glob(f"{database.name}*"))
    if not files:
        return None
    destination = new_kept_folder(folder, "replaced")
    for file in files:
        file.replace(destination / file.name)
    return destination / database.name


def _check_unused(database: Path) -> None:
    if not database.exists() or database.stat().st_size == 0:
        return
    try:
        with closing(sqlite3.connect(database, timeout=1)) as sql:
            sql.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        # Any other error means damage, which is what restoring is for.
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise Refusal("in_use", path=database) from error


@contextmanager
def _draft(source: sqlite3.Connection, folder: Path) -> Iterator[Path]:
    """Copy a database to a temporary file and check its pages, before it gets a real name."""
    with tempfile.TemporaryDirectory(prefix="draft-", dir=folder) as scratch:
        draft = Path(scratch, "games.sqlite")
        with closing(sqlite3.connect(draft)) as sql:
            source.backup(sql)
            # Without a write-ahead log it is a single file, which opens read-only anywhere.
            sql.execute("PRAGMA journal_mode = DELETE")
            tables.check_pages(sql, "integrity_check")
        yield draft


def _next_path(folder: Path) -> Path:
    last_number = max((number(backup) for backup in listed(folder)), default=0)
    return folder / f"games-{last_number + 1:05}-{datetime.date.today()}.sqlite"


def _delete_old(folder: Path) -> None:
    """Keep the backups that are worth it, as far as there is room, and delete the others."""
    backups = listed(folder)
    kept = set()
    total_size = 0
    for rank, backup in enumerate(_worth_keeping(backups), 1):
        total_size += _size(backup)
        if rank <= _ALWAYS_KEPT or total_size <= MOST_BYTES:
            kept.add(backup)
    for backup in backups:
        if backup not in kept:
            backup.unlink(missing_ok=True)


def _worth_keeping(backups: list[Path]) -> list[Path]:
    """The backups to keep if there is room, with the most valuable first.

    The newest comes first, and then the largest: if the database has gone missing and been
    started anew, that is the last good backup. After those, the yearly, monthly, daily and latest
    backups take turns, so that a lack of room deletes the oldest of each series first.
    """
    newest_first = list(reversed(backups))
    yearly = _last_of_each_period(backups, "YYYY")
    monthly = _last_of_each_period(backups, "YYYY-MM")[:_MONTHS_KEPT]
    daily = _last_of_each_period(backups, "YYYY-MM-DD")[:_DAYS_KEPT]
    latest = newest_first[:_LATEST_KEPT]

    ranked = [newest_first[0], max(newest_first, key=_size)]
    for one_of_each in zip_longest(yearly, monthly, daily, latest):
        ranked += [backup for backup in one_of_each if backup]
    return list(dict.fromkeys(ranked))  # Without duplicates.


def _last_of_each_period(backups: list[Path], period_format: str) -> list[Path]:
    """Newest first. The format shows how much of the date names a period."""
    last_by_period = {}
    for backup in backups:
        period = day(backup)[: len(period_format)]
        last_by_period[period] = backup
    return sorted(last_by_period.values(), reverse=True)


def _size(backup: Path) -> int:
    return backup.stat().st_size
