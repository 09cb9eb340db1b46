"""The only heuristic part of reading a spreadsheet. It proposes, and says where it is not sure.

This module divides a tab into tables, at their `headings`. `columns` says what their columns hold,
`rows` what their rows do, and `scores` whether the numbers are points or running totals.
"""

from bisect import bisect_right
from itertools import pairwise

from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import limits
from scorekeeper.loading.spreadsheets import cells
from scorekeeper.loading.spreadsheets.cells import Row, Rows, Tab
from scorekeeper.loading.spreadsheets.guess import headings
from scorekeeper.loading.spreadsheets.guess.headings import Headings


def tables(tab: Tab) -> list[tuple[Rows, Headings]]:
    """Split a tab into tables. Every row that holds anything is in one of them."""
    rows = {index: row for index, row in enumerate(tab.rows) if any(row)}
    if len(rows) > cells.MOST_ROWS:
        raise Refusal("too_many_rows", most=cells.MOST_ROWS)
    if len(rows) * len(cells.filled_columns(rows)) > limits.MOST_CELLS:
        raise Refusal("tab_too_large", most=limits.MOST_CELLS)
    found = headings.find(rows) if rows else []
    later_starts = [_first_row(rows, *pair) for pair in pairwise(found)]
    parts: list[dict[int, Row]] = [{} for _ in found]
    for index, row in rows.items():
        parts[bisect_right(later_starts, index)][index] = row
    return list(zip(parts, found, strict=True))


def _first_row(rows: Rows, earlier: Headings, later: Headings) -> int:
    """Where the later table begins. The lines of text right above its headings belong to it."""
    first = later.rows[0]
    for index in range(first - 1, earlier.rows[-1], -1):
        texts = [text for text in rows.get(index, []) if text]
        is_gap = not texts and first < later.rows[0]
        if is_gap or cells.count_numeric(texts) > 1 or any(map(cells.number_in, texts[:1])):
            break
        first = index if texts else first
    return first
