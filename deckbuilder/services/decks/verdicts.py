"""Judging decks by the game's rules and the ban list."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from deckbuilder.model.banlist import BanList
from deckbuilder.model.deck import MAYBE, Deck, UnknownLine
from deckbuilder.model.game import Game
from deckbuilder.model.verdict import Finding, Verdict
from deckbuilder.services.cards import hint
from deckbuilder.services.decks import banlists
from deckbuilder.services.workspace import Workspace


def check(
    workspace: Workspace, deck: Deck, banlist: Path | None = None, day: date | None = None
) -> Verdict:
    """By the given ban list, or else the installed one, as it stands that day (today)."""
    return judge(workspace.game, deck, banlists.in_force(workspace, banlist, day))


def judge(game: Game, deck: Deck, banlist: BanList | None) -> Verdict:
    verdict = game.check(deck)
    banned, errata = banlist.findings(deck) if banlist else ([], [])
    unknown = [_unknown(line) for line in deck.unknown if line.zone != MAYBE]
    retired = [
        Finding(
            "retired-card",
            f"{entry.printing.id} {entry.printing.name} is no longer in the card data.",
            (entry.printing.name,),
        )
        for entry in deck.counted
        if entry.printing.retired
    ]
    return replace(
        verdict,
        problems=(*verdict.problems, *banned, *unknown),
        advice=(*verdict.advice, *errata, *retired),
        banlist=banlist.name if banlist else None,
    )


def is_legal(game: Game, deck: Deck, banlist: BanList | None) -> bool:
    """As `judge` would find, at less cost."""
    return (
        all(line.zone == MAYBE for line in deck.unknown)
        and game.is_legal(deck)
        and not (banlist and banlist.findings(deck)[0])
    )


def _unknown(line: UnknownLine) -> Finding:
    message = f'Line {line.line}, "{line.text}", names no card: correct it or remove it.'
    return Finding("unknown-card", message + hint(line.suggestions), (line.text,))
