"""Changing what a saved deck holds. Each function stores one revision and returns the deck."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from deckbuilder.model.amounts import up_to
from deckbuilder.model.deck import MAYBE, Deck, Entry, UnknownLine
from deckbuilder.model.errors import UserError
from deckbuilder.model.game import Game, Zone
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.services import cards, decks
from deckbuilder.services.owned import ownership, stock
from deckbuilder.services.workspace import Workspace

MAYBEBOARD = Zone(MAYBE, "Maybeboard")


def zones_for(game: Game, printing: Printing) -> list[Zone]:
    """The zones that may hold a card, the maybeboard last."""
    return [*(z for z in game.zones if game.zone_for(printing, z.key) == z.key), MAYBEBOARD]


def zone_named(game: Game, printing: Printing, name: str | None) -> str:
    if name is None:
        return game.zone_for(printing)
    zones = zones_for(game, printing)
    for zone in zones:
        if fold(name) in (zone.key, fold(zone.title)):
            return zone.key
    choices = listed((zone.key for zone in zones), "or")
    raise UserError(f'{printing.name} cannot go in "{name}". Choose {choices}.')


def add(
    workspace: Workspace, deck: Deck, printing: Printing, count: int = 1, zone: str | None = None
) -> Deck:
    entry = Entry(printing, count, zone_named(workspace.game, printing, zone))
    return decks.edit(workspace, deck.key, lambda now: now.plus([entry]))


def set_count(workspace: Workspace, deck: Deck, entries: Sequence[Entry], count: int) -> Deck:
    """Make some entries, such as the printings of one version, add up to a count.

    The first takes any new copies, and is the last to lose its own. It need not be in the deck.
    """

    def change(now: Deck) -> Deck:
        held = [now.count(entry.printing, entry.zone) for entry in entries]
        if count >= sum(held):
            return now.plus([replace(entries[0], count=count - sum(held))])
        steps = zip(entries, held, up_to(count, held), strict=True)
        return now.plus(replace(entry, count=keep - have) for entry, have, keep in steps)

    return decks.edit(workspace, deck.key, change)


def add_growth_line(workspace: Workspace, deck: Deck, printing: Printing, count: int = 1) -> Deck:
    """Add copies of each level of a card's line, up to the limit for each."""
    game, line = workspace.game, workspace.catalogue.growth_line(printing)
    if not line:
        raise UserError(f"{printing.name} is in no growth line.")
    owned = ownership.available_to(workspace, deck)
    place = {p.key: at for at, p in enumerate(workspace.catalogue.stored)}

    def change(now: Deck) -> Deck:
        def fit(other: Printing) -> tuple[bool, bool, bool, int]:
            """Cards that were printed to go together stand together in their set."""
            distance = abs(place[other.key] - place[printing.key])
            return other == printing, other in now.copies(), owned[other.key] > 0, -distance

        entries = []
        for name in dict.fromkeys(other.name for other in line):
            chosen = max((other for other in line if other.name == name), key=fit)
            held, limit = sum(p.name == name for p in now.copies()), game.copy_limit(chosen)
            if (room := count if limit is None else min(count, limit - held)) > 0:
                entries.append(Entry(chosen, room, game.zone_for(chosen)))
        if not entries:
            raise UserError(f"{now.name} has all the copies of that line that it may.")
        return now.plus(entries)

    return decks.edit(workspace, deck.key, change)


def remove(workspace: Workspace, deck: Deck, entry: Entry, count: int = 1) -> Deck:
    return decks.edit(workspace, deck.key, lambda now: now.plus([_taken(now, entry, count)]))


def remove_named(
    workspace: Workspace, deck: Deck, text: str, count: int = 1, zone: str | None = None
) -> tuple[Deck, tuple[str, ...]]:
    """Remove copies of a card by id or name, or an unknown line by its text. Also gives notes."""
    for line in deck.unknown:
        if fold(line.text) == fold(text):
            return settle_unknown(workspace, deck, line, None), ()
    notes: list[str] = []

    def change(now: Deck) -> Deck:
        held = _entries_named(workspace, now, text, zone, notes)
        if (total := sum(entry.count for entry in held)) < count:
            raise _too_few(now, held[0].printing, total)
        taken = zip(held[::-1], up_to(count, (entry.count for entry in held[::-1])), strict=True)
        return now.plus(replace(entry, count=-n) for entry, n in taken)

    return decks.edit(workspace, deck.key, change), tuple(notes)


def _entries_named(
    workspace: Workspace, deck: Deck, text: str, zone: str | None, notes: list[str]
) -> list[Entry]:
    """A card's entries in a zone, or else in the deck proper, or else in the maybeboard."""
    match = cards.match_card(workspace, text)
    notes += cards.guess_notes(text, match)
    first, ids = match.printings[0], {printing.id for printing in match.printings}
    held = [entry for entry in deck.entries if entry.printing.id in ids]
    if not held and fold(text) != fold(first.id):
        held = [entry for entry in deck.entries if entry.printing.name == first.name]
    if zone is not None:
        held = [entry for entry in held if entry.zone == zone_named(workspace.game, first, zone)]
    if not held:
        raise _too_few(deck, first, 0)
    return [entry for entry in held if entry.zone != MAYBE] or held


def move(workspace: Workspace, deck: Deck, entry: Entry, zone: str, count: int = 1) -> Deck:
    moved = replace(entry, count=count, zone=zone_named(workspace.game, entry.printing, zone))
    return decks.edit(workspace, deck.key, lambda now: now.plus([_taken(now, entry, count), moved]))


def change_printing(workspace: Workspace, deck: Deck, entry: Entry, printing: Printing) -> Deck:
    """Turn every copy of an entry into another printing, keeping its place and tags."""
    return _edit_entry(workspace, deck, entry, "", printing=printing)


def set_tags(workspace: Workspace, deck: Deck, entry: Entry, tags: Iterable[str]) -> Deck:
    clean = tuple(dict.fromkeys(filter(None, (" ".join(tag.split()) for tag in tags))))
    name = entry.printing.name
    description = f"Tagged {name}: {', '.join(clean)}" if clean else f"Untagged {name}"
    return _edit_entry(workspace, deck, entry, description, tags=clean)


def tag_named(
    workspace: Workspace, deck: Deck, text: str, tags: Sequence[str]
) -> tuple[Deck, tuple[str, ...]]:
    """Set the tags of a card given by id or name. Also gives notes."""
    notes: list[str] = []
    with workspace.database.write():
        for entry in _entries_named(workspace, deck, text, None, notes):
            deck = set_tags(workspace, deck, entry, tags)
    return deck, tuple(notes)


def describe(
    workspace: Workspace,
    deck: Deck,
    *,
    format: str | None = None,
    notes: str | None = None,
    owner: str | None = None,
) -> Deck:
    """Change any of the format, the notes and the owner. An empty owner is nobody."""
    owner = owner and stock.spelled_owner(workspace, owner)

    def change(now: Deck) -> Deck:
        now = decks.in_format(workspace, now, format)
        now = now if notes is None else replace(now, notes=notes)
        return now if owner is None else replace(now, owner=owner)

    parts = (
        (format, f"the format to {format}"),
        (notes, "the notes"),
        (owner, f"the owner to {owner or 'nobody'}"),
    )
    changed = listed(words for value, words in parts if value is not None)
    return decks.edit(workspace, deck.key, change, f"Changed {changed}")


def add_list(workspace: Workspace, deck: Deck, more: Deck) -> Deck:
    """Add all of another list, such as a pasted one, with its unknown lines."""

    def change(now: Deck) -> Deck:
        return replace(now.plus(more.entries), unknown=now.unknown + more.unknown)

    return decks.edit(workspace, deck.key, change)


def settle_unknown(
    workspace: Workspace, deck: Deck, line: UnknownLine, printing: Printing | None
) -> Deck:
    """Replace an unknown line with the card that it meant, or with nothing."""

    def change(now: Deck) -> Deck:
        if line not in now.unknown:
            raise UserError(f'{now.name} no longer has the line "{line.text}".')
        place = now.unknown.index(line)
        now = replace(now, unknown=now.unknown[:place] + now.unknown[place + 1 :])
        if printing is None:
            return now
        zone = MAYBE if line.zone == MAYBE else workspace.game.zone_for(printing, line.zone)
        return now.plus([Entry(printing, line.count, zone)])

    return decks.edit(workspace, deck.key, change, "" if printing else f'Removed "{line.text}"')


def _edit_entry(
    workspace: Workspace, deck: Deck, entry: Entry, description: str, **new: Any
) -> Deck:
    def changed(other: Entry) -> Entry:
        same = (other.printing.key, other.zone) == (entry.printing.key, entry.zone)
        return replace(other, **new) if same else other

    def change(now: Deck) -> Deck:
        _taken(now, entry, 1)
        return replace(now, entries=()).plus(map(changed, now.entries))

    return decks.edit(workspace, deck.key, change, description)


def _taken(deck: Deck, entry: Entry, count: int) -> Entry:
    """The negative entry that removes copies which the deck is known to have."""
    if (held := deck.count(entry.printing, entry.zone)) < count:
        raise _too_few(deck, entry.printing, held)
    return replace(entry, count=-count)


def _too_few(deck: Deck, printing: Printing, held: int) -> UserError:
    copies = f"only {counted(held, 'copy', 'copies')}" if held else "no copy"
    return UserError(f"{deck.name} has {copies} of {printing.name} there. Nothing was changed.")
