"""The secrets in the data folder, readable by their owner only. They outlast a restart."""

import secrets
from pathlib import Path

from scorekeeper.system.folders import write_whole

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that look alike: a key may have to be typed.


def entry_key(folder: Path) -> str:
    """What lets a tablet in."""
    return _read(folder / "entry.key") or set_entry_key(folder, new_entry_key())


def new_entry_key() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(14))


def set_entry_key(folder: Path, key: str) -> str:
    return _write(folder / "entry.key", key)


def cookie_secret(folder: Path) -> str:
    return _read(folder / "cookie.key") or _write(folder / "cookie.key", secrets.token_hex(32))


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="ascii", errors="ignore").strip()
    except FileNotFoundError:
        return ""


def _write(path: Path, key: str) -> str:
    write_whole(path, key.encode(), mode=0o600)
    return key
