"""Adding, removing, moving and editing copies. Each function makes one entry in the log."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from textwrap import shorten

from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import (
    CONDITIONS,
    FINISHES,
    NEAR_MINT,
    NORMAL,
    UNSORTED,
    Holding,
    card_label,
    label_of,
    parse_condition,
    parse_finish,
    parse_location,
    parse_note,
    parse_price,
    price_text,
)
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.search.names import suggest
from deckbuilder.services.cards import hint
from deckbuilder.services.collection import ledger, wishlist
from deckbuilder.services.collection.delta import Delta
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace
from importers.limits import COPIES_PER_ROW

_PLACES_NAMED = 6


@dataclass(frozen=True, slots=True)
class Details:
    """What a user typed about some copies. None is what they left unsaid."""

    finish: str | None = None
    condition: str | None = None
    location: str | None = None
    price: str | None = None
    note: str | None = None

    def given_to(self, holding: Holding) -> Holding:
        """The holding with each detail that was said. Raises UserError for a bad one."""
        return holding._replace(
            finish=holding.finish if self.finish is None else parse_finish(self.finish),
            condition=(
                holding.condition if self.condition is None else parse_condition(self.condition)
            ),
            location=holding.location if self.location is None else parse_location(self.location),
            price=holding.price if self.price is None else parse_price(self.price),
            note=holding.note if self.note is None else parse_note(self.note),
        )

    def fit(self, holding: Holding) -> bool:
        said = self.given_to(holding)
        same_place = fold(said.location) == fold(holding.location)
        return same_place and said._replace(location=holding.location) == holding


def add(workspace: Workspace, holding: Holding) -> LogEntry:
    with workspace.database.write():
        (holding,) = spelled(workspace, [holding])
        return add_all(workspace, [holding], f"Added {holding} to {holding.location}")


def add_all(
    workspace: Workspace, holdings: Iterable[Holding], description: str, *, digest: str = ""
) -> LogEntry:
    """Add holdings whose values came from the model's parsers, and cross them off the wishlist.

    `digest` identifies the file that they came from, for `ledger.earlier_import`.
    """
    with workspace.database.write():
        delta = Delta().put(spelled(workspace, _within_limits(holdings)))
        if not delta:
            raise UserError("There are no cards to add.")
        crossed_off = wishlist.cross_off(workspace, delta)
        remark = f", and crossed {crossed_off:,} off the wishlist" if crossed_off else ""
        return ledger.commit(workspace, delta, description + remark, digest)


def add_deck(
    workspace: Workspace, deck: Deck, details: Details, times: int = 1, *, sleeved: bool = False
) -> LogEntry:
    """Add every card of a deck or starter box, as free copies or already in its sleeves."""
    with workspace.database.write():
        if sleeved and deck.key is None:
            raise UserError("Only a saved deck can be sleeved.", "import-deck")
        if sleeved and deck.key in stock.sleeved_decks(workspace):
            raise UserError(f"{deck.name} is already sleeved. Add the cards as free copies.")
        box = [details.given_to(Holding(entry.printing, entry.count)) for entry in deck.counted]
        if not (box := list(spelled(workspace, box))):
            raise UserError(f"{deck.name} has no cards to add.")
        in_sleeves = [holding._replace(deck=deck.key) for holding in box] if sleeved else []
        loose = [h._replace(copies=h.copies * (times - sleeved)) for h in box if times > sleeved]
        what = f"the {counted(deck.size, 'card')} of {deck.name}"
        how = (f", {times:,} times" if times > 1 else "") + (", sleeved" if sleeved else "")
        return add_all(workspace, in_sleeves + loose, f"Added {what} to {box[0].location}{how}")


def choose(
    workspace: Workspace,
    printings: Sequence[Printing],
    details: Details,
    count: int | None,
    becoming: Details | None = None,
) -> list[Holding]:
    """The copies that a command means, or all that fit when there is no count.

    Where several would do, those that `add` makes by default go first, and then the plainest.
    Copies that are `becoming` something leave out those that are so already, and sleeved ones
    are taken, last, only for a change that leaves them in their deck.
    """
    for said in (details, becoming or details):  # A bad one is an error even with no holdings.
        said.given_to(Holding(printings[0], 1))
    held = stock.holdings_of(workspace, printings)
    fitting = [holding for holding in held if details.fit(holding)]
    if becoming and fitting and not (fitting := [h for h in fitting if not becoming.fit(h)]):
        raise _no_change(becoming)
    in_place = becoming is not None and becoming.location is None
    usable = sorted((h for h in fitting if in_place or h.deck is None), key=_first_to_go)
    if (found := stock.total(usable)) < (count or 1):
        kind = ("copy", "copies") if in_place else ("free copy", "free copies")
        have = f"only {counted(found, *kind)}" if found else f"no {kind[0]}"
        like = " like that" if len(fitting) < len(held) else ""
        problem = f"You have {have} of {label_of(printings)}{like}. {_whereabouts(workspace, held)}"
        problem = problem if held else f"You own no {label_of(printings)}."
        raise UserError(f"{problem} Nothing was changed.")
    return usable if count is None else _first_copies(usable, count)


def remove(workspace: Workspace, holdings: Sequence[Holding]) -> LogEntry:
    with workspace.database.write():
        require_free(workspace, holdings)
        delta = Delta().take(_within_limits(holdings, most=None))
        return ledger.commit(workspace, delta, f"Removed {_from_where(holdings)}")


def change(workspace: Workspace, holdings: Sequence[Holding], details: Details) -> LogEntry:
    """Give copies other details. They merge with any holding that they then equal.

    A sleeved copy stays in its deck: its location is where it will go back to.
    """
    with workspace.database.write():
        before = list(_within_limits(holdings, most=None))
        after = list(spelled(workspace, map(details.given_to, before)))
        if not (delta := Delta().take(before).put(after)):
            raise _no_change(details)
        return ledger.commit(workspace, delta, _described(before, after))


def relocate(workspace: Workspace, source: str, target: str) -> LogEntry:
    """Move all of a location, which also renames it. Its sleeved copies go back to the new one."""
    with workspace.database.write():
        source, target = known_location(workspace, source), parse_location(target)
        if fold(target) != fold(source):
            target = stock.locations(workspace).get(fold(target), target)
        before = [h for h in stock.all_holdings(workspace) if fold(h.location) == fold(source)]
        if not (delta := Delta().take(before).put(h._replace(location=target) for h in before)):
            raise UserError("Those copies are there already.")
        moved = counted(stock.total(before), "card")
        return ledger.commit(workspace, delta, f"Moved all of {source} to {target} ({moved})")


def known_location(workspace: Workspace, text: str) -> str:
    """A location that is in use, as it is spelled there. Raises UserError, with suggestions."""
    locations = stock.locations(workspace)
    if (found := locations.get(fold(parse_location(text)))) is None:
        close = hint([f'"{name}"' for name in suggest(text, locations.values())])
        raise UserError(f'Nothing is kept in "{text}".{close}')
    return found


def plainness(holding: Holding) -> tuple[int, bool, int]:
    """Sorts first the copies that a collector would part with first."""
    return FINISHES.index(holding.finish), bool(holding.note), -CONDITIONS.index(holding.condition)


def _first_copies(holdings: Iterable[Holding], count: int) -> list[Holding]:
    """Up to `count` copies, from the first holdings on."""
    taken = []
    for holding in holdings:
        if count <= 0:
            break
        taken.append(holding._replace(copies=min(holding.copies, count)))
        count -= holding.copies
    return taken


def _first_to_go(holding: Holding) -> tuple[object, ...]:
    unusual = holding.finish != NORMAL, holding.condition != NEAR_MINT, holding.location != UNSORTED
    return bool(holding.deck), *unusual, plainness(holding), holding.price is not None


def spelled(workspace: Workspace, holdings: Iterable[Holding]) -> Iterator[Holding]:
    """With each location spelled as it first was, so that "blue binder" is no second binder."""
    known = dict(stock.locations(workspace))
    spellings: dict[str, str] = {}
    for holding in holdings:
        typed = holding.location
        if (spelling := spellings.get(typed)) is None:
            spelling = spellings[typed] = known.setdefault(fold(typed), typed)
        yield holding if spelling == typed else holding._replace(location=spelling)


def _within_limits(
    holdings: Iterable[Holding], most: int | None = COPIES_PER_ROW
) -> Iterator[Holding]:
    for holding in holdings:
        if holding.copies < 1:
            raise UserError("The count must be at least 1.")
        if most and holding.copies > most:
            raise UserError(f"Up to {most:,} copies of a card can be added at once.")
        yield holding


def require_free(workspace: Workspace, holdings: Iterable[Holding]) -> None:
    for holding in holdings:
        if holding.deck is not None:
            deck = stock.sleeved_decks(workspace).get(holding.deck, "a deck")
            raise UserError(
                f"{card_label(holding.printing)} is sleeved in {deck}. Unsleeve that deck first, "
                "or take the card off its list and sleeve it again."
            )


def _whereabouts(workspace: Workspace, held: Sequence[Holding]) -> str:
    decks = stock.sleeved_decks(workspace)
    places = [
        f"{h.copies:,}{f' ({h.traits})' if h.traits else ''} "
        + (f"sleeved in {decks[h.deck]}" if h.deck else f"in {h.location}")
        for h in held
    ]
    if len(places) > _PLACES_NAMED:
        places[_PLACES_NAMED - 1 :] = ["more elsewhere"]
    return f"You own {listed(places)}."


def _no_change(details: Details) -> UserError:
    moving = details == Details(location=details.location)
    return UserError(f"Those copies are {'there' if moving else 'like that'} already.")


def _from_where(holdings: Sequence[Holding]) -> str:
    if len(holdings) > 3:
        return f"{counted(stock.total(holdings), 'copy', 'copies')} of {holdings[0].printing.name}"
    return listed(f"{holding} from {holding.location}" for holding in holdings)


def _described(before: Sequence[Holding], after: Sequence[Holding]) -> str:
    new = after[0]
    wordings = {
        "finish": new.finish,
        "condition": new.condition,
        "location": f"in {new.location}",
        "price": "no price" if new.price is None else f"price {price_text(new.price)}",
        "note": f'note "{shorten(new.note, 60, placeholder="…")}"' if new.note else "no note",
    }
    changed = [d for d in wordings if any(getattr(old, d) != getattr(new, d) for old in before)]
    changed = [d for d in changed if all(getattr(h, d) == getattr(new, d) for h in after)]
    if changed == ["location"]:
        return f"Moved {_from_where(before)} to {new.location}"
    return f"Changed {_from_where(before)}: {', '.join(wordings[detail] for detail in changed)}"
