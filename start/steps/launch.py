"""Install the app from this download, unless it is the one that is installed, and start it.

A start file runs this with the Python that it has fetched.
"""

import hashlib
import importlib
import os
import shutil
import subprocess
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

DOWNLOAD = Path(__file__).resolve().parents[2]
PINS = DOWNLOAD / "start" / "pins.txt"
ENVIRONMENT = Path(sys.prefix)
INSTALLED = ENVIRONMENT / "installed.sha256"  # Of the download that was installed last.
BYTES_FOR_LIBRARIES = 300_000_000

STILL_RUNNING = "Another version of the score keeper is running. Close its window, and start again."
DISK_FULL = "The disk is too full. Make room for 1 GB, and start again."
DOWNLOAD_FAILED = (
    "The installation did not finish. Check that this computer is on the internet, and start again."
)


class CannotStart(Exception):
    """It holds a sentence for the user."""


def main() -> int:
    """After a failure it waits, since a window that was opened by a double click would close."""
    keep_other_pythons_out()
    try:
        status = start(sys.argv[1:])
    except CannotStart as sentence:
        print(f"\n{sentence}")
        status = 1
    except Exception:
        print(f"\n{DISK_FULL if is_disk_full() else traceback.format_exc()}")
        status = 1
    except KeyboardInterrupt:
        return 1
    if status:
        with suppress(EOFError, KeyboardInterrupt):
            input("Press Enter to close.\n")
    return status


def keep_other_pythons_out() -> None:
    """As -I does for this process, for those that it starts: pip, and the one that makes PDFs."""
    os.environ["PYTHONNOUSERSITE"] = "1"
    for name in ("PYTHONHOME", "PYTHONPATH"):
        os.environ.pop(name, None)


def start(arguments: list[str]) -> int:
    running = FileLock(ENVIRONMENT / "running.lock")  # The first to start holds it until it ends.
    with FileLock(ENVIRONMENT / "installing.lock"):
        with suppress(Timeout):
            running.acquire(blocking=False)
        wanted = checksum_of_download()
        if not INSTALLED.exists() or INSTALLED.read_text() != wanted:
            if not running.is_locked:
                raise CannotStart(STILL_RUNNING)
            install()
            INSTALLED.write_text(wanted)
    return serve(arguments)


def checksum_of_download() -> str:
    """Two downloads can differ and have the same version number. A new Python needs the app too."""
    paths = [DOWNLOAD / "pyproject.toml", DOWNLOAD / "start" / "environment.yml", PINS]
    for folder in ("scorekeeper", "static", "templates"):
        paths += sorted((DOWNLOAD / folder).rglob("*"))
    checksum = hashlib.sha256()
    for path in paths:
        if path.is_file() and "__pycache__" not in path.parts and path.name != ".DS_Store":
            checksum.update(path.relative_to(DOWNLOAD).as_posix().encode() + path.read_bytes())
    return checksum.hexdigest()


def install() -> None:
    print("Installing the score keeper, and any of its libraries that are missing.\n", flush=True)
    command = [sys.executable, "-m", "pip", "install", "--no-build-isolation", "--prefer-binary"]
    command += ["--retries", "2", "--disable-pip-version-check", "--no-warn-script-location"]
    if INSTALLED.exists():
        # If this breaks off, the older download installs itself again too.
        INSTALLED.write_text("")
    else:
        command.append("--ignore-installed")  # A first try that broke off may have left halves.
    if subprocess.call([*command, "--constraint", str(PINS), str(DOWNLOAD)]) != 0:
        raise CannotStart(DISK_FULL if is_disk_full() else DOWNLOAD_FAILED)
    importlib.invalidate_caches()


def is_disk_full() -> bool:
    return shutil.disk_usage(ENVIRONMENT).free < BYTES_FOR_LIBRARIES


def serve(arguments: list[str]) -> int:
    from scorekeeper import cli

    # A clone that has been started with `make run` keeps the games that it has.
    clones_games = DOWNLOAD / "instance" / "games.sqlite"
    if clones_games.exists():
        arguments = ["--data-dir", str(clones_games.parent), *arguments]
    return cli.main(["serve", "--open", *arguments])


if __name__ == "__main__":
    sys.exit(main())
