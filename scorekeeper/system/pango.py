"""Where Pango is to be found. WeasyPrint needs that library, and loads it as it is imported."""

import os
import sys
from pathlib import Path

_MAC_LIBRARIES = "/opt/homebrew/lib:/usr/local/lib:/opt/local/lib:/usr/lib"


def add_to_search_path() -> None:
    """Prefer the Pango that the start files install beside Python, however the app is started."""
    if sys.platform == "darwin":
        own = Path(sys.prefix) / "lib"
        # That Pango must not be mixed with Homebrew's libraries.
        folders = f"{own}:/usr/lib" if (own / "libpango-1.0.dylib").exists() else _MAC_LIBRARIES
        # This cannot be set from outside: macOS removes it from what `make` starts.
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", folders)
    elif sys.platform == "win32":
        own = Path(sys.prefix) / "Library" / "bin"
        if (own / "pango-1.0-0.dll").exists():
            os.environ["PATH"] = f"{own};{os.environ.get('PATH', '')}"  # cffi looks only there.
            os.environ["WEASYPRINT_DLL_DIRECTORIES"] = str(own)
