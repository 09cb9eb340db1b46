"""The secrets and the folder's id. They are files, so that they outlast a restore."""

import logging
import re
import secrets
from collections.abc import Callable
from pathlib import Path

from scorekeeper.system.folders import write_whole
from scorekeeper.words import _

log = logging.getLogger(__name__)

# A key may have to be typed, so letters and digits that look alike are left out.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_KEY_LENGTH = 14
_OWNER_ONLY = 0o600

DEMO = "demo-"  # Begins the id of a folder that is thrown away when the server stops.

_WHOLE_KEY = re.compile(rb"[a-z0-9]{%d,}" % _KEY_LENGTH)
_WHOLE_SECRET = re.compile(rb"[0-9a-f]{64}")
_WHOLE_ID = re.compile(rb"(%b)?[0-9a-f]{16}" % DEMO.encode())


def entry_key(folder: Path) -> str:
    """The key that lets a browser in."""
    return _read_or_make(folder / "entry.key", _WHOLE_KEY, new_entry_key)


def new_entry_key() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_KEY_LENGTH))


def set_entry_key(folder: Path, key: str) -> str:
    return _write(folder / "entry.key", key)


def one_time_key(folder: Path) -> str:
    """For the address that a browser is started with, which other accounts can see in `ps`."""
    return _read_or_make(folder / "one-time.key", _WHOLE_KEY, new_entry_key)


def use_one_time_key(folder: Path, offered: str) -> bool:
    """True if that is the one-time key, which then works no more."""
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
    return _read_or_make(folder / "cookie.key", _WHOLE_SECRET, lambda: secrets.token_hex(32))


def folder_id(folder: Path, prefix: str = "") -> str:
    """What tablets know the data folder by."""
    return _read_or_make(folder / "folder.id", _WHOLE_ID, lambda: prefix + secrets.token_hex(8))


def _read_or_make(path: Path, whole: re.Pattern[bytes], make: Callable[[], str]) -> str:
    """It is made at first use, and made anew if the file is damaged."""
    try:
        content = path.read_bytes().strip()
    except FileNotFoundError:
        return _write(path, make())
    if whole.fullmatch(content):
        return content.decode()
    log.warning(_("%(path)s was damaged, and is made anew. Scan the QR code again.", path=path))
    return _write(path, make())


def _write(path: Path, key: str) -> str:
    write_whole(path, key.encode(), mode=_OWNER_ONLY)
    return key
