"""What a reading leaves out. Every cell that holds a number is read, or is named here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from scorekeeper.files.sheets import hands, vocabulary
from scorekeeper.files.sheets.cells import Row, Rows, cell, is_numeric, number_in
from scorekeeper.files.sheets.reading import (
    AMOUNT_ROLES,
    LEFT_OUT,
    ROUND_PARTS,
    Columns,
    Reading,
    RowRole,
    column_letters,
)
from scorekeeper.refusal import Remark

_MOST_COLUMNS_NAMED_ALONE = 3
_NUMBER_WITH_UNIT = re.compile(r"[-−–+]?\d+ ?[^\W\d]{1,6}\.?")  # Such as 10 p or 50 kr.
_PLAY_ROLES = ("play", *ROUND_PARTS)


@dataclass(kw_only=True)
class Leftovers:
    columns: list[int] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)
    cells: list[tuple[int, int]] = field(default_factory=list)  # In rows and columns that are read.


def find(rows: Rows, reading: Reading, labels: dict[str, str]) -> Leftovers:
    columns = reading.columns
    found = Leftovers(columns=list(_columns(rows, reading)))
    for index, role in reading.rows.items():
        if role == "play":
            continue
        row = rows[index]
        holds_number = is_numeric if role in ("labels", "headings") else _holds_number
        numeric = [column for column, text in enumerate(row) if text and holds_number(text)]
        if role == LEFT_OUT and _are_places(index, rows, reading):
            continue
        if role == LEFT_OUT and numeric:
            found.rows.append(index)
            continue
        read = _read_columns(row, role, columns, labels)
        unread = sorted(set(numeric).difference(read, found.columns))
        found.cells += [(index, column) for column in unread]
    return found


def notes(found: Leftovers, rows: Rows, reading: Reading) -> list[Remark]:
    remarks = []
    are_many = len(found.columns) > _MOST_COLUMNS_NAMED_ALONE
    if are_many:
        remarks.append(Remark("columns_left_out", columns=list(map(column_letters, found.columns))))
    for column in [] if are_many else found.columns:
        letters, heading = column_letters(column), heading_of(column, rows, reading)
        code = "column_left_out" if heading else "nameless_column_left_out"
        remarks.append(Remark(code, letters=letters, heading=heading[:40]))
    for first, last in _runs(found.rows):
        if first < last:
            remarks.append(Remark("rows_left_out", first=first + 1, last=last + 1))
        else:
            texts = " ".join(text for text in rows[first] if text)
            remarks.append(Remark("row_left_out", number=first + 1, text=texts[:40]))
    if found.cells:
        addresses = [f"{column_letters(column)}{row + 1}" for row, column in found.cells]
        remarks.append(Remark("cells_left_out", cells=addresses))
    return remarks


def heading_of(column: int, rows: Rows, reading: Reading) -> str:
    heading_rows = (rows[index] for index, role in reading.rows.items() if role == "headings")
    return " ".join(dict.fromkeys(filter(None, (cell(row, column) for row in heading_rows))))


def _holds_number(text: str) -> bool:
    return is_numeric(text) or bool(_NUMBER_WITH_UNIT.fullmatch(text))


def _columns(rows: Rows, reading: Reading) -> Iterator[int]:
    """Those with numbers, and those with words under a heading that is not known to be a note's."""
    left_out = [
        index for index, column in reading.columns.by_index.items() if column.role == LEFT_OUT
    ]
    if not left_out:
        return
    play_rows = [rows[index] for index, role in reading.rows.items() if role in _PLAY_ROLES]
    filled: dict[int, bool] = {}  # Whether the column has a number.
    for row in play_rows:
        for column in left_out:
            if column >= len(row):
                break
            if row[column]:
                filled[column] = filled.get(column) or any(map(str.isdigit, row[column]))
    is_own_workbook = rows[min(rows)][0] == vocabulary.OWN_WORKBOOK_HEADING
    for column in sorted(filled):
        heading = heading_of(column, rows, reading)
        if is_own_workbook and heading in vocabulary.OWN_STREAK_HEADINGS:
            continue
        if _is_sum_of_bids(column, rows, reading):
            continue
        if filled[column] or (heading and not vocabulary.is_aside(heading)):
            yield column


def _are_places(index: int, rows: Rows, reading: Reading) -> bool:
    """Whether the row has only the places that the sums right above it give."""
    if reading.rows.get(index - 1) != "sums":
        return False
    totals, places = (
        [number for text in rows[at] if (number := number_in(text)) is not None]
        for at in (index - 1, index)
    )
    return places == [1 + sum(other > total for other in totals) for total in totals]


def _is_sum_of_bids(column: int, rows: Rows, reading: Reading) -> bool:
    bid_columns = [own["bid"] for own in reading.columns.players.values() if "bid" in own]
    rounds = (rows[index] for index, role in reading.rows.items() if role == "play")
    return bool(bid_columns) and all(
        number_in(row[column]) == sum(number_in(cell(row, bid)) or 0 for bid in bid_columns)
        for row in rounds
        if cell(row, column)
    )


def _read_columns(row: Row, role: RowRole, columns: Columns, labels: dict[str, str]) -> list[int]:
    """In a row that is not simply a round, a game or a hand."""
    if role == "labels":
        return [column for column, text in enumerate(row) if text in labels.values()]
    if role == "headings":
        return [column for column, text in enumerate(row) if text in columns.players]
    if role in AMOUNT_ROLES:
        owners = [columns.scores] if columns.has_row_per_hand else columns.players.values()
        amounts = (hands.amount_column(row, indexes, role) for indexes in owners)
        return [column for column in amounts if column is not None]
    if role == "tricks" and "bid" in columns.roles:
        return [indexes["bid"] for indexes in columns.players.values() if "bid" in indexes]
    if role in ROUND_PARTS and not columns.has_row_per_hand:
        firsts = [next(iter(indexes.values())) for indexes in columns.players.values()]
        return [*columns.shared.values(), *firsts]
    return []


def _runs(indexes: list[int]) -> Iterator[tuple[int, int]]:
    """The first and the last of each run of neighbours."""
    for _, run in groupby(enumerate(indexes), key=lambda pair: pair[1] - pair[0]):
        neighbours = [index for _, index in run]
        yield neighbours[0], neighbours[-1]
