"""One file that is being read: a game file, a backup, or a spreadsheet with its tables."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from scorekeeper.files import gamefile, typed
from scorekeeper.files.found import Found
from scorekeeper.files.sheets import cells, guess, sifting, workbook_cells
from scorekeeper.files.sheets.cells import Tab
from scorekeeper.files.sheets.guess.scores import NumberKind
from scorekeeper.files.sheets.table import Table
from scorekeeper.refusal import Refusal, Remark, located
from scorekeeper.rules import limits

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
    is_workbook = workbook_cells.is_workbook(data)
    is_collection = is_workbook or gamefile.is_backup(data)
    largest = limits.LARGEST_COLLECTION if is_collection else limits.LARGEST_FILE
    if len(data) > largest:
        raise Refusal("too_large", most=largest // _MEGABYTE)
    if is_workbook:
        return _spreadsheet(name, workbook_cells.read(data), numbers)
    text = typed.decoded(data)
    if not text.strip():
        raise Refusal("empty_file")
    if _MEANT_AS_JSON.search(text):
        return Source(name=name, found=gamefile.read(text))
    return _spreadsheet(name, [cells.of_csv(text)], numbers)


def _spreadsheet(name: object, tabs: Iterable[Tab | Refusal], numbers: NumberKind | None) -> Source:
    tables: list[Table] = []
    notes: list[Remark] = []
    oversized: list[Refusal] = []
    for tab in tabs:
        if isinstance(tab, Refusal):
            oversized.append(tab)
            continue
        with located(**{"tab": tab.name} if tab.name else {}):
            found = guess.tables(tab)
        has_headings = any(headings.is_recognised for _, headings in found)
        if has_headings or any(map(cells.count_numeric, tab.rows)):
            tables += [Table(rows, headings, tab.name, numbers) for rows, headings in found]
        elif found:
            notes.append(Remark("no_game_in_tab", name=tab.name))
        if len(tables) > 2 * limits.GAMES_IN_A_FILE:
            raise Refusal("too_many_games", most=limits.GAMES_IN_A_FILE)

    with_games = sifting.with_games(tables)
    if oversized and not with_games:
        raise oversized[0]
    if not tables:
        raise Refusal("no_table")
    if with_games:
        for table in tables:
            table.is_passed_over = table not in with_games
    notes += [Remark("tab_passed_over", reason=[refusal]) for refusal in oversized]
    return Source(name=name, found=Found(games=[], notes=notes), tables=tables)
