"""Watch links that have been withdrawn. They are noted in a file, which no restore takes back.

Each line has a withdrawn key, and the key that took its place.
"""

import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from scorekeeper.store import tables
from scorekeeper.system.folders import write_whole

FILE = "withdrawn.keys"
_OWNER_ONLY = 0o600
_KEY = rb"(?:[a-z]{10}|[\w-]{16})"  # Older games have the longer kind.
_WHOLE_LINE = re.compile(_KEY + b" " + _KEY)


def read(folder: Path) -> dict[str, str]:
    """The lines that are whole, oldest first."""
    pairs = (line.decode().split() for line in _lines(folder) if _WHOLE_LINE.fullmatch(line))
    return dict(pairs)


def is_whole(folder: Path) -> bool:
    return all(_WHOLE_LINE.fullmatch(line) for line in _lines(folder))


def note(folder: Path, successors: dict[str, str]) -> None:
    """A damaged line stays, until `write` has made up for what it may have said."""
    _write_lines(folder, _lines(folder) + _as_lines(successors))


def write(folder: Path, successors: dict[str, str]) -> None:
    """In place of all that the file has."""
    _write_lines(folder, _as_lines(successors))


def note_since(backup: sqlite3.Connection, database: Path) -> None:
    """Note those that only the database knows of, if it can be read. Format 2 had no such file."""
    query = "SELECT id, watch_key FROM games"
    with suppress(sqlite3.Error), closing(tables.read_only(database)) as sql:
        noted = read(database.parent)
        current = dict(sql.execute(query))
        successors = {
            key: current[game_id]
            for game_id, key in backup.execute(query)
            if current.get(game_id, key) != key and not {key, current[game_id]} & noted.keys()
        }
        if successors:
            note(database.parent, successors)


def _lines(folder: Path) -> list[bytes]:
    """An emptied file has one line, which is not whole."""
    try:
        return (folder / FILE).read_bytes().splitlines() or [b""]
    except FileNotFoundError:
        return []


def _as_lines(successors: dict[str, str]) -> list[bytes]:
    return [f"{withdrawn} {successor}".encode() for withdrawn, successor in successors.items()]


def _write_lines(folder: Path, lines: list[bytes]) -> None:
    write_whole(folder / FILE, b"\n".join(lines) + b"\n", mode=_OWNER_ONLY)
