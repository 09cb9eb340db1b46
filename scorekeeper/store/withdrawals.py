"""Watch links that have been withdrawn. They are noted in a file, which no restore takes back.

Each line has a withdrawn key, and the key that took its place.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from scorekeeper.store import tables
from scorekeeper.system.folders import write_whole

_FILE = "withdrawn.keys"
_OWNER_ONLY = 0o600


def read(folder: Path) -> dict[str, str]:
    """Oldest first."""
    try:
        keys = (folder / _FILE).read_text(encoding="ascii", errors="ignore").split()
    except FileNotFoundError:
        return {}
    return dict(zip(keys[::2], keys[1::2], strict=False))


def note(folder: Path, successors: dict[str, str]) -> None:
    lines = [f"{old} {new}\n" for old, new in (read(folder) | successors).items()]
    write_whole(folder / _FILE, "".join(lines).encode(), mode=_OWNER_ONLY)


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
