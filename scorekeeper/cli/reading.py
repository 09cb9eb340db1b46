"""Opening the files that a command names, and printing the warnings about them."""

import glob
import shlex
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from scorekeeper import words
from scorekeeper.files.found import Found
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal, Remark, located
from scorekeeper.game.rules import limits
from scorekeeper.loading.batch import Batch
from scorekeeper.words import _
from scorekeeper.words.remarks import say


def read(paths: Iterable[Path], flags: Namespace) -> Found:
    batch = Batch(_contents(paths), flags.numbers)
    batch.take_flags(flags.columns)
    found = batch.checked()
    return found if flags.as_written else found.without_slips()


def hint(refusal: Refusal) -> str | None:
    """A sentence that names the flag that gets past the refusal, if there is one."""
    if refusal.code == "slips":
        return _("Mend the file, or take it as it is with --as-written.")
    values = refusal.facts.get("flags")
    if not isinstance(values, list):
        return None
    flags = " ".join(f"--columns {_quoted(value)}" for value in values)
    if refusal.code == "points_or_totals":
        return _(
            "Say which, with --numbers points or --numbers totals. Or use: %(flags)s", flags=flags
        )
    return _(
        "Say what each column holds, with - for one to leave out. Check this guess, and add it: "
        "%(flags)s",
        flags=flags,
    )


def _quoted(argument: str) -> str:
    return subprocess.list2cmdline([argument]) if sys.platform == "win32" else shlex.quote(argument)


def _contents(patterns: Iterable[Path]) -> Iterator[tuple[Path, bytes]]:
    for pattern in patterns:
        for path in _expanded(pattern):
            with opening(path), path.open("rb") as file:
                # One byte over the limit is enough to show that the file is too large.
                data = file.read(limits.LARGEST_COLLECTION + 1)
            yield path, data


def _expanded(pattern: Path) -> list[Path]:
    """Expand a pattern such as `*.csv`, since the shells of Windows leave that to the program."""
    if pattern.exists():
        return [pattern]
    matches = sorted(glob.glob(str(pattern)))  # noqa: PTH207 (Path.glob takes no absolute pattern)
    if not matches:
        return [pattern]  # Opening it will tell the user that there is no such file.
    return [Path(match) for match in matches]


@contextmanager
def opening(path: Path) -> Iterator[None]:
    """Turn an error from the operating system into a refusal that names the file."""
    with located(file=path):
        try:
            yield
        except OSError as error:
            raise Refusal("cannot_open", reason=error.strerror) from error


def label(game: Game) -> str:
    name = game.title or words.listed(game.names)
    return f"{name}, {game.date}" if game.date else name


def warn(warnings: Iterable[Remark]) -> None:
    for warning in warnings:
        print(say(warning), file=sys.stderr)
