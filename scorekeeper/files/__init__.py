"""Games as files. A spreadsheet goes from `grid` through `long` or `wide`, and on to `hands`."""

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

_MEANT_AS_JSON = re.compile(r'\A\s*(\{|\[\s*[\[\]{"])|"rounds"\s*:')


def read_all(named: Iterable[tuple[object, bytes]], numbers: NumberKind | None = None) -> Found:
    """Every game in these files, as it is written."""
    everything = Found([])
    for number, (name, data) in enumerate(named):
        with located(file=name):
            found = read(data, numbers)
        for remark in found.slips + found.notes:
            remark.facts["file"] = name
        everything.take(replace(found, games=[replace(it, file=number) for it in found.games]))
    return everything


def file_name(game: Game) -> str:
    """A name, without its ending, that is safe in a header and on any disk."""
    title = (game.title or "opp og ned elva").lower().replace("æ", "ae").replace("ø", "o")
    plain = unicodedata.normalize("NFKD", f"{title[:50]} {game.date or ''}")
    words = re.findall(r"[a-z0-9]+", plain.encode("ascii", "ignore").decode())
    return "-".join(words) or "opp-og-ned-elva"


def read(data: bytes, numbers: NumberKind | None = None) -> Found:
    """What kind of file it is shows in its content, whatever its name."""
    is_collection = grid.is_workbook(data) or gamefile.is_backup(data)
    largest = limits.LARGEST_COLLECTION if is_collection else limits.LARGEST_FILE
    if len(data) > largest:
        raise Refusal("too_large", most=largest // 10**6)
    if grid.is_workbook(data):
        return spreadsheet.read(grid.of_workbook(data), numbers)
    text = typed.decoded(data)
    if not text.strip():
        raise Refusal("empty_file")
    if _MEANT_AS_JSON.search(text):
        return gamefile.read(text)
    return spreadsheet.read([grid.of_text(text)], numbers)
