"""What a worker process does to turn a workbook into cells.

calamine allocates every cell up to a tab's last, and aborts when it is out of memory. So it
runs in a worker, with a cap on its memory, and never in the server.
"""

import contextlib
import datetime
import io
import os
import re
import sys
import zipfile
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from scorekeeper.game.rules import limits

XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"

_CALAMINES_OWN_LIMIT = "limit exceeded"  # calamine has no exception type for this.
_LONGEST_CELL = 5000
_EMPTY_VALUE = re.compile(rb"</f>(<v ?/>|<v></v>)?</c>")
_UNCOMPUTED = re.compile(rb'(<c r="\w+")(?: s="\d+")?(?: t="n")?><f[^<]*' + _EMPTY_VALUE.pattern)

_Rows = Iterable[Iterable[object]]
# The tabs' names, and a function from a tab's index to its rows.
_Book = tuple[list[str], Callable[[int], _Rows]]

_workbook = b""  # The file's bytes. Each worker reads a single workbook.


class Damaged(Exception):
    """The library refuses the file."""


def prepare(data: bytes, most_bytes: int) -> None:
    global _workbook
    _workbook = data
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # An abort prints pages on standard error.
    _cap_memory(most_bytes)


def tab_names() -> list[str]:
    try:
        names, _ = _book()
    except BaseException:  # A damaged file raises any kind, also Rust's panics.
        raise Damaged from None
    return names


def rows(tab_index: int) -> list[list[str]]:
    """A tab that is too large raises MemoryError, if it does not kill the process."""
    try:
        _, rows_of = _book()
        return [_texts(row) for row in rows_of(tab_index)]
    except BaseException as error:
        is_too_large = isinstance(error, MemoryError) or _CALAMINES_OWN_LIMIT in str(error)
        raise (MemoryError if is_too_large else Damaged) from None


@cache
def _book() -> _Book:
    return _open_xls(_workbook) if _workbook.startswith(XLS_SIGNATURE) else _open_zipped(_workbook)


def _cap_memory(most_bytes: int) -> None:
    """Windows has no such cap, and macOS may refuse it. There too, only this process can die."""
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


def _open_zipped(data: bytes) -> _Book:
    from python_calamine import CalamineWorkbook

    book = CalamineWorkbook.from_filelike(_with_errors_as_text(data))

    def rows_of(index: int) -> _Rows:
        sheet = book.get_sheet_by_index(index)
        last_row, last_column = sheet.end or (0, 0)
        if (last_row + 1) * (last_column + 1) > limits.MOST_CELLS:
            raise MemoryError
        return sheet.to_python(skip_empty_area=False)

    return book.sheet_names, rows_of


def _with_errors_as_text(data: bytes) -> io.BytesIO:
    """calamine takes #REF!, and a formula with no saved value, for an empty cell."""
    rewritten = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(rewritten, "w") as new:
        for name in old.namelist():
            part = old.read(name)
            if name.endswith("content.xml"):
                part = part.replace(b' office:string-value="" calcext:value-type="error"', b"")
            elif "worksheets/" in name:
                part = part.replace(b' t="e"', b' t="str"')
                if _EMPTY_VALUE.search(part):  # A cheap test before the slow substitution.
                    part = _UNCOMPUTED.sub(rb'\1 t="str"><v>=?</v></c>', part)
            new.writestr(name, part)
    rewritten.seek(0)
    return rewritten


def _open_xls(data: bytes) -> _Book:
    """Unlike calamine, xlrd needs no memory for the empty cells around a stray one."""
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data, on_demand=True, ragged_rows=True, logfile=sys.stderr
    )

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            with contextlib.suppress(OverflowError):  # It is a number, whatever its format.
                return xlrd.xldate_as_datetime(cell.value, book.datemode)
        is_error = cell.ctype == xlrd.XL_CELL_ERROR
        return xlrd.error_text_from_code.get(cell.value, "#N/A") if is_error else cell.value

    def rows_of(index: int) -> _Rows:
        return (map(value, row) for row in book.sheet_by_index(index).get_rows())

    return book.sheet_names(), rows_of


def _texts(row: Iterable[object]) -> list[str]:
    """A row as text, less its trailing empty cells. Texts are interned to keep the pickle small."""
    texts = ["" if cell == "" else sys.intern(_text(cell)) for cell in row]
    while texts and not texts[-1]:
        texts.pop()
    return texts


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return str(cell).removesuffix(".0")
    if isinstance(cell, datetime.date):
        return f"{cell:%Y-%m-%d}"
    return str(cell)[:_LONGEST_CELL].strip()
