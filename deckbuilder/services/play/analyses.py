"""Asking the questions that only one game can answer."""

from collections.abc import Mapping
from dataclasses import replace

from deckbuilder.model.analyses import Analysis, Question
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import Unsupported, UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold, listed
from deckbuilder.model.views import Report
from deckbuilder.services import cards
from deckbuilder.services.workspace import Workspace


def available(workspace: Workspace) -> tuple[Analysis, ...]:
    if not (analyses := workspace.game.analyses()):
        raise Unsupported(f"{workspace.game.title} has no analyses of its own.")
    return analyses


def named(workspace: Workspace, name: str) -> Analysis:
    analyses = {analysis.name: analysis for analysis in available(workspace)}
    if fold(name) not in analyses:
        raise UserError(
            f'{workspace.game.title} has no analysis "{name}". Choose {listed(analyses, "or")}.'
        )
    return analyses[fold(name)]


def answer(workspace: Workspace, name: str, deck: Deck | None, values: Mapping[str, str]) -> Report:
    """A blank value stands for the default. Any guess at a card's name becomes a note."""
    analysis = named(workspace, name)
    if analysis.needs_deck and deck is None:
        raise UserError(f"The {analysis.name} analysis needs a deck.")
    notes: list[str] = []

    def find_card(text: str) -> Printing:
        found = cards.find_card(workspace, text, deck.copies() if deck else ())
        notes.extend(found.notes)
        return found.printing

    report = analysis.answer(Question(deck, _filled(analysis, values), find_card))
    if deck and (unknown := [line.text for line in deck.unknown]):
        notes.append(f"Left out, as they name no card: {listed(unknown)}.")
    all_notes = (*dict.fromkeys(notes), *report.notes)
    return replace(report, notes=all_notes, data={**report.data, "notes": list(all_notes)})


def _filled(analysis: Analysis, values: Mapping[str, str]) -> dict[str, str]:
    known = [parameter.name for parameter in analysis.parameters]
    for name in values:
        if name not in known:
            choices = f" It has {listed(known)}." if known else ""
            raise UserError(f'The {analysis.name} analysis has no parameter "{name}".{choices}')
    filled = {}
    for parameter in analysis.parameters:
        value = values.get(parameter.name, "").strip() or parameter.default
        if value is None:
            raise UserError(
                f'The {analysis.name} analysis needs "{parameter.name}". {parameter.help}.'
            )
        filled[parameter.name] = value
    return filled
