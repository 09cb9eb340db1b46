"""The process that turns a workbook into cells. It imports nothing from the app, to start quickly.

calamine sets memory aside for every cell up to a tab's last, and aborts when there is none. So it
runs here, with a cap on its memory, and never in the server.

The workbook comes on the input. The output is pickles: the list of the tabs' names, and then the
rows of each tab from `first_tab` on, or None for one that is too large.
"""

import contextlib
import datetime
import io
import os
import pickle
import re
import sys
import zipfile
from collections.abc import Callable, Iterable
from typing import Any

XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"
UNREADABLE = 65  # The exit status for a file that the library refuses.

_CALAMINES_OWN_LIMIT = "limit exceeded"  # Its error for that has no type of its own.
_LONGEST_CELL = 5000
_EMPTY_VALUE = re.compile(rb"</f>(<v ?/>|<v></v>)?</c>")
_UNCOMPUTED = re.compile(rb'(<c r="\w+")(?: s="\d+")?(?: t="n")?><f[^<]*' + _EMPTY_VALUE.pattern)

_Rows = Iterable[Iterable[object]]
_Book = tuple[list[str], Callable[[int], _Rows | None]]  # The tabs' names, and a way to their rows.


def work(first_tab: int, most_cells: int, most_bytes: int) -> None:
    _cap_memory(most_bytes)
    data = sys.stdin.buffer.read()
    names, rows_of = (
        _open_xls(data) if data.startswith(XLS_SIGNATURE) else _open_zipped(data, most_cells)
    )
    _send(names)
    for index in range(first_tab, len(names)):
        rows = rows_of(index)
        _send(None if rows is None else [_texts(row) for row in rows])


def _cap_memory(most_bytes: int) -> None:
    """Windows has no such cap, and macOS may refuse it. There too, only this process can die."""
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


def _open_zipped(data: bytes, most_cells: int) -> _Book:
    from python_calamine import CalamineWorkbook

    book = CalamineWorkbook.from_filelike(_with_errors_as_text(data))

    def rows_of(index: int) -> _Rows | None:
        sheet = book.get_sheet_by_index(index)
        last_row, last_column = sheet.end or (0, 0)
        if (last_row + 1) * (last_column + 1) > most_cells:
            return None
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
                if _EMPTY_VALUE.search(part):  # It is quicker to look for.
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
    """Without the empty cells at its end. Equal texts become one object, also in the pickle."""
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


def _send(value: object) -> None:
    sys.stdout.buffer.write(pickle.dumps(value))
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    try:
        work(*map(int, sys.argv[1:]))
    except BaseException as error:  # A damaged file raises any kind, also Rust's panics.
        is_too_large = isinstance(error, MemoryError) or _CALAMINES_OWN_LIMIT in str(error)
        os._exit(1 if is_too_large else UNREADABLE)
