"""What the readers of card text share: sentences, and the ways in which cards say who."""

import re

from deckbuilder.games.animayhem.requirements import Vocabulary, Way
from deckbuilder.model.text import fold

# A full stop after a title or an initial ends no sentence.
_SENTENCE_END = re.compile(r"(?<!\bmr)(?<!\bdr)(?<!\bjr)(?<!\bvs)(?<!\b[a-z])\.|, and (?=her )")
_BEINGS = Vocabulary(("Alien", "Android", "Cyborg", "Namek", "Robot", "Saiyan"), (), ())
HEALTH = r"health (?:is |= )?(?P<health>\d{1,3})"


def sentences(text: str) -> list[str]:
    """Folded, and without their full stops."""
    parts = (part.strip(" *") for part in _SENTENCE_END.split(fold(text)))
    return [part for part in parts if part]


def ways_in(words: str) -> tuple[Way, ...]:
    """Reads `police or robot`, `strength x2 skill` or `movement of 4+`. Empty if it cannot."""
    plain = re.sub(r"\b(?:the|an?|of|skills?|is)\b", "", words)
    requirement = _BEINGS.parse(plain)
    return requirement.ways if requirement.parsed else ()
