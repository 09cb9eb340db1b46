"""Where templates, static files and data are, in a checkout and when installed."""

from os import PathLike
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
_INSTALLED = (_PACKAGE / "templates").is_dir()  # A wheel has them inside the package.
_ROOT = _PACKAGE if _INSTALLED else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"


def data_folder(chosen: str | PathLike[str] | None) -> Path:
    if chosen:
        return Path(chosen).absolute()
    if _INSTALLED:
        return platformdirs.user_data_path("opp-og-ned-elva", appauthor=False)
    return _ROOT / "instance"
