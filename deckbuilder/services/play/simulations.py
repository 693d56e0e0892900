"""Dealing and goldfishing a deck."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from deckbuilder.analysis.batches import run_batch
from deckbuilder.analysis.workers import Workers
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import Unsupported, UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import PlayOptions, Setup, Watch
from deckbuilder.model.text import listed
from deckbuilder.model.views import Report
from deckbuilder.services.decks import verdicts
from deckbuilder.services.play.settings import check_settings
from deckbuilder.services.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Hand:
    cards: list[Printing]
    seed: int
    notes: tuple[str, ...]


def chosen_seed(seed: int | None) -> int:
    """The seed given, or a new one that is short enough to type again."""
    return secrets.randbelow(1_000_000) if seed is None else seed


def prepare(workspace: Workspace, deck: Deck, options: PlayOptions) -> Setup:
    """Check the options against the game. An illegal deck is played, with a note."""
    game, simulator = workspace.game, workspace.game.simulator()
    given = {"seeker": options.seeker, "second": options.second, "against": options.against}
    for name, value in given.items():
        if value and name not in simulator.options:
            raise Unsupported(f'{game.title} has no use for the option "{name}".')
    check_policy(workspace, options.policy, simulator.policies)
    check_settings(game, options.settings)
    setup = simulator.prepare(deck, options)
    return replace(setup, notes=(*legality_notes(workspace, deck), *setup.notes))


def check_policy(workspace: Workspace, policy: str, known: Sequence[str]) -> None:
    if policy not in known:
        choices = listed(known, "or")
        raise UserError(f'{workspace.game.title} has no policy "{policy}". Choose {choices}.')


def legality_notes(workspace: Workspace, deck: Deck) -> list[str]:
    problems = verdicts.check(workspace, deck).problems
    rules = dict.fromkeys(problem.rule for problem in problems)
    note = f"{deck.name} is not legal ({listed(rules)}), but is played as it stands."
    about_cards = [problem.message for problem in problems if problem.cards]
    return [note, *about_cards[:3]] if rules else []


def hand(workspace: Workspace, deck: Deck, options: PlayOptions, seed: int | None = None) -> Hand:
    setup, seed = prepare(workspace, deck, options), chosen_seed(seed)
    return Hand(workspace.game.simulator().hand(setup.plan, seed), seed, setup.notes)


def goldfish(
    workspace: Workspace,
    deck: Deck,
    options: PlayOptions,
    games: int,
    seed: int | None,
    workers: Workers,
    watch: Watch,
) -> Report:
    """Raises Cancelled if the watch says to stop."""
    setup = prepare(workspace, deck, options)
    return run_batch(workspace.game.simulator(), setup, chosen_seed(seed), games, workers, watch)


def game_log(
    workspace: Workspace, deck: Deck, options: PlayOptions, seed: int, game: int = 0
) -> tuple[list[str], tuple[str, ...]]:
    """One game of a seed's batch, move by move; and the notes on how it was set up."""
    setup = prepare(workspace, deck, options)
    return workspace.game.simulator().log(setup.plan, seed, game), setup.notes
