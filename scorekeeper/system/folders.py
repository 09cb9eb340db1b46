"""Where the templates, static files and data are, and how to write a file atomically."""

import os
import secrets
from functools import partial
from os import PathLike
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).parent.parent
_INSTALLED = (PACKAGE / "templates").is_dir()  # A wheel has them inside the package.
_ROOT = PACKAGE if _INSTALLED else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"


def data_folder(chosen: str | PathLike[str] | None) -> Path:
    """The chosen folder, or else the user's data folder, or `instance/` in a checkout."""
    if chosen:
        return Path(chosen).absolute()
    if _INSTALLED:
        return platformdirs.user_data_path("opp-og-ned-elva", appauthor=False)
    return _ROOT / "instance"


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Write all of the file or none of it, so that a full disk or a power cut keeps the old one."""
    draft = path.with_name(f"draft-{secrets.token_hex(4)}")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
