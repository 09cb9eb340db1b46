"""A table of cells, saved as a spreadsheet program would save it."""

import csv
import io
import subprocess

import openpyxl
import xlwt
from odf import opendocument, table, text

FORMATS = ("csv", "xlsx", "xls", "ods")


def saved(format, **tabs):
    data = io.BytesIO()
    {"csv": _csv, "xlsx": _xlsx, "xls": _xls, "ods": _ods}[format](tabs, data)
    return data.getvalue()


def as_csv(rows):
    return saved("csv", only_tab=rows)


def saved_by_libreoffice(xlsx, format, folder):
    """The workbook, opened by LibreOffice and saved again, with its formulas computed."""
    (folder / "book.xlsx").write_bytes(xlsx)
    own_profile = f"-env:UserInstallation={folder.as_uri()}"
    command = ["soffice", own_profile, "--headless", "--convert-to", format, "--outdir", "saved"]
    subprocess.run([*command, "book.xlsx"], cwd=folder, check=True, capture_output=True)
    return (folder / "saved" / f"book.{format}").read_bytes()


def _csv(tabs, data):
    (rows,) = tabs.values()
    lines = io.StringIO()
    csv.writer(lines, delimiter=";").writerows(rows)
    data.write(lines.getvalue().encode())


def _xlsx(tabs, data):
    book = openpyxl.Workbook(write_only=True)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    book.save(data)


def _xls(tabs, data):
    book = xlwt.Workbook()
    for name, rows in tabs.items():
        sheet = book.add_sheet(name)
        for line, row in enumerate(rows):
            for column, cell in enumerate(row):
                sheet.write(line, column, cell)
    book.save(data)


def _ods(tabs, data):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in tabs.items():
        sheet = table.Table(name=name)
        book.spreadsheet.addElement(sheet)
        for row in rows:
            line = table.TableRow()
            sheet.addElement(line)
            for value in row or [""]:
                line.addElement(_ods_cell(value))
    book.write(data)


def _ods_cell(value):
    if isinstance(value, int):
        return table.TableCell(valuetype="float", value=value)
    cell = table.TableCell(valuetype="string")
    cell.addElement(text.P(text=value))
    return cell
