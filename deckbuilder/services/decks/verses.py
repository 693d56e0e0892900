"""A deck's verses as a study sheet."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from deckbuilder.model.deck import Deck
from deckbuilder.services.decks.exporting import require_extension
from deckbuilder.services.workspace import Workspace
from importers import bible

_LONGEST_PASSAGE = 6
"""In verses. A Story card may cite a whole book."""


@dataclass(frozen=True, slots=True)
class Verse:
    reference: str
    cards: tuple[str, ...]
    weakens: tuple[str, ...]
    text: str
    """Empty without the `verses` extra, and for a long passage."""

    @property
    def facts(self) -> tuple[tuple[str, str], ...]:
        facts = (("On", self.cards), ("Weakens", self.weakens))
        return tuple((label, ", ".join(names)) for label, names in facts if names)


@dataclass(frozen=True, slots=True)
class StudySheet:
    title: str
    verses: tuple[Verse, ...]
    translation: str | None
    remarks: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        verses = [
            {"verse": v.reference, "cards": v.cards, "weakens": v.weakens, "text": v.text or None}
            for v in self.verses
        ]
        return {"translation": self.translation, "verses": verses, "notes": self.remarks}


def study_sheet(workspace: Workspace, deck: Deck, *, text: bool = True) -> StudySheet:
    table = workspace.game.verses(deck, workspace.catalogue.printings)
    quoting = text and bible.installed()
    verses = tuple(
        Verse(
            reference,
            tuple(cards.splitlines()),
            tuple(weakens.splitlines()),
            _text(reference) if quoting else "",
        )
        for reference, cards, weakens in table.rows
    )
    remarks = []
    if not verses:
        remarks.append("No card in the deck has a verse.")
    elif quoting:
        remarks.append(
            f"The text is the {bible.TRANSLATION}'s, in whole verses. The card's wording may "
            "differ, so check it against the card."
        )
        if not all(verse.text for verse in verses):
            remarks.append(f"Passages of over {_LONGEST_PASSAGE} verses are not quoted.")
    elif text:
        remarks.append("For the text too, install the program with its `verses` extra.")
    return StudySheet(table.title, verses, bible.TRANSLATION if quoting else None, tuple(remarks))


def export(
    workspace: Workspace, sheet: StudySheet, path: Path | str, force: bool, paper: str = "letter"
) -> tuple[str, ...]:
    """Write the sheet as a PDF, and return any notes."""
    from exports.study_sheet import Passage, write_study_sheet

    require_extension(path, ".pdf", "The study sheet")
    passages = [Passage(verse.reference, verse.text, verse.facts) for verse in sheet.verses]
    pdf = write_study_sheet(sheet.title, passages, sheet.remarks, paper)
    workspace.write_file(path, pdf.data, force)
    return pdf.notes


def _text(reference: str) -> str:
    verses = bible.verses(reference)
    text = " ".join(verses) if len(verses) <= _LONGEST_PASSAGE else ""
    # A verse from the middle of a speech has only one of its quotation marks.
    return text.replace('"', "") if text.count('"') % 2 else text
