"""Sheets made for a test, and what the collection holds afterwards."""

import csv
import io
import zipfile
from html import escape

import xlwt
from openpyxl import Workbook

from deckbuilder.services.collection.files import importing, reading
from deckbuilder.services.owned import stock


def csv_text(rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return out.getvalue()


def workbook(change=None, **sheets):
    """The bytes of a workbook with these rows on each sheet, after any change to it."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def xlsx(rows, merged=()):
    """One sheet. Each of `merged` is a first row, a last row and a column, counted from 0."""

    def merge(book):
        for top, bottom, column in merged:
            book["S"].merge_cells(None, top + 1, column + 1, bottom + 1, column + 1)

    return workbook(merge, S=rows)


def xls(rows, merged=()):
    book = xlwt.Workbook()
    sheet = book.add_sheet("S", cell_overwrite_ok=True)
    for number, row in enumerate(rows):
        for column, value in enumerate(row):
            sheet.write(number, column, value)
    for top, bottom, column in merged:
        sheet.write_merge(top, bottom, column, column, rows[top][column])
    book.save(out := io.BytesIO())
    return out.getvalue()


def ods(rows, merged=()):
    spans = {(top, column): bottom - top + 1 for top, bottom, column in merged}

    def cell(place, value):
        span = f' table:number-rows-spanned="{spans[place]}"' if place in spans else ""
        if not isinstance(value, str):
            return f'<table:table-cell office:value-type="float" office:value="{value}"{span}/>'
        if not value:
            covered = any(top < place[0] <= end and at == place[1] for top, end, at in merged)
            return "<table:covered-table-cell/>" if covered else "<table:table-cell/>"
        text = f"<text:p>{escape(value, quote=False)}</text:p>"
        return f'<table:table-cell office:value-type="string"{span}>{text}</table:table-cell>'

    body = "".join(
        "<table:table-row>"
        + "".join(cell((number, column), value) for column, value in enumerate(row or [""]))
        + '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
        for number, row in enumerate(rows)
    )
    # LibreOffice writes out the empty rest of a sheet that has been formatted.
    body = (
        f"<table:table-row-group>{body}</table:table-row-group>"
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="16384"/></table:table-row>'
    )
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="S">{body}</table:table>')
    return out.getvalue()


def edited(data, change, part="xl/worksheets/sheet1.xml"):
    """A workbook with one part's XML changed, as another program would have written it."""
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            content = old.read(name)
            new.writestr(name, change(content) if name == part else content)
    return out.getvalue()


def beside(workspace, content, name="cards.csv"):
    """A file in the folder of the workspace's database."""
    path = workspace.database.path.with_name(name)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def preview(workspace, content, **options):
    return reading.read(workspace, reading.Source(beside(workspace, content), **options))


def imported(workspace, content, *fields, **options):
    importing.store(workspace, preview(workspace, content, **options), "again")
    return held(workspace, *fields)


def held(workspace, *fields):
    """Each holding's id and count, then any other fields, in order."""
    rows = (holding.to_json() for holding in stock.all_holdings(workspace))
    return sorted(tuple(row[field] for field in ("id", "count", *fields)) for row in rows)


def faults(workspace, content, **options):
    bad = preview(workspace, content, **options).bad_rows()
    return {place.number: fault for place, fault in bad}
