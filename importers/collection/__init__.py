"""Reading a collection file, whose format is told from its content."""

import re
from dataclasses import replace

from importers.collection.columns import HEADINGS
from importers.collection.json_file import read_collection_json
from importers.collection.rows import CollectionFile
from importers.collection.table import read_collection_sheets
from importers.decoding import read_text, unfenced
from importers.delimited import read_table
from importers.spreadsheets import Sheet, is_workbook, read_sheets

_JSON = re.compile(r'\s*+(?:\{\s*["}]|\[\s*[{\]]|(?s:.){0,400}?"holdings"\s*:)')


def read_collection(data: bytes, blank_count: int | None = None) -> CollectionFile:
    if is_workbook(data):
        return read_collection_sheets(read_sheets(data, HEADINGS), blank_count)
    text, remark = read_text(data)
    if _JSON.match(text := unfenced(text) if "```" in text else text):
        return replace(read_collection_json(text), remarks=(remark,) if remark else ())
    sheet = Sheet("", read_table(text, HEADINGS), remark=remark)
    return read_collection_sheets([sheet], blank_count)
