"""Invented Ani-Mayhem cards for tests, and the real ones where they are present."""

from functools import cache
from itertools import count

from deckbuilder.games.animayhem.game import GAME
from deckbuilder.model.analyses import Question
from deckbuilder.model.deck import Deck, Entry
from deckbuilder.model.simulation import PlayOptions
from tests.real_data import shared

SIMULATOR = GAME.simulator()
_NUMBERS = count(1)


def row(kind, name="", **cells):
    number = next(_NUMBERS)
    fixed = {"Name": name or f"{kind} {number}", "Set": "Test", "ImageFile": f"card{number}"}
    return {**fixed, "Type": kind, **{column.title(): str(cell) for column, cell in cells.items()}}


def read(*rows):
    cards = GAME.read_cards(rows)
    assert not cards.faults
    return cards.printings


def card(kind, name="", **cells):
    return read(row(kind, name, **cells))[0]


def deck_of(*cards, draw=(), format="classic"):
    """`draw` puts Characters and Havens in the draw deck."""
    entries = [Entry(each, 1, GAME.zone_for(each)) for each in cards]
    return Deck("Test", format).plus([*entries, *(Entry(each, 1, "deck") for each in draw)])


def hero(attack=1, defense=1, movement=1, skills="Tech", **cells):
    stats = {"attack": attack, "defense": defense, "movement": movement}
    return card("Character", **stats, skills=skills, **cells)


def ring(size, requirement="Tech"):
    """Locations, and an Item for each."""
    places = [card("Location", requirements=requirement) for _ in range(size)]
    return [*places, *[card("Item")] * size]


def plan_of(deck, **settings):
    return SIMULATOR.prepare(deck, PlayOptions(settings=settings)).plan


def goldfish(deck, games=10, **settings):
    plan = plan_of(deck, **settings)
    return SIMULATOR.report(plan, 1, games, SIMULATOR.play(plan, 1, range(games))).data


def log_of(deck):
    return SIMULATOR.log(plan_of(deck), 1, 0)


def column(report, name):
    return [turn[name] for turn in report["turns"]]


def practice_deck():
    cards = GAME.practice_set()
    (copies,) = cards.decks.values()
    return deck_of(*(each for each in cards.printings for _ in range(copies.get(each.id, 0))))


def ask(name, deck, cards=(), **values):
    analysis = next(each for each in GAME.analyses() if each.name == name)
    defaults = {parameter.name: parameter.default for parameter in analysis.parameters}
    named = {each.name: each for each in (*deck.copies(), *cards)}
    return analysis.answer(Question(deck, defaults | values, named.__getitem__))


@cache
def real_cards():
    header, *lines = shared("data/ani-mayhem/sets/carddata.txt").read_text("utf-8").splitlines()
    cells = ([cell.strip() for cell in line.split("\t")] for line in lines if line.strip())
    return read(*(dict(zip(header.split("\t"), each, strict=True)) for each in cells))


def real(*names):
    return [next(each for each in real_cards() if each.name == name) for name in names]
