"""What each row of a table is, given its columns."""

from collections.abc import Collection

from scorekeeper.files.sheets.cells import Rows, count_numeric
from scorekeeper.files.sheets.guess import game_rows, hand_rows
from scorekeeper.files.sheets.guess.round_rows import RoundRows
from scorekeeper.files.sheets.labels import LABELLED_ROLES
from scorekeeper.files.sheets.reading import LEFT_OUT, Columns, RowRole
from scorekeeper.files.sheets.vocabulary import meaning
from scorekeeper.refusal import Remark


def guess(
    rows: Rows, heading_rows: Collection[int], columns: Columns
) -> tuple[dict[int, RowRole], list[Remark]]:
    """The role of each row, and a doubt for each that is unclear."""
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

    unclear: list[int] = []
    if columns.has_row_per_hand:
        roles |= hand_rows.guess(body, rows.get(last, []), columns)
    elif columns.has_results:
        roles |= game_rows.guess(body, columns, unclear)
    else:
        roles |= RoundRows(body, columns, unclear).guess()
    return roles, [Remark("row_unclear", row=index + 1) for index in unclear]
