"""A collection as JSON: what `collection export` writes, and what its lists print."""

from collections.abc import Iterator
from typing import Any

from importers import limits
from importers.collection.cells import read_count, read_date, read_finish, read_price
from importers.collection.rows import (
    CardReference,
    CollectionFile,
    CollectionRow,
    CollectionSheet,
    NoCollection,
    Traits,
)
from importers.json_document import COUNT_KEYS, parse_json

_LISTS = ("holdings", "wishlist")


def read_collection_json(text: str) -> CollectionFile:
    limits.check_count(text.count("{") // 2, limits.ROWS, "holdings")
    document = parse_json(text)
    if isinstance(document, list):
        document = {"holdings": document}
    holdings, wishes = (document.get(key) or [] for key in _LISTS)
    if document.keys().isdisjoint(_LISTS) or {type(holdings), type(wishes)} != {list}:
        raise NoCollection(
            'The file is JSON with no list of "holdings", so it is not a collection.'
        )
    limits.check_count(len(holdings) + len(wishes), limits.ROWS, "holdings")
    remarks: list[str] = []
    game = str(document.get("game") or "").strip()
    rows = _rows(holdings, wishes, remarks)
    return CollectionFile((CollectionSheet("", "JSON", rows, remarks, "entry", game, ours=True),))


def _rows(holdings: list[Any], wishes: list[Any], remarks: list[str]) -> Iterator[CollectionRow]:
    for number, item in enumerate((*holdings, *wishes), 1):
        card = CardReference()
        try:
            if not isinstance(item, dict):
                raise ValueError('it is not an object such as {"id": "CT-8", "count": 3}')
            card = CardReference(*(_text(item, key) for key in ("id", "name", "set", "number")))
            if not (count := next(filter(None, (_text(item, key) for key in COUNT_KEYS)), "")):
                raise ValueError('it has no "count"')
            if not (copies := read_count(count)):
                remarks.append(f"Entry {number}: skipped, with no copies.")
            elif number > len(holdings):
                yield CollectionRow(number, card, wanted=copies, exact=item.get("exact") is True)
            else:
                price = read_price(_text(item, "price"), point_is_decimal=True)
                yield CollectionRow(number, card, price, (), copies, _traits(item))
        except ValueError as error:
            yield CollectionRow(number, card, fault=str(error))


def _traits(item: dict[str, Any]) -> Traits:
    finish, condition, location, note, deck, owner, to, on = (
        _text(item, key) for key in Traits._fields
    )
    return Traits(read_finish(finish), condition, location, note, deck, owner, to, read_date(on))


def _text(item: dict[str, Any], key: str) -> str:
    value = item.get(key)
    if isinstance(value, dict | list | bool):
        raise ValueError(f'its "{key}" is neither text nor a number')
    return "" if value is None else str(value).strip()
