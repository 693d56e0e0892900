"""What a name means when a person has typed it in a list or a sheet."""

import re
from collections.abc import Sequence
from dataclasses import replace

from deckbuilder.model.printing import Printing
from deckbuilder.model.text import words_of
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.search.names import NameMatch


def match_typed(catalogue: Catalogue, text: str) -> NameMatch | None:
    """Also a name with `&` for `and`, or with its kind after it, as in `Faith Power`."""
    if match := catalogue.match(text):
        return match
    if "&" in text and (match := catalogue.match(text.replace("&", " and "))):
        return replace(match, quality="guess")
    name, _, last = text.rpartition(" ")
    if name and (match := catalogue.match(name)):
        kind = match.printings[0].kind.rpartition("-")[2]
        if last.casefold().removesuffix("s") == kind:
            return replace(match, quality="guess")
    return None


def with_namesakes(
    catalogue: Catalogue, text: str, printings: Sequence[Printing]
) -> tuple[Printing, ...]:
    """The plugin's `Trusty 1` is some printings, but a person who types it means any."""
    name = printings[0].name
    if not set(words_of(text)) <= set(words_of(name)):
        return tuple(printings)
    return (*printings, *(p for p in catalogue.of_name(name) if p not in printings))


def with_level(catalogue: Catalogue, name: str, level: str) -> str:
    """The name together with what its row has under `Level`, where that tells cards apart."""
    if not name or not (digit := re.search(r"[0-9]", level)):
        return name
    split, levelled = catalogue.game.split_name, f"{name} {digit[0]}"
    if split(name).tag or not split(levelled).tag:
        return name
    # Sheets also fill in a level for cards that have none.
    bare = catalogue.match(name)
    has_levels = bare is None or split(bare.printings[0].name).tag or catalogue.match(levelled)
    return levelled if has_levels else name
