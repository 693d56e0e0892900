"""Comparing and wording text."""

import re
import unicodedata
from collections.abc import Iterable

_PUNCTUATION = str.maketrans("‘’‚′`´“”„″–—−", "''''''\"\"\"\"---")
_WORD = re.compile(r"(?:[^\W_]|\+)+")


def fold(text: str) -> str:
    """The form in which case, accents, curly quotes and spacing do not matter."""
    if not text.isascii():
        split = unicodedata.normalize("NFKD", text.translate(_PUNCTUATION))
        text = "".join(char for char in split if not unicodedata.combining(char))
    return " ".join(text.casefold().split())


def words_of(text: str) -> list[str]:
    """Folded, without punctuation. A plus sign stays, since it can change a name."""
    return _WORD.findall(fold(text).replace("'", ""))


def squash(text: str) -> str:
    """The form in which punctuation and word breaks do not matter either."""
    return "".join(words_of(text))


def number_key(number: str) -> str:
    """The same for the collector numbers `7`, `#007` and `7.0`, and for `S01` and `s1`."""
    return re.sub(r"(?<![0-9])0+(?=[0-9])", "", squash(re.sub(r"[.,]0+$", "", number)))


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 copy`, `2 copies`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and", *, most: int | None = None) -> str:
    """`a, b and c`; or `a, b and 7 others`, where it may have no more than three parts."""
    parts = [*items] or [""]
    if most and len(parts) > most:
        parts[most - 1 :] = [f"{len(parts) - most + 1} others"]
    *others, last = parts
    return f"{', '.join(others)} {joiner} {last}" if others else last
