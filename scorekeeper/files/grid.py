"""From a spreadsheet's bytes to its cells, as text."""

import csv
import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from scorekeeper.files import headings
from scorekeeper.refusal import Refusal
from scorekeeper.rules import limits

MOST_ROWS = 200_000
MOST_CELLS = 5_000_000  # In a workbook, with the empty ones up to each tab's last.

RUNS_AS_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")  # noqa: RUF001
"""In CSV, text that starts like this is written with an apostrophe first, and read without it."""

_FILLED_CELL = re.compile(rb'c r="([A-Z]{1,3})([0-9]{1,9})"[^>/]{0,200}>')
_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True, kw_only=True)
class Tab:
    name: str  # CSV has none.
    rows: list[list[str]]


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def of_workbook(data: bytes) -> Iterator[Tab]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if data.startswith(_ZIP):
            _check_unpacked(zipfile.ZipFile(io.BytesIO(data)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        cells = 0
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name)
            last_row, last_column = sheet.end or (0, 0)
            cells += (last_row + 1) * (last_column + 1)
            if cells > MOST_CELLS:
                raise Refusal("too_many_cells_in_all", most=MOST_CELLS)
            if last_row >= MOST_ROWS:
                raise Refusal("too_many_rows", tab=name, most=MOST_ROWS)
            rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            yield Tab(name=name, rows=rows)
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise Refusal("not_a_workbook") from None


def of_text(text: str) -> Tab:
    text = re.sub(r"\r+\n?", "\n", text)
    if text.count("\n") > MOST_ROWS:
        raise Refusal("too_many_rows", most=MOST_ROWS)

    def sense(separator: str) -> tuple[int, int]:
        """The most headings in one row, and then the most cells."""
        rows = list(islice(_rows(text[:50_000], separator), headings.WITHIN))
        known = (sum(bool(headings.meaning(cell)) for cell in row) for row in rows)
        return max(known, default=0), sum(map(len, rows))

    *rows, unclosed = _rows(text + "\n\n", max(";\t,|", key=sense))
    if unclosed:  # An open quotation mark has swallowed the rest, and the empty line after it.
        raise Refusal("not_csv", row=len(rows) + 1)
    return Tab(name="", rows=rows)


def _check_unpacked(book: zipfile.ZipFile) -> None:
    """Beforehand, since calamine sets memory aside for every cell up to a tab's last one."""
    if sum(part.file_size for part in book.infolist()) > limits.LARGEST_COLLECTION:
        raise Refusal("unpacks_too_large", most=limits.LARGEST_COLLECTION // 10**6)
    for name in book.namelist():
        filled = [(cell[1], int(cell[2])) for cell in _FILLED_CELL.finditer(book.read(name))]
        columns = {letters for letters, _ in filled}
        width = max(map(_column_number, columns), default=0)
        if width * max((row for _, row in filled), default=0) > MOST_CELLS:
            raise Refusal("too_many_cells_in_all", most=MOST_CELLS)


def _column_number(letters: bytes) -> int:
    """A is 1, Z is 26, and AA is 27."""
    number = 0
    for letter in letters:
        number = number * 26 + letter - ord("A") + 1
    return number


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        yield from ([_unescaped(cell.strip()) for cell in cells] for cells in reader)
    except csv.Error:
        raise Refusal("not_csv", row=reader.line_num) from None


def _unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and RUNS_AS_FORMULA.match(cell) else cell


def _text(cell: object) -> str:
    if isinstance(cell, datetime.date):
        return f"{cell:%Y-%m-%d}"
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell).strip()
