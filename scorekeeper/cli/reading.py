"""Opening the files that a command names, and printing the warnings about them."""

import glob
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from scorekeeper import files, words
from scorekeeper.files.found import Found
from scorekeeper.game import Game
from scorekeeper.refusal import Refusal, Remark, located
from scorekeeper.rules import limits
from scorekeeper.words.remarks import say


def read(paths: Iterable[Path], flags: Namespace) -> Found:
    found = files.read_all(_contents(paths), flags.numbers)
    return found if flags.as_written else found.without_slips()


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
