"""A table of cells, saved as a spreadsheet program would save it."""

import csv
import io

import openpyxl
import xlwt
from odf import opendocument, table, text

FORMATS = ("csv", "xlsx", "xls", "ods")


def saved(format, **tabs):
    data = io.BytesIO()
    {"csv": _csv, "xlsx": _xlsx, "xls": _xls, "ods": _ods}[format](tabs, data)
    return data.getvalue()


def _csv(tabs, data):
    (rows,) = tabs.values()
    csv.writer(lines := io.StringIO(), delimiter=";").writerows(rows)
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
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for row in rows:
            sheet.addElement(line := table.TableRow())
            for cell in row or [""]:
                if isinstance(cell, int):
                    line.addElement(table.TableCell(valuetype="float", value=cell))
                else:
                    line.addElement(holder := table.TableCell(valuetype="string"))
                    holder.addElement(text.P(text=cell))
    book.write(data)
