"""Reading the collection as it is now."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from database import decks as stored_decks
from database import holdings as stored
from database.holdings import FREE, Slot
from deckbuilder.model.deck import MAYBE, Entry
from deckbuilder.model.holding import EVERYONE, Holding, SleevedDeck, Whose, parse_owner, price_text
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.services.owned.caching import remembered
from deckbuilder.services.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Counts:
    """Copies by printing key, and by version. Only what is owned has an entry."""

    owned: Counter[int]
    free: Counter[int]
    """Neither sleeved nor lent."""
    usable: Counter[int]
    """Free, and in a place that decks may take from."""
    owned_of_version: Counter[str]
    free_of_version: Counter[str]
    usable_of_version: Counter[str]


class _LastRead(NamedTuple):
    """The holdings by printing. At this stamp, only the `changed` printings have others."""

    stamp: str
    catalogue: Catalogue
    groups: dict[int, list[Holding]]
    changed: frozenset[int]


_last_read: WeakKeyDictionary[Workspace, _LastRead] = WeakKeyDictionary()


def stamp(workspace: Workspace) -> str:
    """Differs after any change to the holdings, their places or the wishlist."""
    with workspace.database.read() as connection:
        return stored.stamp(connection, workspace.game.key)


def stamp_with_decks(workspace: Workspace) -> str:
    """The database's own stamp moves only once a change is stored, and the collection's at once."""
    return stamp(workspace) + workspace.stamp()


@remembered(stamp)
def counts(workspace: Workspace, whose: Whose = EVERYONE) -> Counts:
    printings = workspace.catalogue.by_key
    found = Counts(Counter(), Counter(), Counter(), Counter(), Counter(), Counter())
    for key, owner, owned, free, usable in _totals(workspace):
        if whose.includes(owner):
            version = printings[key].version
            found.owned[key] += owned
            found.free[key] += free
            found.usable[key] += usable
            found.owned_of_version[version] += owned
            found.free_of_version[version] += free
            found.usable_of_version[version] += usable
    return found


@remembered(stamp)
def _totals(workspace: Workspace) -> Sequence[Sequence[Any]]:
    with workspace.database.read() as connection:
        marked = not_for_decks(workspace)
        closed = [locations(workspace)[name] for name in marked if name in locations(workspace)]
        return stored.totals(connection, workspace.game.key, closed)


@remembered(stamp)
def all_holdings(workspace: Workspace) -> Sequence[Holding]:
    """Every copy once, sleeved or free, in the catalogue's order."""
    catalogue, now = workspace.catalogue, stamp(workspace)
    last = _last_read.get(workspace)
    groups: dict[int, list[Holding]]
    if last and (last.stamp, last.catalogue) == (now, catalogue):
        groups = last.groups | {key: [] for key in last.changed}
        fresh = holdings_by_key(workspace, last.changed)
    else:
        groups = {printing.key: [] for printing in catalogue.stored}
        with workspace.database.read() as connection:
            fresh = _holdings(catalogue, stored.load(connection, workspace.game.key))
    for holding in fresh:
        groups[holding.printing.key].append(holding)
    _last_read[workspace] = _LastRead(now, catalogue, groups, frozenset())
    return list(chain.from_iterable(groups.values()))


def adjust(workspace: Workspace, changes: Mapping[Slot, int]) -> None:
    """Add to each holding's count. Only these printings are then read again."""
    with workspace.database.write() as connection:
        last, before = _last_read.get(workspace), stamp(workspace)
        stored.adjust(connection, workspace.game.key, changes)
        if last and last.stamp == before:
            changed = last.changed | {slot.printing for slot in changes}
            _last_read[workspace] = last._replace(stamp=stamp(workspace), changed=changed)


@remembered(stamp)
def holdings_owned_by(workspace: Workspace, whose: Whose) -> Sequence[Holding]:
    every = all_holdings(workspace)
    return every if whose == EVERYONE else [h for h in every if whose.includes(h.owner)]


def holdings_of(workspace: Workspace, printings: Iterable[Printing]) -> list[Holding]:
    return holdings_by_key(workspace, {printing.key for printing in printings})


def holdings_by_key(workspace: Workspace, keys: Collection[int]) -> list[Holding]:
    with workspace.database.read() as connection:
        return _holdings(workspace.catalogue, stored.load(connection, workspace.game.key, keys))


def holdings_in(workspace: Workspace, deck: int | None) -> list[Holding]:
    """The copies that are sleeved in a deck, whatever its list now says."""
    if deck is None:
        return []
    with workspace.database.read() as connection:
        return _holdings(workspace.catalogue, stored.away(connection, workspace.game.key, deck))


def away(workspace: Workspace) -> list[Holding]:
    """The copies that are sleeved or lent."""
    with workspace.database.read() as connection:
        return _holdings(workspace.catalogue, stored.away(connection, workspace.game.key))


def sleeved_decks(workspace: Workspace) -> dict[int, SleevedDeck]:
    """By key, in the order of their names. Deleted ones are included."""
    with workspace.database.read() as connection:
        rows = stored.sleeved_decks(connection, workspace.game.key)
    return {
        key: SleevedDeck(key, name, deleted, copies, to, _day(since), owner)
        for key, name, deleted, copies, to, since, owner in rows
    }


@remembered(stamp)
def locations(workspace: Workspace) -> Mapping[str, str]:
    """The locations in use, by their folded names and in that order."""
    with workspace.database.read() as connection:
        names = stored.location_names(connection, workspace.game.key)
    return dict(sorted((fold(name), name) for name in names))


@remembered(stamp)
def not_for_decks(workspace: Workspace) -> frozenset[str]:
    """The folded names of the locations that decks take nothing from."""
    with workspace.database.read() as connection:
        return stored.not_for_decks(connection, workspace.game.key)


@remembered(stamp_with_decks)
def owners(workspace: Workspace) -> Mapping[str, str]:
    """Those who own a card or a deck, by their folded names and in that order."""
    with workspace.database.read() as connection:
        names = stored.owner_names(connection, workspace.game.key)
    return dict(sorted({fold(name): name for name in names if name}.items()))


def spelled_owner(workspace: Workspace, text: str) -> str:
    """An owner's name as it was first spelled. Blank, or "shared", is the shared box."""
    owner = parse_owner(text)
    return owners(workspace).get(fold(owner), owner)


@remembered(Workspace.stamp)
def deck_lists(workspace: Workspace) -> Mapping[str, Sequence[tuple[Printing, int]]]:
    """What each saved deck lists outside its maybeboard, at half the cost of loading the decks."""
    with workspace.database.read() as connection:
        printings = workspace.catalogue.by_key
        records = stored_decks.all_of(connection, workspace.game.key)
    return {
        record.name: [
            (printings[row[0]], row[1]) for row in record.state["entries"] if row[2] != MAYBE
        ]
        for record in records
    }


def namesakes(catalogue: Catalogue, names: Collection[str]) -> list[Printing]:
    """Every printing with one of the names. Unlike `Catalogue.of_name`, retired ones too."""
    return [printing for printing in catalogue.stored if printing.name in names]


def total(holdings: Iterable[Holding]) -> int:
    return sum(map(attrgetter("copies"), holdings))


def by_version(copies: Iterable[Holding] | Iterable[Entry]) -> Counter[str]:
    found: dict[str, int] = {}
    for some in copies:
        count = some.copies if isinstance(some, Holding) else some.count
        found[some.printing.version] = found.get(some.printing.version, 0) + count
    return Counter(found)


def recounted(holdings: Sequence[Holding], copies: Sequence[int]) -> list[Holding]:
    """Each holding with its new count, without those that have none."""
    pairs = zip(holdings, copies, strict=True)
    return [h if h.copies == count else h._replace(copies=count) for h, count in pairs if count]


def by_printing(holdings: Iterable[Holding]) -> Counter[int]:
    found = Counter[int]()
    for holding in holdings:
        found[holding.printing.key] += holding.copies
    return found


def slot_of(holding: Holding) -> Slot:
    card, _, finish, grade, place, price, note, deck, owner, to, on = holding
    since = on.isoformat() if on else ""
    paid = price_text(price)
    return Slot(card.key, finish, grade, place, paid, note, owner, to, since, deck or FREE)


def _holdings(catalogue: Catalogue, rows: Iterable[Sequence[Any]]) -> list[Holding]:
    cards = catalogue.by_key
    return [
        Holding(
            cards[key], n, finish, grade, at, _price(paid), note, deck or None, who, to, _day(on)
        )
        for key, finish, grade, at, paid, note, who, to, on, deck, n in rows
    ]


@lru_cache(maxsize=4096)
def _day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None


@lru_cache(maxsize=4096)
def _price(text: str) -> Decimal | None:
    return Decimal(text) if text else None
