"""Finding, saving, naming and deleting decks. Each change is a revision in the deck's history."""

import os
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from database import decks as stored
from database.connection import Connection
from database.decks import DeckRecord
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import fold, listed
from deckbuilder.search.names import suggest
from deckbuilder.services.cards import hint
from deckbuilder.services.decks.states import deck_of, state_of
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace
from importers import limits

LONGEST_NAME = 120


def all_decks(workspace: Workspace, *, deleted: bool = False) -> list[Deck]:
    """The saved decks by name, or the deleted ones."""
    with workspace.database.read() as connection:
        catalogue = workspace.catalogue
        records = stored.all_of(connection, workspace.game.key, deleted=deleted)
    return [deck_of(record.state, catalogue, record.key) for record in records]


def names(workspace: Workspace) -> dict[int, str]:
    """The saved decks' names by key, without loading their cards."""
    with workspace.database.read() as connection:
        return stored.names(connection, workspace.game.key)


def by_key(workspace: Workspace, key: int) -> Deck | None:
    """A saved deck as it is now, or None if it was deleted."""
    with workspace.database.read() as connection:
        record = stored.keyed(connection, key)
        if record is None or record.deleted:
            return None
        return deck_of(record.state, workspace.catalogue, key)


def saved(workspace: Workspace, name: str) -> Deck:
    """The saved deck of that name. Raises UserError, with suggestions."""
    if deck := named(workspace, name):
        return deck
    if os.path.isfile(name):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
        raise UserError(f'"{name}" is a file.', "import-deck")
    raise not_found(workspace, name, "deck")


def new(
    workspace: Workspace,
    name: str,
    format: str | None = None,
    *,
    owner: str = "",
    replace: bool = False,
) -> Deck:
    owner = owner and stock.spelled_owner(workspace, owner)
    deck = Deck(name, workspace.game.formats[0], owner=owner)
    return save_new(workspace, in_format(workspace, deck, format), "Created", replace=replace)


def save_new(workspace: Workspace, deck: Deck, description: str, *, replace: bool = False) -> Deck:
    """Save a deck under its name. A deck that it replaces stays in the history."""
    deck = _with_name(deck, deck.name)
    with workspace.database.write() as connection:
        if replace and (old := stored.named(connection, workspace.game.key, fold(deck.name))):
            return edit(workspace, old.key, partial(_replacing, deck), description)
        require_free_name(workspace, connection, deck.name, None)
        key = stored.create(connection, workspace.game.key, deck.name, fold(deck.name))
        return _store(connection, key, None, deck, description)


def edit(
    workspace: Workspace, key: int | None, change: Callable[[Deck], Deck], description: str = ""
) -> Deck:
    """Apply a change to the deck as it is stored now, so that no one else's edit is lost.

    The description defaults to the cards that changed. A change that changes nothing is not kept.
    """
    with workspace.database.write() as connection:
        record = live_record(connection, key)
        before = deck_of(record.state, workspace.catalogue, record.key)
        after = change(before)
        if state_of(after) == state_of(before):
            return before
        if after.name != before.name:
            after = _with_name(after, after.name)
            take_name(workspace, connection, record.key, after.name)
        description = description or ", ".join(map(str, before.changes_to(after))) or "Edited"
        return _store(connection, record.key, record.head, after, description)


def rename(workspace: Workspace, deck: Deck, name: str, *, replace: bool = False) -> Deck:
    """With `replace`, a deck that has the name is deleted first, and can be restored."""
    with workspace.database.write():
        if replace and (other := named(workspace, name)) and other.key != deck.key:
            delete(workspace, other)
        why = f"Renamed to {name.strip()}"
        return edit(workspace, deck.key, lambda now: _with_name(now, name), why)


def copy(workspace: Workspace, deck: Deck, name: str, *, replace: bool = False) -> Deck:
    return save_new(workspace, _with_name(deck, name), f"Copied from {deck.name}", replace=replace)


def delete(workspace: Workspace, deck: Deck) -> None:
    with workspace.database.write() as connection:
        stored.set_deleted(connection, live_record(connection, deck.key).key, True)


def find_deleted(workspace: Workspace, name: str) -> Deck:
    """The newest of the deleted decks with that name."""
    deleted = all_decks(workspace, deleted=True)
    if found := [deck for deck in deleted if fold(deck.name) == fold(name)]:
        return found[-1]
    close = hint(suggest(name, {deck.name: None for deck in deleted}))
    raise UserError(f'There is no deleted deck "{name}".{close}')


def undelete(workspace: Workspace, deck: Deck, name: str | None = None) -> Deck:
    """Bring back a deleted deck with its history, under a new name if one is given."""
    name = _with_name(deck, name or deck.name).name
    with workspace.database.write() as connection:
        assert deck.key is not None
        take_name(workspace, connection, deck.key, name)
        stored.set_deleted(connection, deck.key, False)
        return edit(workspace, deck.key, lambda d: replace(d, name=name), f"Restored as {name}")


def free_name(workspace: Workspace, name: str, mark: str = "") -> str:
    """The first free one of `NAME`, `NAME 2` and so on; or `NAME (mark)`, `NAME (mark 2)`."""
    taken = set(map(fold, names(workspace).values()))
    numbers = (f" {number}" for number in range(2, len(taken) + 2))
    ends = [f" ({mark}{number})" for number in ("", *numbers)] if mark else numbers
    others = (name[: LONGEST_NAME - len(end)] + end for end in ends)
    return next(other for other in (name, *others) if fold(other) not in taken)


def format_named(workspace: Workspace, name: str) -> str:
    if fold(name) not in (formats := workspace.game.formats):
        choices = listed(formats, "or")
        raise UserError(f'{workspace.game.title} has no format "{name}". Choose {choices}.')
    return fold(name)


def in_format(workspace: Workspace, deck: Deck, format: str | None) -> Deck:
    """The deck as if it had another format, for one check or one batch."""
    return deck if format is None else replace(deck, format=format_named(workspace, format))


def live_record(connection: Connection, key: int | None) -> DeckRecord:
    if key is None:
        raise UserError("That deck is a file.", "import-deck")
    record = stored.keyed(connection, key)
    if record is None or record.deleted:
        raise UserError("That deck has been deleted. Restore it first.")
    return record


def take_name(workspace: Workspace, connection: Connection, key: int, name: str) -> None:
    require_free_name(workspace, connection, name, key)
    stored.set_name(connection, key, name, fold(name))


def require_free_name(
    workspace: Workspace, connection: Connection, name: str, key: int | None
) -> None:
    other = stored.named(connection, workspace.game.key, fold(name))
    if other and other.key != key:
        raise UserError(f'A deck called "{other.name}" already exists.', "replace-deck")


def _replacing(deck: Deck, old: Deck) -> Deck:
    return replace(deck, owner=deck.owner or old.owner)


def _store(connection: Connection, key: int, parent: int | None, deck: Deck, why: str) -> Deck:
    if sum(entry.count for entry in deck.entries) > limits.COPIES_PER_DECK:
        raise UserError(f"A deck can hold up to {limits.COPIES_PER_DECK:,} cards.")
    if any(entry.count > limits.COPIES_PER_LINE for entry in deck.entries):
        raise UserError(f"A deck can hold up to {limits.COPIES_PER_LINE} copies of a printing.")
    stored.add_revision(connection, key, parent, why, state_of(deck))
    return replace(deck, key=key)


def _with_name(deck: Deck, name: str) -> Deck:
    name = name.strip()
    if not fold(name):
        raise UserError("A deck needs a name.")
    if len(name) > LONGEST_NAME:
        raise UserError(f"A deck's name may have up to {LONGEST_NAME} characters.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise UserError("A deck's name cannot hold line breaks or other control characters.")
    return replace(deck, name=name)


def named(workspace: Workspace, name: str) -> Deck | None:
    with workspace.database.read() as connection:
        # A starter deck is also found by its file's name, which has underscores for spaces.
        for spelling in dict.fromkeys((name, name.replace("_", " "))):
            if record := stored.named(connection, workspace.game.key, fold(spelling)):
                return deck_of(record.state, workspace.catalogue, record.key)
    return None


def not_found(workspace: Workspace, name: str, what: str) -> UserError:
    cause = f'There is no {what} "{name}".'
    close = hint([f'"{other}"' for other in suggest(name, names(workspace).values())])
    return UserError(cause + close) if close else UserError(cause, "list-decks")
