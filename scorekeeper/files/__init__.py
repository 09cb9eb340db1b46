"""Games as files: JSON, CSV and workbooks.

A spreadsheet is read by `grid`, then by `long` or `wide`, and last by `hands`.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from scorekeeper.files import gamefile, grid, spreadsheet, typed
from scorekeeper.files.found import Found
from scorekeeper.files.points import NumberKind
from scorekeeper.game import Game
from scorekeeper.refusal import Refusal, located
from scorekeeper.rules import limits

# Text that begins like JSON or has a game file's key. If it is broken, it gets JSON's errors.
_MEANT_AS_JSON = re.compile(r'\A\s*(\{|\[\s*[\[\]{"])|"rounds"\s*:')
_LONGEST_TITLE_IN_NAME = 50
_MEGABYTE = 10**6


def read_all(named: Iterable[tuple[object, bytes]], numbers: NumberKind | None = None) -> Found:
    """Every game in these files, as it is written. Each file is given as its name and content."""
    everything = Found(games=[])
    for file_index, (name, data) in enumerate(named):
        with located(file=name):
            found = read(data, numbers)
        for remark in found.slips + found.notes:
            remark.facts["file"] = name
        games = [replace(loaded, file=file_index) for loaded in found.games]
        everything.extend(replace(found, games=games))
    return everything


def read(data: bytes, numbers: NumberKind | None = None) -> Found:
    """The games in one file. Its content decides what kind of file it is, whatever its name."""
    is_collection = grid.is_workbook(data) or gamefile.is_backup(data)
    largest = limits.LARGEST_COLLECTION if is_collection else limits.LARGEST_FILE
    if len(data) > largest:
        raise Refusal("too_large", most=largest // _MEGABYTE)
    if grid.is_workbook(data):
        return spreadsheet.read(grid.of_workbook(data), numbers)
    text = typed.decoded(data)
    if not text.strip():
        raise Refusal("empty_file")
    if _MEANT_AS_JSON.search(text):
        return gamefile.read(text)
    return spreadsheet.read([grid.of_text(text)], numbers)


def file_name(game: Game) -> str:
    """A name, without an extension, that is safe in an HTTP header and on any disk."""
    title = (game.title or "opp og ned elva").lower()
    # Unicode can take the ring off an å, but has no plain letters for these two.
    title = title.replace("æ", "ae").replace("ø", "o")
    name = title[:_LONGEST_TITLE_IN_NAME]
    if game.date:
        name += f" {game.date}"
    ascii_name = unicodedata.normalize("NFKD", name).encode("ascii", errors="ignore").decode()
    words = re.findall(r"[a-z0-9]+", ascii_name)
    return "-".join(words) if words else "opp-og-ned-elva"
