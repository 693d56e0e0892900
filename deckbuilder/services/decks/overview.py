"""Decks as a person reads them: in a list, under headings, and in charts."""

from collections import defaultdict
from dataclasses import asdict, dataclass
from typing import Any

from deckbuilder.model.deck import Deck, Entry
from deckbuilder.model.errors import UserError
from deckbuilder.model.game import Game
from deckbuilder.model.text import fold, listed
from deckbuilder.model.views import Report
from deckbuilder.services import decks, saved_games
from deckbuilder.services.decks import banlists, verdicts
from deckbuilder.services.decks.edits import MAYBEBOARD
from deckbuilder.services.owned import ownership
from deckbuilder.services.workspace import Workspace

TAGS = "tags"


@dataclass(frozen=True, slots=True)
class Group:
    heading: str
    entries: tuple[Entry, ...]

    @property
    def size(self) -> int:
        return sum(entry.count for entry in self.entries)


@dataclass(frozen=True, slots=True)
class Listed:
    deck: Deck
    legal: bool
    stock: ownership.DeckStock | None
    """None for a player who keeps no collection."""
    record: saved_games.Record | None = None

    @property
    def sleeves(self) -> str:
        if self.stock is None or self.stock.sleeved is None:
            return "no"
        if borrower := self.stock.sleeved.lent_to:
            return f"lent to {borrower}"
        return "needs swaps" if self.stock.out_of_step else "yes"

    def to_json(self) -> dict[str, Any]:
        deck, stock = self.deck, self.stock
        about = {"name": deck.name, "size": deck.size, "legal": self.legal, "format": deck.format}
        if deck.owner:
            about["owner"] = deck.owner
        if stock:
            about |= {"sleeved": stock.sleeved is not None, "missing": stock.missing}
        if self.record:
            about["record"] = asdict(self.record)
        return about


def listing(workspace: Workspace, *, deleted: bool = False) -> list[Listed]:
    """Every saved deck, with how it stands today."""
    found, banlist = decks.all_decks(workspace, deleted=deleted), banlists.in_force(workspace)
    stocks = ownership.deck_stocks(workspace, found) if ownership.owned_counts(workspace) else None
    records = saved_games.records(workspace)
    return [
        Listed(
            deck,
            verdicts.is_legal(workspace.game, deck, banlist),
            stocks[at] if stocks else None,
            records.get(deck.key or 0),
        )
        for at, deck in enumerate(found)
    ]


def grouping_names(game: Game) -> list[str]:
    return [*game.groupings(), TAGS]


def grouped(game: Game, deck: Deck, by: str | None = None) -> list[Group]:
    """Zone by zone, the maybeboard last. By tags, a card stands under each of its own."""
    by = fold(by).replace("-", " ") if by else grouping_names(game)[0]
    if by not in grouping_names(game):
        raise UserError(f'Cannot group by "{by}". Choose {listed(grouping_names(game), "or")}.')
    zones = {zone.key: (place, zone.title) for place, zone in enumerate((*game.zones, MAYBEBOARD))}
    groups = defaultdict(list)
    for entry in deck.entries:
        if entry.zone == MAYBEBOARD.key:
            headings = [(0, "")]
        elif by == TAGS:
            headings = [(0, tag) for tag in entry.tags] or [(1, "Untagged")]
        else:
            headings = [game.groupings()[by](entry.printing)]
        for heading in headings:
            groups[(*zones[entry.zone], *heading)].append(entry)

    def order(entry: Entry) -> tuple[str, int]:
        return game.growth_line(entry.printing) or (entry.printing.name, 0)

    def title(zone: str, heading: str) -> str:
        if not heading or (len(game.zones) > 1 and sum(key[1] == zone for key in groups) == 1):
            return zone
        return f"{zone}: {heading}" if len(game.zones) > 1 else heading

    return [
        Group(title(zone, heading), tuple(sorted(entries, key=order)))
        for (_, zone, _, heading), entries in sorted(groups.items(), key=lambda group: group[0])
    ]


def statistics(game: Game, deck: Deck) -> Report:
    charts = game.statistics(deck)
    data = [
        {"title": c.title, "labels": c.labels, "series": {s.name: s.values for s in c.series}}
        for c in charts
    ]
    return Report(deck.name, charts=charts, data={"name": deck.name, "charts": data})
