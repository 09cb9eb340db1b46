"""The secrets in the data folder, readable by their owner only. They outlast a restart."""

import os
import secrets
import tempfile
from pathlib import Path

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
    descriptor, draft = tempfile.mkstemp(dir=path.parent)  # With mode 600.
    try:
        with os.fdopen(descriptor, "w") as file:
            file.write(key)
            file.flush()
            os.fsync(descriptor)  # Or a power cut could leave it empty, and shut the tablet out.
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    return key
