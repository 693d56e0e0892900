"""Checking a verse that a player typed from memory."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from rapidfuzz import fuzz, process

from deckbuilder.model.text import squash
from importers import bible

_MISSPELT = 75
"""How like a word of the verse a typed word must be, out of 100, to count as it."""
_ENOUGH = 0.6
"""Of the verse's words. It is low because the card's translation is not the one installed."""
_SHORTEST_PART = 8
"""Many cards have only a part of their verse. So many words of it, with few others, will do."""
_LONGEST_TYPED = 400
"""In words."""


@dataclass(frozen=True, slots=True)
class Recited:
    words: tuple[tuple[str, bool], ...]
    """The verse's, each with whether it was said."""
    typed: int
    """How many words were."""
    translation: str

    @property
    def share(self) -> float:
        return sum(said for _, said in self.words) / len(self.words)

    @property
    def enough(self) -> bool:
        said = sum(said for _, said in self.words)
        return self.share >= _ENOUGH or said >= max(_SHORTEST_PART, _ENOUGH * self.typed)


def can_check() -> bool:
    return bible.installed()


def check(reference: str, typed: str) -> Recited | None:
    """Case, punctuation and slips of spelling do not matter. The order of the words does.

    None if the verse's text is not installed.
    """
    if not (can_check() and (printed := " ".join(bible.verses(reference)).split())):
        return None
    wanted = [squash(word).replace("yahweh", "lord") for word in printed]
    heard = []
    for word in typed.split()[:_LONGEST_TYPED]:
        word = squash(word).replace("yahweh", "lord")
        like = process.extractOne(word, wanted, scorer=fuzz.ratio, score_cutoff=_MISSPELT)
        heard.append(like[0] if like else word)
    blocks = SequenceMatcher(None, wanted, heard, autojunk=False).get_matching_blocks()
    said = {at for start, _, size in blocks for at in range(start, start + size)}
    words = tuple((word, at in said or not wanted[at]) for at, word in enumerate(printed))
    return Recited(words, len(heard), bible.TRANSLATION)
