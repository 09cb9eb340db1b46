"""Exit with 1 if the app is running, since its Python and Pango must not be replaced under it."""

import sys
from pathlib import Path

from filelock import FileLock, Timeout

try:
    FileLock(Path(sys.prefix) / "running.lock").acquire(blocking=False)
except Timeout:
    sys.exit(1)
