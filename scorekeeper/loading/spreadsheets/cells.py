"""A spreadsheet's cells as text, and those of a CSV file. Rows and columns count from 0."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from scorekeeper.files import typed
from scorekeeper.files.exports import long_csv
from scorekeeper.game.refusal import Refusal
from scorekeeper.loading.spreadsheets import vocabulary

MOST_ROWS = 200_000
MOST_COLUMNS = 1_000  # Counting only those that hold anything.
HEADINGS_WITHIN = 50  # Rows from the top.

BID_AND_TRICKS = re.compile(r"([0-9]{1,2})\s*[/→]\s*([0-9]{1,2})")

NO_SAVED_VALUE = "=?"  # `cell_worker` gives this for a formula that no program has computed.

_NOTHING = ("", "-", "–", "—", "n/a", "na", "null", "nan", NO_SAVED_VALUE)
_AMOUNT = re.compile(r"[-−–+]?\d+ ?[^\W\d]{1,6}\.?|#[A-Z/0-9]+[!?]?")  # 10 p, 50 kr or #REF!
_DATE_OR_TIME = re.compile(r"\d+([-./])\d+\1\d+.*|\d+:\d\d.*")
_NUMERIC = re.compile(r"[\W_]*\d[\d\W_]*([eE][+-]?\d+)?")
_SEPARATORS = ";\t,|"
_SAMPLE_LENGTH = 50_000

Row = list[str]

Rows = Mapping[int, Row]
"""The rows of a table that hold anything, by their index in the tab."""


@dataclass(frozen=True, kw_only=True)
class Tab:
    name: str  # CSV has none.
    rows: list[Row]


def cell(row: Row, column: int | None) -> str:
    """A cell's text, or "" if the row is too short or the table lacks the column."""
    return row[column] if column is not None and column < len(row) else ""


def filled_columns(rows: Rows) -> list[int]:
    filled: set[int] = set()
    for row in rows.values():
        filled.update(index for index, text in enumerate(row) if text)
        if len(filled) > MOST_COLUMNS:
            raise Refusal("too_many_columns", most=MOST_COLUMNS)
    return sorted(filled)


def is_nothing(text: str) -> bool:
    return text.lower() in _NOTHING


@lru_cache(maxsize=4096)
def number_in(text: str) -> int | None:
    """The whole number that the cell holds, if it does."""
    try:
        return typed.whole_number(text)
    except Refusal:
        return None


@lru_cache(maxsize=4096)
def is_numeric(text: str) -> bool:
    """Whether it has digits and no words, as 3, 2.5, 2/1 and 1.2.2003 do."""
    return bool(_NUMERIC.fullmatch(text))


def holds_number(text: str) -> bool:
    """Whether it may be meant as a score, also with a unit or as an error."""
    is_amount = is_numeric(text) or bool(_AMOUNT.fullmatch(text))
    return is_amount and not _DATE_OR_TIME.fullmatch(text)


def count_numeric(row: Row) -> int:
    return sum(map(is_numeric, row))


def of_csv(text: str) -> Tab:
    text = re.sub(r"\r+\n?", "\n", text)
    if text.count("\n") > MOST_ROWS:
        raise Refusal("too_many_rows", most=MOST_ROWS)

    def plausibility(separator: str) -> tuple[int, int]:
        """The most headings in one row, and then the most cells."""
        rows = list(islice(_csv_rows(text[:_SAMPLE_LENGTH], separator), HEADINGS_WITHIN))
        known = (sum(bool(vocabulary.meaning(cell)) for cell in row) for row in rows)
        return max(known, default=0), sum(map(len, rows))

    *rows, unclosed = _csv_rows(text + "\n\n", max(_SEPARATORS, key=plausibility))
    if unclosed:  # An open quotation mark has swallowed the rest, and the empty line after it.
        raise Refusal("not_csv", row=len(rows) + 1)
    return Tab(name="", rows=rows)


def _csv_rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            yield [long_csv.unescaped(text.strip()) for text in row]
    except csv.Error:
        raise Refusal("not_csv", row=reader.line_num) from None
