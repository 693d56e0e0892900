"""Which cards' text the goldfish plays."""

from collections.abc import Sequence

from deckbuilder.games.animayhem.cards import KINDS, is_disaster
from deckbuilder.games.animayhem.requirements import requirement_of
from deckbuilder.games.animayhem.text.combat_cards import read_move
from deckbuilder.games.animayhem.text.disasters import disaster_of
from deckbuilder.games.animayhem.text.powers import power_of
from deckbuilder.games.animayhem.text.wording import sentences
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted
from deckbuilder.model.views import Report, Table


def unplayed(card: Printing) -> Sequence[str]:
    """The parts of a card's text that are not played."""
    if is_disaster(card):
        return disaster_of(card).unread
    if card.kind == "combat":
        return () if read_move(card)[1] else sentences(card.text)
    if card.kind == "location":
        rules = (each for each in sentences(card.text) if each != "hot tub location")
        return (*requirement_of(card).unread, *rules)
    return power_of(card).unread


def coverage(printings: Sequence[Printing]) -> Report:
    missing = [card for card in printings if unplayed(card)]
    played = [card for card in printings if card.text and not unplayed(card)]
    plain = [card for card in printings if not card.text and not unplayed(card)]
    counts = tuple(
        (title, *(str(sum(c.kind == kind for c in cards)) for cards in (plain, played, missing)))
        for kind, title in KINDS.items()
    )
    texts = tuple((card.id, card.name, "; ".join(unplayed(card))) for card in missing)
    return Report(
        title="Card text in the goldfish",
        headline=(
            f"Of {counted(len(printings), 'printing')}: {len(plain)} with no text, "
            f"{len(played)} played in full, {len(missing)} with text that is not played"
        ),
        tables=(
            Table("By kind", ("Kind", "No text", "Played", "Not played"), counts),
            Table("Not played", ("Id", "Name", "Text"), texts),
        ),
        data={"played": [c.id for c in played], "not_played": [c.id for c in missing]},
    )
