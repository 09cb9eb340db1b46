"""Reading spreadsheets. The rest of the app uses only what this module names.

    cells ──guess──▶ reading ──(the user corrects it)──▶ hands ──▶ games

`guess` proposes a reading, and all that follows is decided by the reading. A `Table` takes one
table through these steps. `sifting` and `overview` propose which tables and games to leave out.
"""

from collections.abc import Iterable

from scorekeeper.game.refusal import Refusal, Remark, located
from scorekeeper.game.rules import limits
from scorekeeper.loading.spreadsheets import cells, guess, sifting, workbook_cells
from scorekeeper.loading.spreadsheets.cells import Tab
from scorekeeper.loading.spreadsheets.editing import with_name, with_role
from scorekeeper.loading.spreadsheets.guess.scores import NumberKind
from scorekeeper.loading.spreadsheets.overview import league_tables, repeated_results
from scorekeeper.loading.spreadsheets.points import adjusted_to
from scorekeeper.loading.spreadsheets.reading import (
    COLUMN_ROLES,
    LEFT_OUT,
    OWN_ROLES,
    ROUND_PARTS,
    ROW_ROLES,
    Column,
    Columns,
    RowRole,
    column_letters,
    parse_flag,
)
from scorekeeper.loading.spreadsheets.table import Table
from scorekeeper.loading.spreadsheets.workbook_cells import is_workbook

__all__ = [
    "COLUMN_ROLES",
    "LEFT_OUT",
    "OWN_ROLES",
    "ROUND_PARTS",
    "ROW_ROLES",
    "Column",
    "Columns",
    "NumberKind",
    "RowRole",
    "Table",
    "adjusted_to",
    "column_letters",
    "is_workbook",
    "league_tables",
    "parse_flag",
    "read_csv",
    "read_workbook",
    "repeated_results",
    "with_name",
    "with_role",
]

_TablesAndNotes = tuple[list[Table], list[Remark]]


def read_workbook(data: bytes, numbers: NumberKind | None) -> _TablesAndNotes:
    """`numbers` is the user's choice of whether a hand's only number is points or a total."""
    return _tables(workbook_cells.read(data), numbers)


def read_csv(text: str, numbers: NumberKind | None) -> _TablesAndNotes:
    return _tables([cells.of_csv(text)], numbers)


def _tables(tabs: Iterable[Tab | Refusal], numbers: NumberKind | None) -> _TablesAndNotes:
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
    return tables, notes
