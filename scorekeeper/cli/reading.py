"""Opening the files that a command names, and saying what there is to note of them."""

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
    """A pattern such as `*.csv` is expanded here too, since Windows' shells leave it."""

    def contents() -> Iterator[tuple[Path, bytes]]:
        for given in paths:
            matches = [] if given.exists() else sorted(glob.glob(str(given)))  # noqa: PTH207
            for path in [*map(Path, matches)] or [given]:
                with opening(path), path.open("rb") as file:
                    data = file.read(limits.LARGEST_COLLECTION + 1)
                yield path, data

    found = files.read_all(contents(), flags.numbers)
    return found if flags.as_written else found.without_slips()


@contextmanager
def opening(path: Path) -> Iterator[None]:
    with located(file=path):
        try:
            yield
        except OSError as error:
            raise Refusal("cannot_open", reason=error.strerror) from error


def label(game: Game) -> str:
    named = game.title or words.listed(player.name for player in game.players)
    return f"{named}, {game.date}" if game.date else named


def warn(warnings: Iterable[Remark]) -> None:
    for warning in warnings:
        print(say(warning), file=sys.stderr)
