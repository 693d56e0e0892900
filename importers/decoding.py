"""Bytes to text, however the file was saved."""

import re
from typing import NamedTuple

from importers.errors import ReadError

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman"}
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)


class Decoded(NamedTuple):
    text: str
    """With `\\n` for every kind of line end, and no byte-order mark."""
    remark: str
    """Names the encoding unless it is Unicode: a few accents may fit more than one."""


def read_text(data: bytes) -> Decoded:
    import chardet

    found = chardet.detect(
        data,
        include_encodings=(*_UNICODE, *_CODE_PAGES),
        max_bytes=len(data) + 1,
        compat_names=False,
        prefer_superset=False,
    )
    if (encoding := found["encoding"]) is None:
        raise ReadError(f"The file holds binary data ({found['mime_type']}), not plain text.")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise ReadError("The file is cut short, or mixes encodings. Save it as UTF-8.") from None
    if text.startswith("{\\rtf"):
        raise ReadError("The file is a Rich Text document, not plain text.")
    remark = ""
    if encoding in _CODE_PAGES and not text.isascii():
        remark = (
            f"The file was read as {_CODE_PAGES[encoding]}. If an accent is wrong, "
            "save it as UTF-8."
        )
    # Joined files have a byte-order mark at each seam, and fixed-width exports pad with zeros.
    text = text.replace("\ufeff", "").replace("\x00", "")
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), remark)


def decode(data: bytes) -> str:
    return read_text(data).text


def unfenced(text: str) -> str:
    """Without the backticks round a block copied from a chat. Lines keep their numbers."""
    return _FENCE.sub("", text)
