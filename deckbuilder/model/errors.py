"""Failures and remarks that a user can understand and act on.

The text gives the cause, and never a flag or a key. What the user can do about it goes beside the
text as the names of remedies, which each front end words in its own `remedies.py`.
"""

from collections.abc import Callable, Mapping
from typing import Self

Wordings = Mapping[str, str | Callable[[str], str]]
"""A sentence for each remedy, or a function that makes one from the subject."""


class UserError(Exception):
    """Bad input, with nothing changed. `subject` is the card, deck or game that a remedy names."""

    def __init__(self, cause: str, *remedies: str, subject: str = "") -> None:
        super().__init__(cause)
        self.remedies, self.subject = remedies, subject


class Unsupported(UserError):
    """The chosen game has no such feature."""


class Cancelled(Exception):
    """The user stopped a long job."""


class Note(str):
    """A remark that has remedies, as an error has. It goes wherever a plain one does."""

    remedies: tuple[str, ...]
    subject: str

    def __new__(cls, text: str, *remedies: str, subject: str = "") -> Self:
        note = super().__new__(cls, text)
        note.remedies, note.subject = remedies, subject
        return note


def with_remedies(message: str | BaseException, wordings: Wordings) -> str:
    """They follow the first line, before any list of details. One with no wording is left out."""
    cause, line_break, details = str(message).partition("\n")
    for remedy in getattr(message, "remedies", ()):
        if wording := wordings.get(remedy):
            subject = getattr(message, "subject", "")
            cause += f" {wording if isinstance(wording, str) else wording(subject)}"
    return cause + line_break + details
