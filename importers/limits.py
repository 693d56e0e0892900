"""How much the importers accept. Each limit is far above real use, and is checked early."""

from importers.errors import ReadError

MEGABYTE = 1024 * 1024

FILE_BYTES = 64 * MEGABYTE
"""Any file or download."""
UNPACKED_BYTES = 256 * MEGABYTE
"""A workbook once it is unzipped."""
WORKBOOK_TAGS = 2_000_000
"""XML tags, beyond the few that each cell takes."""
WORKBOOK_MEMORY = 1024 * MEGABYTE
WORKBOOK_SECONDS = 60
ROWS = 500_000
COLUMNS = 1_000
CELLS = 10_000_000
"""Filled or empty."""
COPIES_PER_ROW = 100_000
"""Of a collection."""
OWN_CARDS = 20_000
CARD_CELL_LENGTH = 5_000

DECK_BYTES = 2 * MEGABYTE
DECK_FILES = 1_000
"""In a folder that is checked at once."""
DECK_LINES = 2_000
"""Filled lines. A `.dek` file's copies of one card are one line."""
LINE_LENGTH = 1_000
COPIES_PER_LINE = 999
COPIES_PER_DECK = 10_000

BAN_LIST_BYTES = MEGABYTE
BAN_LIST_ENTRIES = 2_000
BAN_LIST_KEY_PARTS = 20


def check_size(size: int, limit: int, what: str) -> None:
    """Refuse `what`, the subject of a sentence, if it has more bytes than the limit."""
    if size > limit:
        raise ReadError(f"{what} is larger than the limit of {limit / MEGABYTE:g} MB.")


def check_count(count: int, limit: int, things: str, what: str = "The file") -> None:
    if count > limit:
        raise ReadError(f"{what} has more than the limit of {limit:,} {things}.")
