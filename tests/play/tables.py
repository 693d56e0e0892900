"""Helpers for games at the table."""

from dataclasses import replace

from deckbuilder.analysis.workers import Workers
from deckbuilder.games.animo.engine import moves as engine
from deckbuilder.games.animo.engine.move import BEGIN_TURN
from deckbuilder.games.animo.engine.state import Phase, Player
from deckbuilder.games.animo.runs import Runs
from deckbuilder.games.animo.table import notation
from deckbuilder.games.animo.table.position import plans_of
from deckbuilder.model.deck import Deck, Entry
from deckbuilder.services import decks

WORKERS = Workers(1)
TABITHA, LAMB, HUGGLEHOG, GRUDGEON = "DEMO-53", "DEMO-35", "DEMO-18", "DEMO-38"
"""A Wanderlamb is worth 3 for any one power. Grudgeon resists 8, and is weak to Hugglehog."""


def deck_of(workspace, counts, name="Mine", worth=None):
    """`worth` makes every Animo worth that much, for a short game."""

    def card(id):
        found = workspace.catalogue.by_id(id)
        if worth is None or found.kind != "virtuous":
            return found
        details = {**found.details, "points": worth, "printed_points": str(worth)}
        return replace(found, version=f"{found.version} at {worth}", details=details)

    return Deck(name, "casual").plus(Entry(card(id), n, "main") for id, n in counts.items())


def practice_decks(workspace, seats):
    names = ["Practice Sunrise", *["Practice Meadow"] * 3]
    return [decks.saved(workspace, name) for name in names[:seats]]


def short_decks(workspace, seats):
    """The practice decks, with Animo so strong that a game takes a few turns."""
    return [
        deck_of(workspace, {e.printing.id: e.count for e in deck.entries}, deck.name, worth=30)
        for deck in practice_decks(workspace, seats)
    ]


def choose(sitting, start):
    """Make the move that starts so, and let the computer answer."""
    sitting.make(next(o.move for o in sitting.view.options if str(o).startswith(start)))
    let_computer_play(sitting)


def let_computer_play(sitting):
    while sitting.policy:
        sitting.make(sitting.think(WORKERS))


class _Script(Player):
    def __init__(self, moves):
        self.left = list(reversed(moves))

    def choose(self, game, choice):
        return notation.name_answers(choice).index(self.left.pop().name)


def on_the_engine(deal, moves):
    """The game that a batch's own table gives for those moves. It may stop inside the last."""
    game = Runs(plans_of(deal), deal.seed).deal(0, deal.first)
    script = _Script(moves)
    game.players, game.log = [script] * len(game.seats), []
    try:
        while game.phase is not Phase.OVER:
            between = game.phase is Phase.BETWEEN_TURNS
            move = BEGIN_TURN if between else notation.read_move(game, script.left.pop().name)
            engine.make(game, move)
    except IndexError:
        assert not script.left
    return game


def secret_names(game, viewer):
    """Those of the cards that the viewer has never been shown, and does not own."""
    seen = {card.spec.name for seat in game.seats for card in seat.cards if card.owner == viewer}
    seen |= {seat.seeker.spec.name for seat in game.seats if seat.seeker}
    for event in game.log:
        if event.seen_by(7 if viewer is None else viewer):
            seen |= {card.spec.name for card in event.cards + event.others}
    names = {card.spec.name for seat in game.seats for card in seat.cards}
    # These are also words on other cards: in costs, and as Envyper's weakness.
    common = {"Faith", "Hope", "Love", "Holy Spirit", "Lv.2 Pebblit"}
    return {name for name in names - common if not any(name in other for other in seen)}
