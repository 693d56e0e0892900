from deckbuilder.games.janken.cards import PRINTINGS
from deckbuilder.games.janken.game import GAME
from deckbuilder.model.analyses import Question
from deckbuilder.model.deck import Deck, Entry

BY_ID = {card.id: card for card in PRINTINGS}


def deck_of(copies):
    entries = (Entry(BY_ID[id], count, "main") for id, count in copies.items())
    return Deck("Test", "standard").plus(entries)


STANDARD = deck_of(GAME.built_in().decks["Standard"])


def ask(name, deck=None, **values):
    analysis = next(each for each in GAME.analyses() if each.name == name)
    defaults = {parameter.name: parameter.default for parameter in analysis.parameters}
    given = {key.replace("_", "-"): str(value) for key, value in values.items()}
    return analysis.answer(Question(deck, defaults | given, BY_ID.__getitem__))
