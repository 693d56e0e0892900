"""How two decks, or two states of one deck, differ."""

from rich.text import Text

from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import MAYBE, Deck
from deckbuilder.model.game import Game


def changes_view(game: Game, before: Deck, after: Deck) -> Text:
    """What turns the first into the second, a line for each difference."""
    zones = {zone.key: zone.title for zone in game.zones if len(game.zones) > 1}
    zones[MAYBE] = "maybeboard"
    lines = []
    for change in before.changes_to(after):
        step = change.after - change.before
        place = " ".join(filter(None, (change.printing.id, zones.get(change.zone))))
        lines.append(
            Text.assemble(
                (f"{step:+3d} ", "bold green" if step > 0 else "bold red"),
                plain(change.printing.name),
                plain(f"  {place}  {change.before} → {change.after}", "dim"),
            )
        )
    lines = lines or [Text("The cards are the same.", "dim")]
    tags = {(entry.printing.id, entry.zone): entry.tags for entry in before.entries}
    for entry in after.entries:
        if (old := tags.get((entry.printing.id, entry.zone), entry.tags)) != entry.tags:
            was, now = (", ".join(words) or "none" for words in (old, entry.tags))
            lines.append(plain(f"Tags of {entry.printing.name}: {was} → {now}"))
    for sign, some, others in (("-", before, after), ("+", after, before)):
        unknown = (line for line in some.unknown if line not in others.unknown)
        lines += (plain(f'{sign} unknown line "{line.text}"') for line in unknown)
    if before.format != after.format:
        lines.append(plain(f"Format: {before.format} → {after.format}"))
    if before.notes != after.notes:
        lines.append(plain(f"Notes: {after.notes or 'none'}"))
    return Text("\n").join(lines)
