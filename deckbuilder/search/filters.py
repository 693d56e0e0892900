"""Reading and writing the terms that quick filters stand for in a query."""

import re
from collections.abc import Iterable, Sequence

from deckbuilder.model.fields import QuickFilter

_PIECE = re.compile(r'"[^"]*"?|[()]|[^\s()"]+')


def chosen(query: str, group: Iterable[QuickFilter]) -> QuickFilter | None:
    """The filter of a group that every result of the query passes, if there is one."""
    return next((item for item in group if _span(query, item)), None)


def with_filter(query: str, group: Sequence[QuickFilter], item: QuickFilter | None) -> str:
    """The query with this filter, or none, in place of any other of its group.

    It ends in a space, ready for more words.
    """
    for old in group:
        while span := _span(query, old):
            query = f"{query[: span[0]].rstrip()} {query[span[1] :].lstrip()}"
    query = query.strip()
    if item:
        query = f"({query}) {item.query}" if _has_or(query) else f"{query} {item.query}"
    return query and f"{query.strip()} "


def _span(query: str, item: QuickFilter) -> tuple[int, int] | None:
    if _has_or(query):
        return None
    terms = r"\s+".join(map(re.escape, item.query.split()))
    found = re.search(rf"(?<!\S){terms}(?!\S)", _outermost(query), re.IGNORECASE)
    return found.span() if found else None


def _has_or(query: str) -> bool:
    return bool(re.search(r"(?<![^\s\0])or(?![^\s\0])", _outermost(query), re.IGNORECASE))


def _outermost(query: str) -> str:
    """With whatever stands in brackets or quotes blotted out."""
    kept, depth = list(query), 0
    for piece in _PIECE.finditer(query):
        depth += piece[0] == "("
        if depth or piece[0].startswith('"'):
            kept[piece.start() : piece.end()] = "\0" * len(piece[0])
        depth -= bool(depth and piece[0] == ")")
    return "".join(kept)
