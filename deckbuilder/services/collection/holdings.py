"""Adding, removing, moving and editing copies. Each function makes one entry in the log."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from textwrap import shorten
from typing import Any

from deckbuilder.model.amounts import up_to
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
    parse_owner,
    parse_price,
    price_text,
)
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.services.collection import ledger, wishlist
from deckbuilder.services.collection.delta import Delta
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.decks import starters
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace
from importers.limits import COPIES_PER_ROW

_PLACES_NAMED = 6
_NAMED_SINGLY = 3
_PARSERS: Mapping[str, Callable[[str], Any]] = {
    "finish": parse_finish,
    "condition": parse_condition,
    "location": parse_location,
    "price": parse_price,
    "note": parse_note,
    "owner": parse_owner,
}


@dataclass(frozen=True, slots=True)
class Details:
    """What a user typed about some copies. None is what they left unsaid."""

    finish: str | None = None
    condition: str | None = None
    location: str | None = None
    price: str | None = None
    note: str | None = None
    owner: str | None = None

    def given_to(self, holding: Holding) -> Holding:
        """The holding with each detail that was said. Raises UserError for a bad one."""
        said = ((name, getattr(self, name)) for name in _PARSERS)
        return holding._replace(**{n: _PARSERS[n](text) for n, text in said if text is not None})

    def fit(self, holding: Holding) -> bool:
        said, held = (
            h._replace(location=fold(h.location), owner=fold(h.owner))
            for h in (self.given_to(holding), holding)
        )
        return said == held


def add(workspace: Workspace, holding: Holding) -> LogEntry:
    with workspace.database.write():
        (holding,) = spelled(workspace, [holding])
        return add_all(workspace, [holding], f"Added {holding} to {holding.location}")


def add_all(workspace: Workspace, holdings: Iterable[Holding], description: str) -> LogEntry:
    """Add holdings whose values came from the model's parsers, and cross them off the wishlist."""
    with workspace.database.write():
        delta = Delta().put(spelled(workspace, _within_limits(holdings)))
        if not delta:
            raise UserError("There are no cards to add.")
        crossed_off = wishlist.cross_off(workspace, delta)
        remark = f", and crossed {crossed_off:,} off the wishlist" if crossed_off else ""
        return ledger.commit(workspace, delta, description + remark)


def add_deck(
    workspace: Workspace, deck: Deck, details: Details, times: int = 1, *, sleeved: bool = False
) -> LogEntry:
    """Add every card of a deck or starter box, as free copies or already in its sleeves."""
    with workspace.database.write():
        if sleeved and deck.key is None:
            raise UserError("Only a saved deck can be sleeved.", "import-deck")
        if sleeved and deck.key in stock.sleeved_decks(workspace):
            raise UserError(f"{deck.name} is already sleeved. Add the cards as free copies.")
        aside = starters.set_aside(workspace, deck)
        cards = (Holding(e.printing, e.count, owner=deck.owner) for e in (*deck.counted, *aside))
        if not (box := list(spelled(workspace, map(details.given_to, cards)))):
            raise UserError(f"{deck.name} has no cards to add.")
        in_deck = len(deck.counted) if sleeved else 0
        in_sleeves = [holding._replace(deck=deck.key) for holding in box[:in_deck]]
        left = [holding.copies * (times - (n < in_deck)) for n, holding in enumerate(box)]
        loose = stock.recounted(box, left)
        what = f"the {counted(stock.total(box), 'card')} of {deck.name}"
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
    Shared copies go before a person's, and between two people's nothing is guessed. Copies that
    are `becoming` something leave out those that are so already. Sleeved and lent ones are
    taken, last, only for a change that leaves them where they are.
    """
    for said in (details, becoming or details):  # A bad one is an error even with no holdings.
        said.given_to(Holding(printings[0], 1))
    held = stock.holdings_of(workspace, printings)
    fitting = [holding for holding in held if details.fit(holding)]
    if becoming and fitting and not (fitting := [h for h in fitting if not becoming.fit(h)]):
        raise _no_change(becoming)
    in_place = becoming is not None and becoming.location is None
    usable = sorted((h for h in fitting if in_place or h.free), key=_first_to_go)
    if (found := stock.total(usable)) < (count or 1):
        kind = ("copy", "copies") if in_place else ("free copy", "free copies")
        have = f"only {counted(found, *kind)}" if found else f"no {kind[0]}"
        like = " like that" if len(fitting) < len(held) else ""
        problem = f"You have {have} of {label_of(printings)}{like}. {_whereabouts(workspace, held)}"
        problem = problem if held else f"You own no {label_of(printings)}."
        raise UserError(f"{problem} Nothing was changed.")
    chosen, owners = first_copies(usable, count or found), {h.owner for h in usable if h.owner}
    if len(owners) > 1 and (count or found) < found and any(h.owner for h in chosen):
        problem = f"Whose {label_of(printings)} do you mean? {_whereabouts(workspace, held)}"
        raise UserError(problem, "name-owner")
    return chosen


def within_reach(
    workspace: Workspace, held: Sequence[Holding], becoming: Details | None = None
) -> tuple[list[Holding], tuple[str, ...]]:
    """Of many rows, those that can be taken, or can become something; and a note on the rest."""
    if becoming is None or becoming.location is not None:
        found, why = [holding for holding in held if holding.free], "sleeved or lent"
    else:
        away = {key for key, deck in stock.sleeved_decks(workspace).items() if deck.lent_to}
        found, why = [holding for holding in held if holding.deck not in away], "in a lent deck"
    if not found:
        raise UserError(f"All of those copies are {why}." if held else "No copy matches.")
    left = stock.total(held) - stock.total(found)
    remark = f"This leaves out {counted(left, 'copy', 'copies')} {why}."
    return found, (remark,) if left else ()


def remove(workspace: Workspace, holdings: Sequence[Holding]) -> LogEntry:
    with workspace.database.write():
        require_free(workspace, holdings)
        delta = Delta().take(_within_limits(holdings, most=None))
        return ledger.commit(workspace, delta, f"Removed {_from_where(holdings)}")


def change(workspace: Workspace, holdings: Sequence[Holding], details: Details) -> LogEntry:
    """Give copies other details. They merge with any holding that they then equal.

    A sleeved or lent copy stays where it is: its location is where it will go back to.
    """
    with workspace.database.write():
        before = list(_within_limits(holdings, most=None))
        after = list(spelled(workspace, map(details.given_to, before)))
        if not (pairs := [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]):
            raise _no_change(details)
        before, after = [old for old, _ in pairs], [new for _, new in pairs]
        return ledger.commit(workspace, Delta().take(before).put(after), _described(before, after))


def plainness(holding: Holding) -> tuple[int, bool, int]:
    """Sorts first the copies that a collector would part with first."""
    return FINISHES.index(holding.finish), bool(holding.note), -CONDITIONS.index(holding.condition)


def first_copies(holdings: Sequence[Holding], count: int) -> list[Holding]:
    """Up to `count` copies, from the first holdings on."""
    return stock.recounted(holdings, list(up_to(count, (holding.copies for holding in holdings))))


def _first_to_go(holding: Holding) -> tuple[object, ...]:
    unusual = holding.finish != NORMAL, holding.condition != NEAR_MINT, holding.location != UNSORTED
    priced = holding.price is not None
    return not holding.free, bool(holding.owner), *unusual, plainness(holding), priced


def spelled(workspace: Workspace, holdings: Iterable[Holding]) -> Iterator[Holding]:
    """With locations and owners spelled as they first were, so "blue binder" is no new binder."""
    place_of, owner_of = _speller(stock.locations(workspace)), _speller(stock.owners(workspace))
    for holding in holdings:
        place, owner = place_of(holding.location), owner_of(holding.owner)
        same = place == holding.location and owner == holding.owner
        yield holding if same else holding._replace(location=place, owner=owner)


def _speller(in_use: Mapping[str, str]) -> Callable[[str], str]:
    known = dict(in_use)
    return cache(lambda typed: known.setdefault(fold(typed), typed))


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
        if holding.lent_to:
            card = card_label(holding.printing)
            raise UserError(f"{card} is lent to {holding.lent_to}. Mark it as returned first.")
        if holding.deck is not None:
            deck = stock.sleeved_decks(workspace).get(holding.deck, "a deck")
            raise UserError(
                f"{card_label(holding.printing)} is sleeved in {deck}. Unsleeve that deck first, "
                "or take the card off its list and sleeve it again."
            )


def _whereabouts(workspace: Workspace, held: Sequence[Holding]) -> str:
    decks = stock.sleeved_decks(workspace)
    places = [
        f"{h.copies:,}{f' ({h.kind})' if h.kind else ''} "
        + (f"sleeved in {decks[h.deck]}" if h.deck else "")
        + (f"lent to {h.lent_to}" if h.lent_to else f"in {h.location}" * h.free)
        for h in held
    ]
    if len(places) > _PLACES_NAMED:
        places[_PLACES_NAMED - 1 :] = ["more elsewhere"]
    return f"You own {listed(places)}."


def _no_change(details: Details) -> UserError:
    moving = details == Details(location=details.location)
    return UserError(f"Those copies are {'there' if moving else 'like that'} already.")


def summed_up(holdings: Sequence[Holding]) -> str:
    """A few holdings one by one, and more as a count."""
    if len(holdings) <= _NAMED_SINGLY:
        return listed(map(str, holdings))
    if len(names := {holding.printing.name for holding in holdings}) == 1:
        return f"{counted(stock.total(holdings), 'copy', 'copies')} of {names.pop()}"
    return counted(stock.total(holdings), "card")


def _from_where(holdings: Sequence[Holding]) -> str:
    if len(holdings) > _NAMED_SINGLY:
        return summed_up(holdings)
    return listed(f"{holding} from {holding.location}" for holding in holdings)


def _described(before: Sequence[Holding], after: Sequence[Holding]) -> str:
    new = after[0]
    wordings = {
        "finish": new.finish,
        "condition": new.condition,
        "location": f"in {new.location}",
        "price": "no price" if new.price is None else f"price {price_text(new.price)}",
        "note": f'note "{shorten(new.note, 60, placeholder="…")}"' if new.note else "no note",
        "owner": f"{new.owner}'s" if new.owner else "shared",
    }
    changed = [d for d in wordings if any(getattr(old, d) != getattr(new, d) for old in before)]
    changed = [d for d in changed if all(getattr(h, d) == getattr(new, d) for h in after)]
    if changed == ["location"]:
        return f"Moved {_from_where(before)} to {new.location}"
    if changed == ["owner"]:
        return f"Gave {summed_up(before)} to {new.owner or 'the shared box'}"
    return f"Changed {_from_where(before)}: {', '.join(wordings[detail] for detail in changed)}"
