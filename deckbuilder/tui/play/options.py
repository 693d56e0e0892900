"""How a deck is to be played: only the choices that the game's simulator takes."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Input, Select

from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.simulation import PlayOptions
from deckbuilder.services import cards, decks
from deckbuilder.services.play import simulations
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.dialogs.forms import choice, field, parameter_fields, typed_values


class AskPlayOptions(Dialog[PlayOptions]):
    def __init__(self, deck: Deck, options: PlayOptions) -> None:
        super().__init__("Options", confirm="Play", classes="form")
        self._deck, self._options = deck, options
        self._second = Select(
            [("Go first", False), ("Go second", True)], allow_blank=False, value=options.second
        )
        self._seeker = Input(options.seeker.id if options.seeker else "", "the deck's own")

    def body(self) -> ComposeResult:
        game, options = self.workspace.game, self._options
        simulator = game.simulator()
        with VerticalScroll(can_focus=False):
            policies = [(plain(policy), policy) for policy in simulator.policies]
            policy = Select(policies, allow_blank=False, value=options.policy, id="policy")
            yield from field("Policy", policy, "How the computer plays the deck")
            if "second" in simulator.options:
                yield from field("Turn order", self._second)
            if "seeker" in simulator.options:
                yield from field("Truth Seeker", self._seeker, "A card's name or id")
            if "against" in simulator.options:
                key = options.against and options.against.key
                against = choice(decks.names(self.workspace), key, "No deck", "against")
                yield from field("Against", against, "A deck whose cards get in the way")
            yield from parameter_fields(game.settings, options.settings)

    def answer(self) -> PlayOptions:
        workspace, seeker = self.workspace, self._seeker.value.strip()
        chosen = {select.id: select.selection for select in self.query(Select)}
        rival = chosen.get("against")
        options = PlayOptions(
            cards.find_card(workspace, seeker, self._deck.copies()).printing if seeker else None,
            self._second.value is True,
            chosen.get("policy") or self._options.policy,
            None if rival is None else decks.by_key(workspace, rival),
            typed_values(self),
        )
        simulations.prepare(workspace, self._deck, options)
        return options
