"""What each row of a table is, given its columns."""

from collections.abc import Collection

from scorekeeper.game.refusal import Remark
from scorekeeper.loading.spreadsheets.cells import Rows, count_numeric
from scorekeeper.loading.spreadsheets.guess import hand_rows
from scorekeeper.loading.spreadsheets.guess.side_by_side_rows import SideBySideRows
from scorekeeper.loading.spreadsheets.labels import LABELLED_ROLES
from scorekeeper.loading.spreadsheets.reading import LEFT_OUT, Columns, RowRole
from scorekeeper.loading.spreadsheets.vocabulary import meaning


def guess(
    rows: Rows, heading_rows: Collection[int], columns: Columns, doubts: list[Remark]
) -> dict[int, RowRole]:
    """The role of each row. A doubt is added for each that is unclear."""
    first, last = min(heading_rows, default=-1), max(heading_rows, default=-1)
    roles: dict[int, RowRole] = {}
    body = {}
    for index, row in rows.items():
        if index < first:
            is_labelled = any(meaning(text) in LABELLED_ROLES for text in row)
            roles[index] = "labels" if count_numeric(row) < 2 or is_labelled else LEFT_OUT
        elif index <= last:
            roles[index] = "headings" if index in heading_rows else "sums"
        else:
            body[index] = row

    if columns.has_row_per_hand:
        return roles | hand_rows.guess(body, rows.get(last, []), columns)
    return roles | SideBySideRows(body, columns).guess(doubts)
