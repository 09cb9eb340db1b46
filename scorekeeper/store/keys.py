"""The secrets and the folder's id. They are files, so that they outlast a restore."""

import secrets
from pathlib import Path

from scorekeeper.system.folders import write_whole

# A key may have to be typed, so letters and digits that look alike are left out.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_KEY_LENGTH = 14
_OWNER_ONLY = 0o600

DEMO = "demo-"  # Begins the id of a folder that is thrown away when the server stops.


def entry_key(folder: Path) -> str:
    """The key that lets a tablet in. It is made at first use."""
    if key := _read(folder / "entry.key"):
        return key
    return set_entry_key(folder, new_entry_key())


def new_entry_key() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_KEY_LENGTH))


def set_entry_key(folder: Path, key: str) -> str:
    return _write(folder / "entry.key", key)


def cookie_secret(folder: Path) -> str:
    """The secret that signs the session cookie. It is made at first use."""
    path = folder / "cookie.key"
    if secret := _read(path):
        return secret
    return _write(path, secrets.token_hex(32))


def folder_id(folder: Path, prefix: str = "") -> str:
    """What tablets know the data folder by. It is made at first use."""
    path = folder / "folder.id"
    if known := _read(path):
        return known
    return _write(path, prefix + secrets.token_hex(8))


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="ascii", errors="ignore").strip()
    except FileNotFoundError:
        return ""


def _write(path: Path, key: str) -> str:
    write_whole(path, key.encode(), mode=_OWNER_ONLY)
    return key
