"""The deck sheets that players hand in at a tournament."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import TYPE_CHECKING

from deckbuilder.model.deck import MAYBE, Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.game import Game
from deckbuilder.model.verdict import Verdict
from deckbuilder.services.decks import records
from deckbuilder.services.owned import ownership
from deckbuilder.services.workspace import Workspace

if TYPE_CHECKING:
    from exports.pdf import Pdf


@dataclass(frozen=True, slots=True)
class Sheet:
    deck: Deck
    verdict: Verdict
    player: str = ""
    file: str = ""
    """The list that it was made from, where a club has many."""


def in_sleeves(workspace: Workspace, deck: Deck) -> Deck:
    """The deck with the printings that a judge would find. Raises UserError if its cards differ."""
    if swaps := ownership.swaps(workspace, deck):
        steps = (
            f"{'Put in' if c.after > c.before else 'Take out'} {abs(c.after - c.before)} "
            f"{c.printing.name} [{c.printing.id}]"
            for c in swaps
        )
        cause = f"The sleeves of {deck.name} do not match its list, so a sheet would be wrong."
        raise UserError("\n".join((cause, *steps)), "record-swaps", subject=deck.name)
    return ownership.as_sleeved(workspace, deck)


def draw(game: Game, sheets: Sequence[Sheet], day: date, event: str, paper: str) -> "Pdf":
    from exports.deck_sheet import SheetHeading, write_deck_sheets

    pages = []
    for sheet in sheets:
        deck, verdict = sheet.deck, sheet.verdict
        problems = tuple(problem.message for problem in verdict.problems)
        heading = SheetHeading(
            verdict.size, problems, verdict.banlist, str(day), sheet.player, event, sheet.file
        )
        unknown = tuple(line for line in deck.unknown if line.zone != MAYBE)
        deck = replace(deck, entries=deck.counted, unknown=unknown, format=deck.format.capitalize())
        pages.append((records.by_group(game, deck), heading))
    return write_deck_sheets(pages, paper)
