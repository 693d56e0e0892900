"""A deck as the plain records that the writers take."""

from collections.abc import Callable
from dataclasses import replace

from deckbuilder.model.deck import MAYBE, Deck, Entry, UnknownLine
from deckbuilder.model.game import Game
from deckbuilder.services.decks.edits import MAYBEBOARD
from deckbuilder.services.decks.overview import grouped
from exports.deck_records import DeckCard, DeckRecord, Section

_UNKNOWN_TITLE = "Unknown"


def card_record(entry: Entry) -> DeckCard:
    printing = entry.printing
    return DeckCard(
        entry.count,
        printing.name,
        printing.id,
        printing.set,
        printing.number,
        entry.zone,
        text=printing.text,
        tags=entry.tags,
    )


def plugin_card(entry: Entry) -> DeckCard:
    """In the plugin's spelling. A card that it lacks has its id for an image, to be read back."""
    printing = entry.printing
    name = printing.plugin_name if printing.origin == "plugin" else printing.name
    return replace(
        card_record(entry), name=name or printing.name, image=printing.image or printing.id
    )


def by_group(game: Game, deck: Deck) -> DeckRecord:
    """Under the headings that a player expects: the zones, or the kinds where there is one zone."""
    titles = {MAYBE: MAYBEBOARD.title}
    if len(game.zones) > 1:
        titles |= {zone.key: zone.title for zone in game.zones}
    sections: dict[str, list[DeckCard]] = {}
    for group in grouped(game, deck):
        title = titles.get(group.entries[0].zone, group.heading)
        sections.setdefault(title, []).extend(map(card_record, group.entries))
    for line in deck.unknown:
        sections.setdefault(titles.get(line.zone, _UNKNOWN_TITLE), []).append(_unknown_card(line))
    order = sorted(sections, key=lambda title: title == MAYBEBOARD.title)
    filled = tuple(Section(title, tuple(sections[title])) for title in order)
    return DeckRecord(deck.name, game.title, deck.format, filled, deck.notes)


def by_plugin_zone(game: Game, deck: Deck, card: Callable[[Entry], DeckCard]) -> DeckRecord:
    """The first zone is there even when empty, since a LackeyCCG text file gives it no header."""
    titles = {zone.key: zone.title for zone in game.zones}
    first = game.zones[0].title
    sections: dict[str, list[DeckCard]] = {title: [] for title in titles.values()}
    for entry in deck.counted:
        sections.setdefault(game.plugin_zone(entry), []).append(card(entry))
    for line in deck.unknown:
        if line.zone != MAYBE:
            sections[titles.get(line.zone, first)].append(_unknown_card(line))
    filled = (Section(t, tuple(cards)) for t, cards in sections.items() if cards or t == first)
    name = game.plugin.name if game.plugin else game.title
    return DeckRecord(deck.name, name, deck.format, tuple(filled))


def _unknown_card(line: UnknownLine) -> DeckCard:
    return DeckCard(line.count, line.text, zone=line.zone)
