"""The automatic copies of the database: making them, thinning them out, and putting one back."""

import datetime
import secrets
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import accumulate, zip_longest
from pathlib import Path

from scorekeeper.refusal import Refusal
from scorekeeper.store import tables
from scorekeeper.system.folders import data_folder

LAST, DAYS, MONTHS = 5, 7, 12  # And one for every year.
ROOM = 1_000_000_000  # Bytes. The first two in rank are kept whatever their size.

_CHANGING = (
    "SELECT number, id, time FROM revisions ORDER BY number DESC LIMIT 1",
    "SELECT head, binned, watch_key FROM games ORDER BY number",
    "SELECT * FROM spellings ORDER BY key",
)


def listed(folder: Path) -> list[Path]:
    """Oldest first. They are numbered, since a Raspberry Pi's clock can start in the past."""
    return sorted(folder.glob(f"games-{'[0-9]' * 5}-*.sqlite"))


def number(copy: Path) -> int:
    return int(copy.stem.split("-")[1])


def day(copy: Path) -> str:
    return copy.stem.split("-", 2)[2]


def games_in(copy: Path) -> int | None:
    """None if it cannot be read."""
    with suppress(sqlite3.Error), closing(tables.read_only(copy)) as sql:
        return int(sql.execute("SELECT count(*) FROM games WHERE NOT binned").fetchone()[0])
    return None


def make(sql: sqlite3.Connection, folder: Path) -> None:
    """Unless the latest copy has it all. Only one that is sound throughout gets a backup's name."""
    for left_by_a_kill in folder.glob("draft-*"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
    copies = listed(folder)
    if not sql.execute("SELECT 1 FROM games").fetchone() or (copies and _has(copies[-1], sql)):
        return
    folder.mkdir(exist_ok=True)
    with _checked_draft(sql, folder) as draft:
        next_number = 1 + max(map(number, listed(folder)), default=0)
        draft.replace(folder / f"games-{next_number:05}-{datetime.date.today()}.sqlite")
    copies = listed(folder)
    for old in set(copies) - _worth_keeping(copies):
        old.unlink(missing_ok=True)


def restore_command(data: Path, *arguments: str) -> str:
    elsewhere = [] if data == data_folder(None) else [f'--data-dir "{data}"']
    return " ".join(["scorekeeper restore", *arguments, *elsewhere])


def restore(copy: Path, database: Path, folder: Path) -> Path | None:
    """Gives the place where the database that it replaces is kept, if there was one."""
    _check_unused(database)
    folder.mkdir(parents=True, exist_ok=True)
    with closing(tables.read_only(copy)) as source, _checked_draft(source, folder) as draft:
        with closing(sqlite3.connect(draft)) as sql, sql:
            if tables.version(sql) > len(tables.MIGRATIONS):
                raise Refusal("newer_database", path=copy)
            tables.migrate(sql)
            sql.execute("REPLACE INTO notes VALUES ('restored', ?)", [secrets.token_hex(4)])
        kept = _set_aside(database, folder)
        draft.replace(database)
    return kept


def place_aside(folder: Path, why: str) -> Path:
    """A new folder, which is never thinned out."""
    folder.mkdir(exist_ok=True)
    return Path(tempfile.mkdtemp(prefix=f"{why}-{datetime.date.today()}-", dir=folder))


def _set_aside(database: Path, folder: Path) -> Path | None:
    if not (parts := [*database.parent.glob(f"{database.name}*")]):
        return None
    aside = place_aside(folder, "replaced")
    for part in parts:
        part.replace(aside / part.name)
    return aside / database.name


def _check_unused(database: Path) -> None:
    if not (database.exists() and database.stat().st_size):
        return
    try:
        with closing(sqlite3.connect(database, timeout=1)) as sql:
            sql.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:  # Anything else is damage, which is what restoring is for.
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise Refusal("in_use", path=database) from error


@contextmanager
def _checked_draft(sql: sqlite3.Connection, folder: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="draft-", dir=folder) as scratch:
        draft = Path(scratch, "games.sqlite")
        with closing(sqlite3.connect(draft)) as copy:
            sql.backup(copy)
            copy.execute(
                "PRAGMA journal_mode = DELETE"
            )  # One file, which opens read-only anywhere.
            tables.check_everything(copy)
        yield draft


def _has(copy: Path, sql: sqlite3.Connection) -> bool:
    def state(database: sqlite3.Connection) -> object:
        return [[tuple(row) for row in database.execute(it)] for it in _CHANGING]

    with suppress(sqlite3.Error), closing(tables.read_only(copy)) as latest:
        tables.check_pages(latest)
        return state(latest) == state(sql)
    return False


def _worth_keeping(copies: list[Path]) -> set[Path]:
    """Where room is short, each age gives up its oldest in turn.

    The largest copy stays too: after the database has gone missing, it is the last good one.
    """
    size = {copy: copy.stat().st_size for copy in copies}

    def last_of_each(letters: int) -> list[Path]:
        return sorted({day(copy)[:letters]: copy for copy in copies}.values(), reverse=True)

    ages = copies[::-1][:LAST], last_of_each(10)[:DAYS], last_of_each(7)[:MONTHS], last_of_each(4)
    in_turn = (copy for turn in zip_longest(*ages[::-1]) for copy in turn if copy)
    largest = max(reversed(copies), key=size.__getitem__)
    ranked = [*dict.fromkeys([copies[-1], largest, *in_turn])]
    totals = accumulate(size[copy] for copy in ranked)
    return {
        *ranked[:2],
        *(copy for copy, total in zip(ranked, totals, strict=True) if total <= ROOM),
    }
