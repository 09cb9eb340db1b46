"""The only heuristic part of reading a spreadsheet. It proposes, and says where it is not sure.

This module finds the tables in a tab. `columns` says what their columns hold, `rows` what their
rows do, and `scores` whether the numbers are points or running totals.
"""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import islice, pairwise

from scorekeeper.files.sheets.cells import (
    HEADINGS_WITHIN,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    Row,
    Rows,
    Tab,
    count_numeric,
    number_in,
)
from scorekeeper.files.sheets.guess import columns, headings
from scorekeeper.files.sheets.guess.headings import Headings
from scorekeeper.files.sheets.reading import LEFT_OUT, Column, Columns
from scorekeeper.refusal import Refusal, Remark


@dataclass(frozen=True, kw_only=True)
class Proposal:
    rows: Rows
    heading_rows: tuple[int, ...]
    columns: Columns
    doubts: list[Remark]
    is_recognised: bool  # Whether its headings are those of a score sheet.


def tables(tab: Tab) -> list[Proposal]:
    """Every row that holds anything is in one of them."""
    rows = {index: row for index, row in enumerate(tab.rows) if any(row)}
    if len(rows) > MOST_ROWS:
        raise Refusal("too_many_rows", most=MOST_ROWS)
    if len(rows) * len(_filled_columns(rows)) > MOST_CELLS:
        raise Refusal("tab_too_large", most=MOST_CELLS)
    if not rows:
        return []
    found = _all_headings(rows)
    later_starts = [_first_row(rows, *pair) for pair in pairwise(found)]
    parts: list[dict[int, Row]] = [{} for _ in found]
    for index, row in rows.items():
        parts[bisect_right(later_starts, index)][index] = row
    return [_proposal(*pair) for pair in zip(parts, found, strict=True)]


def _all_headings(rows: Rows) -> list[Headings]:
    """Beside a table with a row for each hand, any other table is its summary."""
    own = headings.of_own_workbook(rows)
    if own:  # Somebody may have added more games under it.
        below = {index: row for index, row in rows.items() if index > own.rows[-1]}
        return [own, *headings.side_by_side(below)]
    near_top = [index for index in islice(rows, HEADINGS_WITHIN) if index < HEADINGS_WITHIN]
    per_hand = [index for index in near_top if headings.are_of_hands(rows[index])]
    for index in per_hand:
        if headings.have_bids_and_tricks(rows[index]):
            return [Headings(rows=(index,), kind="row per hand")]
    side_by_side = list(headings.side_by_side(rows))
    if per_hand and (not side_by_side or per_hand[0] <= side_by_side[0].rows[0]):
        return [Headings(rows=(per_hand[0],), kind="row per hand")]
    return side_by_side or [headings.unknown(rows)]


def _first_row(rows: Rows, earlier: Headings, later: Headings) -> int:
    """Where the later table begins. The lines of text right above its headings belong to it."""
    first = heading_row = later.rows[0]
    for index in range(heading_row - 1, earlier.rows[-1], -1):
        if index not in rows:
            if first < heading_row:
                break
            continue
        texts = [text for text in rows[index] if text]
        if count_numeric(texts) > 1 or number_in(texts[0]) is not None:
            break
        first = index
    return first


def _proposal(rows: Rows, found: Headings) -> Proposal:
    last_heading = max(found.rows, default=-1)
    body = [row for index, row in rows.items() if index > last_heading]
    doubts: list[Remark] = []
    guessed = columns.guess(found, [rows[index] for index in found.rows], body, doubts)
    left_out = dict.fromkeys(_filled_columns(rows), Column(LEFT_OUT))
    return Proposal(
        rows=rows,
        heading_rows=found.rows,
        columns=Columns(dict(sorted((left_out | guessed).items()))),
        doubts=doubts,
        is_recognised=found.kind != "unknown",
    )


def _filled_columns(rows: Rows) -> set[int]:
    filled: set[int] = set()
    for row in rows.values():
        filled.update(index for index, text in enumerate(row) if text)
        if len(filled) > MOST_COLUMNS:
            raise Refusal("too_many_columns", most=MOST_COLUMNS)
    return filled
