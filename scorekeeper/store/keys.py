"""The secrets, the folder's id, and the watch links that have been withdrawn.

They are kept in files outside the database, so that restoring a backup does not revert them.
"""

import logging
import re
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from scorekeeper.store import tables
from scorekeeper.system.folders import write_atomically
from scorekeeper.words import _

log = logging.getLogger(__name__)

# A key may have to be typed, so letters and digits that look alike are left out.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_KEY_LENGTH = 14
_OWNER_ONLY = 0o600

DEMO = "demo-"  # Begins the id of a folder that is thrown away when the server stops.

_VALID_KEY = re.compile(rb"[a-z0-9]{%d,}" % _KEY_LENGTH)
_VALID_SECRET = re.compile(rb"[0-9a-f]{64}")
_VALID_ID = re.compile(rb"(%b)?[0-9a-f]{16}" % DEMO.encode())

WITHDRAWN_FILE = "withdrawn.keys"  # Each line has a watch key, and the one that took its place.
_WATCH_KEY = rb"(?:[a-z]{10}|[\w-]{16})"  # Older games have the longer kind.
_VALID_WITHDRAWAL = re.compile(_WATCH_KEY + b" " + _WATCH_KEY)


def entry_key(folder: Path) -> str:
    """The key that lets a browser in."""
    return _read_or_make(folder / "entry.key", _VALID_KEY, new_entry_key)


def new_entry_key() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_KEY_LENGTH))


def set_entry_key(folder: Path, key: str) -> str:
    return _write(folder / "entry.key", key)


def one_time_key(folder: Path) -> str:
    """For the address that a browser is started with, which other accounts can see in `ps`."""
    return _read_or_make(folder / "one-time.key", _VALID_KEY, new_entry_key)


def use_one_time_key(folder: Path, offered: str) -> bool:
    """True if `offered` is the one-time key, which is then used up."""
    path = folder / "one-time.key"
    if not path.exists():
        return False
    key = one_time_key(folder)
    is_right = secrets.compare_digest(offered.encode(errors="replace"), key.encode())
    if is_right:
        path.unlink(missing_ok=True)
    return is_right


def cookie_secret(folder: Path) -> str:
    """The secret that signs the session cookie."""
    return _read_or_make(folder / "cookie.key", _VALID_SECRET, lambda: secrets.token_hex(32))


def folder_id(folder: Path, prefix: str = "") -> str:
    """The id by which tablets recognise the data folder."""
    return _read_or_make(folder / "folder.id", _VALID_ID, lambda: prefix + secrets.token_hex(8))


def withdrawals(folder: Path) -> dict[str, str]:
    """Maps each withdrawn watch key to its successor, oldest first. A damaged line is skipped."""
    pairs = (
        line.decode().split()
        for line in _withdrawal_lines(folder)
        if _VALID_WITHDRAWAL.fullmatch(line)
    )
    return dict(pairs)


def withdrawals_are_intact(folder: Path) -> bool:
    return all(_VALID_WITHDRAWAL.fullmatch(line) for line in _withdrawal_lines(folder))


def add_withdrawals(folder: Path, successors: dict[str, str]) -> None:
    """Append withdrawals. A damaged line stays until `catalogue.reapply_withdrawals` handles it."""
    _write_withdrawal_lines(folder, _withdrawal_lines(folder) + _as_lines(successors))


def replace_withdrawals(folder: Path, successors: dict[str, str]) -> None:
    """Overwrite the file of withdrawals with these."""
    _write_withdrawal_lines(folder, _as_lines(successors))


def add_withdrawals_since(backup: sqlite3.Connection, database: Path) -> None:
    """Record the watch keys that the database, if readable, has withdrawn since the backup.

    Database format 2 had no file of withdrawals, and a later one may have lost it.
    """
    query = "SELECT id, watch_key FROM games"
    with suppress(sqlite3.Error), closing(tables.read_only(database)) as sql:
        noted = withdrawals(database.parent)
        current = dict(sql.execute(query))
        successors = {
            key: current[game_id]
            for game_id, key in backup.execute(query)
            if current.get(game_id, key) != key and not {key, current[game_id]} & noted.keys()
        }
        if successors:
            add_withdrawals(database.parent, successors)


def _read_or_make(path: Path, valid: re.Pattern[bytes], make: Callable[[], str]) -> str:
    """Read a key file. The key is made at first use, and made anew if the file is damaged."""
    try:
        content = path.read_bytes().strip()
    except FileNotFoundError:
        return _write(path, make())
    if valid.fullmatch(content):
        return content.decode()
    log.warning(_("%(path)s was damaged, and is made anew. Scan the QR code again.", path=path))
    return _write(path, make())


def _write(path: Path, key: str) -> str:
    write_atomically(path, key.encode(), mode=_OWNER_ONLY)
    return key


def _withdrawal_lines(folder: Path) -> list[bytes]:
    """An emptied file gives one empty line, so that it counts as damaged."""
    try:
        return (folder / WITHDRAWN_FILE).read_bytes().splitlines() or [b""]
    except FileNotFoundError:
        return []


def _as_lines(successors: dict[str, str]) -> list[bytes]:
    return [f"{withdrawn} {successor}".encode() for withdrawn, successor in successors.items()]


def _write_withdrawal_lines(folder: Path, lines: list[bytes]) -> None:
    write_atomically(folder / WITHDRAWN_FILE, b"\n".join(lines) + b"\n", mode=_OWNER_ONLY)
