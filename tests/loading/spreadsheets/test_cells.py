"""Getting at a workbook's cells: as real programs save them, and in little memory."""

import datetime
import io
import shutil
import subprocess
import sys
import zipfile

import openpyxl
import pytest
import xlwt

from scorekeeper.files import gamefile
from scorekeeper.files.exports import workbook
from scorekeeper.game.rules.scoring import PRESETS
from tests.games import played, refused, table, totals
from tests.loading.reading import found_in, games_in, notes, read
from tests.loading.saving import saved, saved_by_libreoffice
from tests.needs import needs

RESULT = [["Date", "Liv", "Jon"], ["1.2.2003", 80, 70]]
TOO_LARGE = (
    "It stretches over more than 5000000 cells. Look for a stray cell far down or far to the "
    "right, and delete it."
)


def as_bytes(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def xlsx_with_stray_cell(row, column, has_game=True):
    book = openpyxl.Workbook()
    book.active.title = "Notes"
    book.active.cell(1, 1, "Coffee")
    book.active.cell(row, column, "x")
    if has_game:
        sheet = book.create_sheet("Friday")
        for cells in RESULT:
            sheet.append(cells)
    return as_bytes(book)


def xls_with_stray_cell():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Friday")
    for row, cells in enumerate(RESULT):
        for column, value in enumerate(cells):
            sheet.write(row, column, value)
    sheet.write(65535, 255, 7)
    return as_bytes(book)


def ods_with_stray_cell(column=25):
    far_row = (
        b'<table:table-row table:number-rows-repeated="1000000"><table:table-cell/>'
        b'</table:table-row><table:table-row><table:table-cell table:number-columns-repeated="%d"/>'
        b'<table:table-cell office:value-type="string"><text:p>x</text:p></table:table-cell>'
        b"</table:table-row></table:table>"
    ) % column
    sound = zipfile.ZipFile(io.BytesIO(saved("ods", Friday=RESULT, Saturday=RESULT)))
    parts = {name: sound.read(name) for name in sound.namelist()}
    parts["content.xml"] = parts["content.xml"].replace(b"</table:table>", far_row, 1)
    return zipped(parts)


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(("row", "column"), [(1_048_576, 16_384), (1_000_000, 90), (60_000, 90)])
def test_a_tab_with_a_stray_cell_is_named_and_the_others_are_read(row, column):
    data = xlsx_with_stray_cell(row, column)
    assert totals(read(data)) == {"Liv": 80, "Jon": 70}
    assert notes(data) == [f"Tab “Notes”: {TOO_LARGE} The tab is passed over."]


def test_a_stray_cell_that_costs_little_is_only_a_cell():
    assert notes(xlsx_with_stray_cell(300_000, 1)) == [
        "The tab “Notes” holds no game, and is passed over."
    ]


def test_with_no_other_game_it_is_refused_by_name():
    with refused(f"Tab “Notes”: {TOO_LARGE}"):
        found_in(xlsx_with_stray_cell(1_000_000, 90, has_game=False))


@pytest.mark.parametrize("column", [7, 25, 1000])
def test_a_stray_cell_in_ods_is_refused_by_its_tab(column):
    with refused(f"Tab “Friday”: {TOO_LARGE}"):
        found_in(ods_with_stray_cell(column))


def test_a_stray_cell_in_xls_is_left_out():
    assert notes(xls_with_stray_cell()) == ["Tab “Friday”: Row 65536, “7”, is left out."]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
@pytest.mark.parametrize(
    "make", [xls_with_stray_cell, ods_with_stray_cell, lambda: xlsx_with_stray_cell(100_000, 90)]
)
def test_a_stray_cell_takes_little_memory_in_any_process(make, tmp_path):
    (tmp_path / "stray").write_bytes(make())
    measure = (
        "import resource, subprocess, sys;"
        "subprocess.run([sys.executable, '-m', 'scorekeeper', 'score', sys.argv[1]], stdout=2);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    ran = subprocess.run([sys.executable, "-c", measure, tmp_path / "stray"], capture_output=True)
    assert b"Tab " in ran.stderr
    assert int(ran.stdout) < 300_000  # In kilobytes.


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        (
            {"Index/Document.iwa": "", "preview.jpg": ""},
            "This is a Numbers file. In Numbers, choose Export and then Excel, and load that file.",
        ),
        (
            {"backup-1.json": gamefile.write(table()), "backup-2.json": "{}"},
            "This is a zip of several files. Unpack it, and load the files in it.",
        ),
        ({"word/document.xml": ""}, "This is not a JSON, CSV, xlsx, xls or ods file."),
    ],
)
def test_a_zip_that_is_no_workbook_is_told_what_it_is(parts, cause):
    with refused(cause):
        found_in(zipped(parts))


@pytest.mark.slow
@needs(shutil.which("soffice"), "LibreOffice")
@pytest.mark.parametrize("format", ["xlsx", "xls", "ods"])
def test_a_workbook_that_libreoffice_has_computed_and_saved(format, tmp_path):
    own = played(table(["Start", "1", "Åse"], scoring=PRESETS["five-for-zero"]))
    book = openpyxl.load_workbook(io.BytesIO(workbook.write([own])))
    sheet = book.create_sheet("Påske")
    sheet.append(["Dato", datetime.date(2010, 4, 3), "Gruppe: Hytta"])
    for cells in [["Runde", "Liv", "Jon"], [1, 11, 0], [2, 1, 12], ["Bot", -5]]:
        sheet.append(cells)
    sheet.append([None, "=SUM(B3:B5)", "=SUM(C3:C5)"])

    back, easter = games_in(saved_by_libreoffice(as_bytes(book), format, tmp_path))
    assert back == own
    assert (easter.title, easter.date, easter.group) == (
        "Påske",
        datetime.date(2010, 4, 3),
        "Hytta",
    )
    assert totals(easter) == {"Liv": 7, "Jon": 12}
