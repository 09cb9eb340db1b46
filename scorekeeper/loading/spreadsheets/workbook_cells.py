"""From the bytes of an xlsx, xls or ods file to its tabs, by way of `cell_worker`."""

import html
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial

from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import limits
from scorekeeper.loading.spreadsheets import cell_worker
from scorekeeper.loading.spreadsheets.cells import Tab
from scorekeeper.system.worker import Worker, WorkerLost

_ZIP_SIGNATURE = b"PK\x03\x04"
_LOADABLE_ENDINGS = (".json", ".csv", ".xlsx", ".xls", ".ods")
_ODS_CONTENT = "content.xml"
_LONG_RUN_OF_ROWS = re.compile(r'number-rows-repeated="\d{4}')

# The worker's memory: room for a tab with the most cells, and more for a file with much in it.
_WORKER_BYTES = 280_000_000
_WORKER_BYTES_PER_BYTE = 15
_MOST_OVERSIZED_TABS = 10

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP_SIGNATURE, cell_worker.XLS_SIGNATURE))


def read(data: bytes) -> Iterator[Tab | Refusal]:
    """Each tab, or why that one cannot be read."""
    size = _unpacked_size(data) if data.startswith(_ZIP_SIGNATURE) else len(data)
    cell_count = oversized_count = 0
    for name, rows in _rows_by_tab(data, _WORKER_BYTES + size * _WORKER_BYTES_PER_BYTE):
        if rows is None:
            oversized_count += 1
        else:
            cell_count += sum(map(len, rows))
        if cell_count > limits.MOST_CELLS or oversized_count > _MOST_OVERSIZED_TABS:
            raise Refusal("too_many_cells_in_all", tab=name, most=limits.MOST_CELLS)
        yield _oversized(name) if rows is None else Tab(name=name, rows=rows)


def _oversized(tab_name: str) -> Refusal:
    return Refusal("tab_too_large", tab=tab_name, most=limits.MOST_CELLS)


def _unpacked_size(data: bytes) -> int:
    """The size of the zip's contents. A zip that is no workbook is refused, saying what it is."""
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except _DAMAGE:
        raise Refusal("not_a_workbook") from None
    names = [part.filename.lower() for part in parts]
    if not any(name.startswith("xl/") or name == _ODS_CONTENT for name in names):
        if any(name.endswith((".iwa", "index.zip")) for name in names):
            raise Refusal("numbers_file")
        has_files = any(name.endswith(_LOADABLE_ENDINGS) for name in names)
        raise Refusal("zip_of_files" if has_files else "not_text")
    size = sum(part.file_size for part in parts)
    if size > limits.LARGEST_COLLECTION:
        raise Refusal("unpacks_too_large", most=limits.LARGEST_COLLECTION // 10**6)
    return size


def _rows_by_tab(data: bytes, memory: int) -> Iterator[tuple[str, list[list[str]] | None]]:
    """Each tab's name and rows. A tab too large for the worker gives None, and reading goes on."""
    with closing(Worker(prepare=partial(cell_worker.prepare, data, memory))) as worker:
        try:
            names = worker.run(cell_worker.tab_names)
        except (cell_worker.Damaged, WorkerLost):
            raise _why_not_opened(data) from None
        for index, name in enumerate(names):
            try:
                yield name, worker.run(cell_worker.rows, index)
            except (MemoryError, WorkerLost):
                yield name, None
            except cell_worker.Damaged:
                raise Refusal("not_a_workbook") from None


def _why_not_opened(data: bytes) -> Refusal:
    """calamine reads an ods whole as it opens it, and does not say which tab was too much."""
    with suppress(*_DAMAGE):
        content = zipfile.ZipFile(io.BytesIO(data)).read(_ODS_CONTENT).decode()
        for tab in content.split('<table:table table:name="')[1:]:
            filled, _, _ = tab.rpartition("<text:p")
            if _LONG_RUN_OF_ROWS.search(filled):
                return _oversized(html.unescape(tab.partition('"')[0]))
    return Refusal("not_a_workbook")
