"""One file that is being read: a game file, a backup, or a spreadsheet with its tables."""

import re
from dataclasses import dataclass, field

from scorekeeper.files import gamefile, typed
from scorekeeper.files.found import Found
from scorekeeper.game.refusal import Refusal, Remark
from scorekeeper.game.rules import limits
from scorekeeper.loading import spreadsheets
from scorekeeper.loading.spreadsheets import (
    NumberKind,
    Table,
)

# Text that begins like JSON or has a game file's key. If it is broken, it gets JSON's errors.
_MEANT_AS_JSON = re.compile(r'\A\s*(\{|\[\s*[\[\]{"])|"rounds"\s*:')
_MEGABYTE = 10**6


@dataclass(frozen=True, kw_only=True)
class Source:
    name: object
    found: Found = field(default_factory=lambda: Found(games=[]))  # All that is not in its tables.
    tables: list[Table] = field(default_factory=list)


def read(name: object, data: bytes, numbers: NumberKind | None) -> Source:
    """The content decides what kind of file it is, whatever its name."""
    is_workbook = spreadsheets.is_workbook(data)
    is_collection = is_workbook or gamefile.is_backup(data)
    largest = limits.LARGEST_COLLECTION if is_collection else limits.LARGEST_FILE
    if len(data) > largest:
        raise Refusal("too_large", most=largest // _MEGABYTE)
    if is_workbook:
        return _spreadsheet(name, *spreadsheets.read_workbook(data, numbers))
    text = typed.decoded(data)
    if not text.strip():
        raise Refusal("empty_file")
    if _MEANT_AS_JSON.search(text):
        return Source(name=name, found=gamefile.read(text))
    return _spreadsheet(name, *spreadsheets.read_csv(text, numbers))


def _spreadsheet(name: object, tables: list[Table], notes: list[Remark]) -> Source:
    return Source(name=name, found=Found(games=[], notes=notes), tables=tables)
