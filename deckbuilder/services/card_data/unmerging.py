"""Taking back a merge. The logs still name the own card by its key, so they say what was its."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from database import collection_log as log
from database import decks as stored_decks
from database import holdings as stored
from database import printings
from database.connection import Connection
from deckbuilder.model.deck import Entry
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing, displaced
from deckbuilder.model.text import fold, listed
from deckbuilder.services import decks
from deckbuilder.services.card_data import merges
from deckbuilder.services.card_data.merges import Merged
from deckbuilder.services.printing_rows import row_of
from deckbuilder.services.workspace import Workspace

Details = tuple[Any, ...]
"""A holding's or a wish's slot, without its printing."""


def find_merged(workspace: Workspace, text: str | None) -> Merged:
    """By the own card's id or name, or the id that it became. With no text, the last merge."""
    if not (made := merges.made(workspace)):
        raise UserError("None of your own cards has been merged.")
    by_key = workspace.catalogue.by_key
    for merged in reversed(made):
        if text is None or fold(text) in map(fold, (merged.id, merged.name, by_key[merged.key].id)):
            return merged
    choices = listed((f"{merged.id} {merged.name}" for merged in made), "or")
    raise UserError(f'"{text}" was not merged. Choose {choices}.')


def unmerge(workspace: Workspace, merged: Merged) -> Printing:
    """The own card comes back with its copies, wherever they are now, its wishes and its decks."""
    game = workspace.game.key
    with workspace.database.write() as connection:
        if merged not in (made := merges.made(workspace)):
            raise UserError(f"{merged.id} {merged.name} is no longer merged.")
        merges.remember(workspace, [other for other in made if other != merged])
        catalogue = workspace.catalogue
        into = catalogue.by_key[merged.key]
        id = displaced(merged.id, catalogue.by_id) if catalogue.by_id(merged.id) else merged.id
        printings.unmerge(connection, game, merged.key, id)
        own = workspace.catalogue.by_key[merged.key]
        if own.script and into.script == own.script:
            printings.save(connection, game, [row_of(replace(into, script=merged.replaced_script))])
        _return_copies(connection, game, own.key, into.key)
        for key in stored_decks.names(connection, game):
            _return_entries(workspace, connection, key, own, into)
        return own


def _return_copies(connection: Connection, game: str, own: int, into: int) -> None:
    changes = list(log.standing_deltas(connection, game))
    held = {tuple(row[1:-1]): row[-1] for row in stored.load(connection, game, [into])}
    wished = {
        (exact,): n for (key, exact), n in stored.wishes(connection, game).items() if key == into
    }
    for part, now, adjust in (
        ("holdings", held, stored.adjust),
        ("wishes", wished, stored.adjust_wishes),
    ):
        moves: dict[Any, int] = {}
        for details, copies in _followed((c[part] for c in changes), own, into, now).items():
            moves[into, *details], moves[own, *details] = -copies, copies
        adjust(connection, game, moves)


def _followed(
    changes: Iterable[Sequence[Any]], own: int, into: int, now: Mapping[Any, int]
) -> Counter[Details]:
    """The own card's copies, through each change. Those since the merge name the other card."""
    mine, theirs = Counter[Details](), Counter[Details]()
    for rows in changes:
        moving = 0
        of_either = (row for row in rows if row[0] in (own, into))
        for key, *rest, copies in sorted(of_either, key=lambda row: row[-1]):
            details = tuple(rest)
            if key == own:
                of_mine = copies
            elif copies < 0:
                of_mine = -min(max(mine[details], 0), max(-copies - theirs[details], 0))
                moving -= of_mine
            else:
                of_mine = min(moving, copies)
                moving -= of_mine
            mine[details] += of_mine
            theirs[details] += copies - of_mine
    return mine & Counter(now)


def _return_entries(
    workspace: Workspace, connection: Connection, key: int, own: Printing, into: Printing
) -> None:
    """A deck that was not edited since the merge still names the own card. Others get it back."""

    def listed_in(state: Mapping[str, Any], printing: Printing) -> Counter[str]:
        return Counter({row[2]: row[1] for row in state["entries"] if row[0] == printing.key})

    revisions = {revision.number: revision for revision in stored_decks.revisions(connection, key)}
    head = after = before = revisions[decks.live_record(connection, key).head]
    while before.parent and not listed_in(before.state, own):
        after, before = before, revisions[before.parent]
    gained = listed_in(after.state, into) - listed_in(before.state, into)
    swap: list[Entry] = []
    for zone, due in (listed_in(before.state, own) & gained & listed_in(head.state, into)).items():
        swap += Entry(into, -due, zone), Entry(own, due, zone)
    decks.edit(workspace, key, lambda deck: deck.plus(swap), f"Took back the merge of {own.name}")
