"""Playing decks against each other."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from deckbuilder.analysis.matches import Match
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.simulation import MatchOptions
from deckbuilder.model.text import counted
from deckbuilder.services.play import simulations
from deckbuilder.services.play.settings import check_settings
from deckbuilder.services.workspace import Workspace


def prepare(
    workspace: Workspace,
    decks: Sequence[Deck],
    policies: Sequence[str] = (),
    first: int | None = None,
    settings: Mapping[str, str] | None = None,
) -> Match:
    """One policy sets every seat. `first` counts from 0. An illegal deck is played, with a note."""
    game, simulator, seats = workspace.game, workspace.game.match_simulator(), len(decks)
    if not 2 <= seats <= simulator.most_seats:
        most = f" to {simulator.most_seats}" * (simulator.most_seats > 2)
        raise UserError(f"A match of {game.title} takes 2{most} decks, not {seats}.")
    if len(policies) not in (0, 1, seats):
        given = counted(len(policies), "policy", "policies")
        raise UserError(f"That is {given} for {seats} decks. Give one for all, or one for each.")
    for policy in policies:
        simulations.check_policy(workspace, policy, simulator.policies)
    if first is not None and not 0 <= first < seats:
        raise UserError(f"There is no deck {first + 1} to go first. Choose from 1 to {seats}.")
    check_settings(game, settings or {})
    policies = tuple(policies) or ("default",)
    options = MatchOptions(policies * (seats // len(policies)), first, settings or {})
    decks, notes = seated(workspace, decks)
    setup = simulator.prepare(decks, options)
    return Match(simulator, tuple(decks), options, replace(setup, notes=(*notes, *setup.notes)))


def seated(workspace: Workspace, decks: Sequence[Deck]) -> tuple[list[Deck], list[str]]:
    """The decks in the first one's format and under different names; and what to say of them."""
    format, names = decks[0].format, Counter(deck.name for deck in decks)
    notes = [f"{d.name} is played in the {format} format." for d in decks if d.format != format]
    decks = [replace(deck, format=format) for deck in decks]
    notes += (note for deck in decks for note in simulations.legality_notes(workspace, deck))
    return [
        replace(deck, name=f"{deck.name} ({seat})") if names[deck.name] > 1 else deck
        for seat, deck in enumerate(decks, 1)
    ], list(dict.fromkeys(notes))
