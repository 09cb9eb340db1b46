"""One change to a table's columns, with what follows from it for the players' names."""

from dataclasses import replace

from scorekeeper.game.rules import limits
from scorekeeper.loading.spreadsheets import leftovers
from scorekeeper.loading.spreadsheets.reading import OWN_ROLES, ColumnRole, Columns, column_letters
from scorekeeper.loading.spreadsheets.table import Table


def with_role(table: Table, index: int, role: ColumnRole) -> Columns:
    columns = table.outcome.reading.columns
    return _named(table, columns.changed({index: replace(columns.by_index[index], role=role)}))


def with_name(columns: Columns, index: int, name: str) -> Columns:
    """Rename all of a player's columns. Another player's name moves only this column to them."""
    old = columns.by_index[index]
    if not old.player:
        return columns
    own = {at: column for at, column in columns.by_index.items() if column.player == old.player}
    are_one_players = len(set(own.values())) == len(own)  # Nobody has two columns of bids.
    renamed = own if are_one_players and name not in columns.players else {index: old}
    return columns.changed({at: replace(column, player=name) for at, column in renamed.items()})


def _named(table: Table, columns: Columns) -> Columns:
    """Give each per-player column a name, unless the table has a column of players."""
    named = {}
    for index, column in columns.by_index.items():
        needs_name = column.role in OWN_ROLES and not columns.has_row_per_hand
        name = (column.player or _name_over(table, index)) if needs_name else ""
        named[index] = replace(column, player=name)
    return Columns(named)


def _name_over(table: Table, index: int) -> str:
    if owned := table.headings.players.get(index):
        return owned.name
    heading = leftovers.heading_of(index, table.rows, table.outcome.reading)
    return heading[: limits.LONGEST_NAME] or column_letters(index)
