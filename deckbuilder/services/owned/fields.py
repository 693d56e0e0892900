"""The search fields that read the player's own collection and decks."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from deckbuilder.model.errors import UserError
from deckbuilder.model.fields import SearchField
from deckbuilder.model.holding import (
    CONDITIONS,
    FINISHES,
    Holding,
    SleevedDeck,
    parse_condition,
    parse_finish,
)
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold
from deckbuilder.services.owned import stock
from deckbuilder.services.owned.caching import remembered
from deckbuilder.services.workspace import Workspace

Words = Mapping[int, Sequence[str]]
"""By printing key."""


def search_fields(workspace: Workspace, *, by_version: bool = False) -> tuple[SearchField, ...]:
    """Each reads the database only if a query uses it, and then once.

    Copies are counted by what a row of the results stands for: a printing, or else its version.
    """
    counts = cache(lambda: stock.counts(workspace))

    def owned(p: Printing) -> tuple[int]:
        return (counts().owned_of_version[p.version] if by_version else counts().owned[p.key],)

    def free(p: Printing) -> tuple[int]:
        return (counts().free_of_version[p.version] if by_version else counts().free[p.key],)

    def owner_like(typed: str) -> Callable[[str], bool]:
        """Sam is not Samantha, though the start of either name will do."""
        whole = fold(typed) in stock.owners(workspace)
        return lambda name: fold(name) == fold(typed) if whole else fold(typed) in fold(name)

    def words(read: Callable[[], Words]) -> Callable[[Printing], Sequence[str]]:
        once = cache(read)
        return lambda printing: once().get(printing.key, ())

    def of_copies(name: str) -> Callable[[Printing], Sequence[str]]:
        return words(lambda: _copy_words(workspace)(name))

    return (
        SearchField("owned", "Copies that you own", owned),
        SearchField("free", "Copies that are neither sleeved nor lent", free),
        SearchField("location", "Where a free copy is kept", words=of_copies("location")),
        SearchField("deck", "A saved deck that lists it", words=words(lambda: _listed(workspace))),
        SearchField("sleeved", "A deck that holds a copy", words=of_copies("sleeved")),
        SearchField(
            "finish",
            "The finish of a copy",
            words=of_copies("finish"),
            values=FINISHES,
            matcher=_matcher(parse_finish),
        ),
        SearchField(
            "condition",
            "The condition of a copy",
            words=of_copies("condition"),
            values=CONDITIONS,
            matcher=_matcher(parse_condition),
        ),
        SearchField("note", "Part of your note on a copy", words=of_copies("note")),
        SearchField("owner", "Whose a copy is", words=of_copies("owner"), matcher=owner_like),
        SearchField("lent", "Who has borrowed a copy", words=of_copies("lent")),
    )


def copy_fields(decks: Mapping[int, SleevedDeck]) -> Mapping[str, Callable[[Holding], str]]:
    """The fields that tell one holding of a printing from another, with each holding's word."""
    return {
        "location": lambda holding: holding.location if holding.free else "",
        "sleeved": lambda holding: decks[holding.deck].name if holding.deck else "",
        "finish": lambda holding: holding.finish,
        "condition": lambda holding: holding.condition,
        "note": lambda holding: holding.note,
        "owner": lambda holding: holding.owner or "shared",
        "lent": lambda h: decks[h.deck].lent_to or "" if h.deck else h.lent_to,
    }


def _matcher(parse: Callable[[str], str]) -> Callable[[str], Callable[[str], bool]]:
    def matcher(typed: str) -> Callable[[str], bool]:
        try:
            return parse(typed).__eq__
        except UserError as error:
            raise ValueError(str(error).rstrip(".")) from None

    return matcher


@remembered(Workspace.stamp)
def _copy_words(workspace: Workspace) -> Callable[[str], Words]:
    """Gives a field's words, which it gathers when they are first asked for."""
    holdings, fields = stock.all_holdings(workspace), copy_fields(stock.sleeved_decks(workspace))

    @cache
    def words_of(name: str) -> Words:
        words, word_of = defaultdict(set), fields[name]
        for holding in holdings:
            words[holding.printing.key].add(word_of(holding))
        return {key: sorted(found - {""}) for key, found in words.items()}

    return words_of


@remembered(Workspace.stamp)
def _listed(workspace: Workspace) -> Words:
    names = defaultdict(list)
    for name, entries in stock.deck_lists(workspace).items():
        for printing, _ in entries:
            names[printing.key].append(name)
    return names
