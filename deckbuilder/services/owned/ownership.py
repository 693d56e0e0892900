"""What the rest of the program asks of the collection."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from deckbuilder.model.deck import MAYBE, Change, Deck, Entry
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import EVERYONE, Holding, SleevedDeck, Whose, parse_owner
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace


@dataclass(frozen=True, slots=True)
class DeckStock:
    """How a deck stands against the collection. Every printing of a version counts alike."""

    counts: stock.Counts
    """Of the cards that the deck draws on."""
    needed: Counter[str]
    held: Counter[str]
    """The copies that are sleeved in this deck."""
    sleeved: SleevedDeck | None

    def owned(self, printing: Printing) -> int:
        return self.counts.owned_of_version[printing.version]

    def free(self, printing: Printing) -> int:
        """The copies that could be pulled for it."""
        return self.counts.usable_of_version[printing.version]

    def available(self, printing: Printing) -> int:
        """The free copies, and those that are in this deck already."""
        return self.free(printing) + self.held[printing.version]

    def short(self, printing: Printing) -> int:
        """How many more copies the deck lists than are available to it."""
        return max(0, self.needed[printing.version] - self.available(printing))

    @property
    def lacking(self) -> Counter[str]:
        free, needs = self.counts.usable_of_version, self.needed.items()
        return Counter({v: n for v, count in needs if (n := count - self.held[v] - free[v]) > 0})

    @property
    def missing(self) -> int:
        return self.lacking.total()

    @property
    def buildable(self) -> bool:
        return not self.missing

    @property
    def out_of_step(self) -> bool:
        """The deck is sleeved, and its sleeves do not hold what its list says."""
        return self.sleeved is not None and self.needed != self.held

    @property
    def verdict(self) -> str:
        """A few words, to stand beside "Legal"."""
        lack = f"{counted(self.missing, 'card')} missing"
        if self.sleeved is None:
            return f"Not buildable: {lack}" if self.missing else "Buildable"
        state = f"Lent to {self.sleeved.lent_to}" if self.sleeved.lent_to else "Sleeved"
        if self.missing:
            return f"{state}, with {lack}"
        return f"{state}, with cards to swap" if self.out_of_step else state


def whose(workspace: Workspace, name: str | None, shared: bool = False) -> Whose | None:
    """One person's cards, perhaps with the shared box. None if no one was named."""
    if name is None:
        if shared:
            raise UserError("Say whose cards the shared box is added to.", "name-owner")
        return None
    if fold(name) == "everyone":
        return EVERYONE
    owners = stock.owners(workspace)
    if (owner := parse_owner(name)) and fold(owner) not in owners:
        known = listed([*owners.values(), "shared", "everyone"], "or")
        choices = f"Choose {known}." if owners else "No card or deck has an owner yet."
        raise UserError(f'Nothing belongs to "{owner}". {choices}')
    return Whose(owners.get(fold(owner), owner), shared)


def drawn_on(deck: Deck | None, whose: Whose | None = None) -> Whose:
    """Unless told otherwise, a person's deck takes their cards and the shared box's."""
    return whose or (Whose(deck.owner, shared=True) if deck and deck.owner else EVERYONE)


def owned_counts(workspace: Workspace, whose: Whose | None = None) -> Mapping[int, int]:
    """Copies owned, by printing key. Empty for a player who keeps no collection."""
    return stock.counts(workspace, whose or EVERYONE).owned


def deck_stock(workspace: Workspace, deck: Deck) -> DeckStock | None:
    """None for a player who keeps no collection, and so wants no warnings."""
    with workspace.database.read():
        if not stock.counts(workspace).owned:
            return None
        counts = stock.counts(workspace, drawn_on(deck))
        held = stock.by_version(stock.holdings_in(workspace, deck.key))
        sleeved = stock.sleeved_decks(workspace)[deck.key] if held and deck.key else None
    return DeckStock(counts, stock.by_version(deck.counted), held, sleeved)


def deck_stocks(workspace: Workspace, decks: Sequence[Deck]) -> list[DeckStock]:
    """One for each deck, at much less than the cost of asking for each."""
    with workspace.database.read():
        sleeved = stock.sleeved_decks(workspace)
        counts = {w: stock.counts(workspace, w) for w in set(map(drawn_on, decks))}
        held: dict[int | None, list[Holding]] = defaultdict(list)
        for holding in stock.away(workspace):
            held[holding.deck].append(holding)
    return [
        DeckStock(
            counts[drawn_on(deck)],
            stock.by_version(deck.counted),
            stock.by_version(held[deck.key or 0]),
            sleeved.get(deck.key or 0),
        )
        for deck in decks
    ]


def available_to(
    workspace: Workspace, deck: Deck | None, whose: Whose | None = None
) -> Counter[int]:
    """By printing key, the copies that could be pulled, and those in the deck's own sleeves."""
    with workspace.database.read():
        held = stock.holdings_in(workspace, deck.key if deck else None)
        return stock.counts(workspace, drawn_on(deck, whose)).usable + stock.by_printing(held)


def as_sleeved(workspace: Workspace, deck: Deck) -> Deck:
    """The list, naming the printings that are in its sleeves wherever they stand in for its own."""
    sleeved = stock.holdings_in(workspace, deck.key)
    held, printings = stock.by_printing(sleeved), {h.printing.key: h.printing for h in sleeved}
    unmet = []
    for entry in deck.entries:
        own = 0 if entry.zone == MAYBE else min(entry.count, held[entry.printing.key])
        held[entry.printing.key] -= own
        unmet.append(0 if entry.zone == MAYBE else entry.count - own)
    entries: list[Entry] = []
    for entry, lacking in zip(deck.entries, unmet, strict=True):
        entries.append(entry)
        for key, printing in printings.items():
            if printing.version == entry.printing.version and (taken := min(lacking, held[key])):
                entries.append(replace(entry, count=-taken))
                entries.append(replace(entry, printing=printing, count=taken))
                held[key] -= taken
                lacking -= taken
    return replace(deck, entries=()).plus(entries)


def swaps(workspace: Workspace, deck: Deck) -> list[Change]:
    """What turns a deck's sleeves into its list. None is due for a deck that is not sleeved."""
    if not (held := stock.holdings_in(workspace, deck.key)):
        return []
    blank, zone = Deck(deck.name, deck.format), workspace.game.zone_for
    sleeves = blank.plus(Entry(h.printing, h.copies, zone(h.printing)) for h in held)
    listing = as_sleeved(workspace, deck).counted
    return sleeves.changes_to(blank.plus(replace(e, zone=zone(e.printing)) for e in listing))
