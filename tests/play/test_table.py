"""Animo's table, with no interface: what it offers, shows and hints."""

import pickle
import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.analysis.workers import Workers
from deckbuilder.games.animo import table_options, table_zones
from deckbuilder.games.animo.engine import moves
from deckbuilder.games.animo.engine.chance import seeded
from deckbuilder.games.animo.engine.listing import move_label
from deckbuilder.games.animo.engine.state import Phase
from deckbuilder.games.animo.game import GAME
from deckbuilder.games.animo.plan import default_policy, match_of
from deckbuilder.games.animo.practice import practice_set
from deckbuilder.model.simulation import PlayOptions
from deckbuilder.services import decks
from deckbuilder.services.play import playtests, simulations
from deckbuilder.tui.play.table.layout import lay_out
from tests.engine.decks import deck_of, random_deck
from tests.engine.scenario import FAITH, HOPE, Scenario, made
from tests.real_data import animo_printings
from tests.scripts.props import F1, GEAR, H1, costing, friend_of, sinnie, virtuous

GIANT = virtuous("Giant", points=40)
SEEKER = made("Sam", "Truth Seeker", "Faith")


class Sitting:
    """A person at the table, who chooses options by how they read."""

    def __init__(self, *cards, seed=1, **options):
        self.playtest = GAME.playtest(deck_of(*cards), PlayOptions(**options), seed)
        self.choices = []

    view = property(lambda self: self.playtest.view(self.choices))
    offered = property(lambda self: [str(option) for option in self.view.options])
    zones = property(lambda self: {zone.title: zone for row in self.view.rows for zone in row})

    def choose(self, *texts):
        for text in texts:
            self.choices.append(self.offered.index(text))

    def names(self, zone):
        return [card.printing.name for card in self.zones[zone].cards]

    def hint(self):
        return self.offered[self.playtest.hint(self.choices)]


def shown(table):
    """Each zone of a Scenario as its cards' figures and notes."""
    rows = table_zones.rows(table.plan, table.game, None)
    return {z.title: [(c.figures, c.note) for c in z.cards] for row in rows for z in row}


def test_a_seed_deals_the_hand_that_the_hand_command_deals(workspace):
    deck = decks.saved(workspace, "Practice Sunrise")
    for seed in range(5):
        view = playtests.deal(workspace, deck, PlayOptions(), seed).view
        [hand] = [zone for row in view.rows for zone in row if zone.title == "Hand"]
        dealt = simulations.hand(workspace, deck, PlayOptions(), seed).cards
        assert sorted(card.printing.id for card in hand.cards) == sorted(p.id for p in dealt)


def test_a_game_from_the_deal_to_the_win():
    table = Sitting(SEEKER, *[GIANT] * 20)
    assert table.offered == ["Play Lv.1 Giant", "Discard Lv.1 Giant", "End the turn"]
    table.choose("Play Lv.1 Giant", "Activate Lv.1 Giant with Sam")
    assert (table.view.moment, table.offered) == ("Turn 1, scoring", ["End the turn and score 40"])
    assert table.zones["Seeker"].cards[0].resting
    table.choose("End the turn and score 40")
    assert (table.view.moment, table.view.gauges[0].value) == ("Turn 2, setup", 40)
    assert (table.zones["Deck"].pile, table.zones["Discard pile"].pile) == ("14 cards", "1 card")
    assert table.view.log[-3:] == ("Score 40, for a total of 40.", "Turn 2", "Draw Lv.1 Giant.")
    table.choose("Play Lv.1 Giant", "Activate Lv.1 Giant with Sam", "End the turn and win")
    assert table.view.won
    assert table.offered == []
    assert table.view.prompt == (
        "You won on turn 2, with 80 points! The computer wins this deal on turn 2."
    )


def test_a_deck_that_runs_out_loses():
    table = Sitting(*[FAITH] * 5)
    table.choose("End the turn")
    assert not table.view.won
    assert table.view.prompt.startswith("Your deck ran out on turn 2.")


def test_an_effect_stops_at_each_question_and_shows_what_is_looked_at():
    script = "when played: may look at top 2; move up to 1 card from look to hand"
    table = Sitting(*[virtuous("Scout", script=script)] * 20)
    table.choose("Play Lv.1 Scout")
    assert "Lv.1 Scout" in table.view.prompt
    yes, no = table.offered
    assert (yes.startswith("Yes:"), no) == (True, "No")
    assert "Looking at" not in table.zones
    table.choose(yes)
    assert table.names("Looking at") == ["Lv.1 Scout"] * 2
    table.choose("Lv.1 Scout")
    assert len(table.names("Hand")) == 5
    assert table.zones["Deck"].pile == "14 cards, from the top: Lv.1 Scout"


def test_the_deck_is_listed_in_an_order_that_gives_nothing_away():
    cards = [virtuous(f"Animo{letter}") for letter in "QWERTYUIOPASDFGH"]
    names = Sitting(*cards).names("Deck")
    assert names == sorted(names)
    assert len(names) == 11


def test_going_second_frees_the_seeker_and_the_sinnies_on_turn_one():
    seeker = made("Sam", "Truth Seeker", "Faith", script="in setup, cost spend this: draw 1")
    for second in (False, True):
        table = Sitting(seeker, *[sinnie("Grump", 9)] * 9, second=second)
        starts = {text.split()[0] for text in table.offered}
        assert starts == {"Discard", "End", *(["Use", "Confront"] if second else [])}


def test_facing_a_sinnie_from_weakening_to_overcoming():
    rival = deck_of(*[sinnie("Grump", 101, Weakness="Giant")] * 9)
    table = Sitting(
        SEEKER, *[virtuous("Giant", points=40, VerseReference="Job 1:1")] * 20, against=rival
    )
    assert table.names("Sinnie") == []
    table.choose("Play Lv.1 Giant", "End the turn")
    assert table.zones["Sinnie"].cards[0].figures == "101"
    [recite] = [text for text in table.offered if text.startswith("Recite")]
    table.choose(recite, "Activate Lv.1 Giant with Sam", "End the turn and battle the Sinnie")
    [faced] = table.zones["Sinnie"].cards
    assert (faced.figures, faced.note) == ("51", "weakened, 11 to go")
    assert table.names("Battling") == ["Lv.1 Giant"]
    table.choose("Play Lv.1 Giant", "Activate Lv.1 Giant with Sam")
    table.choose("End the turn and overcome the Sinnie, score 29")
    assert [(gauge.value, gauge.goal) for gauge in table.view.gauges] == [(29, 77), (1, 6)]


def test_cards_show_their_figures_as_they_stand():
    crook = made("Crook", "Equipment", script="always: gain 2")
    lamp = made("Lamp", "Equipment", script="always: cost 1 any less")
    friend = friend_of("Hope")
    table = Scenario(group=[[F1, crook], [costing("UU"), lamp], friend, H1], pool=[FAITH, HOPE])
    assert shown(table)["Small group"] == [("4", ""), ("2", "costs 1 now"), ("2", ""), ("2", "")]
    assert shown(table)["Equipment"] == [("", "on Lv.1 Fern"), ("", "on Lv.1 Payer")]
    table.activate(friend, pay=[FAITH])
    assert shown(table)["Power pool"] == [("", "spent"), ("", "")]
    table.activate(H1)
    assert shown(table)["Activated"] == [("6", "fellowship"), ("2", "")]


def test_the_ways_to_do_one_thing_share_a_label():
    table = Scenario(hand=[GEAR, FAITH], group=[F1, H1], pool=[FAITH] * 4 + [HOPE])
    ways = {}
    for option in table_options.options(table.plan, table.game):
        ways.setdefault(option.label, []).append(option.detail)
    ways = {label: sorted(details) for label, details in ways.items()}
    assert ways == {
        "Swap Faith into the pool": ["for Faith", "for Hope"],
        "Attach Satchel": ["to Lv.1 Fern", "to Lv.1 Hare"],
        "Discard": ["Faith", "Satchel"],
        "Activate Lv.1 Fern": ["with Faith", "with Hope"],
        "Activate Lv.1 Hare": ["with Faith", "with Hope"],
        "End the turn": [""],
    }


def test_options_that_would_read_the_same_are_told_apart():
    lens = made("Lens", "Equipment", script="in setup: draw 1")
    twins = [virtuous("Twin", script=script) for script in ("", "when played: draw 1")]
    twins[1] = replace(twins[1], version="another")
    table = Scenario(hand=twins, group=[[F1, lens], [H1, lens]])
    texts = [str(option) for option in table_options.options(table.plan, table.game)]
    marks = [text.rpartition("(")[2] for text in texts if text.startswith(("Play", "Use"))]
    assert marks == [f"{twins[0].id})", f"{twins[1].id})", "on Lv.1 Fern)", "on Lv.1 Hare)"]


def test_the_hint_plays_the_winning_line():
    """There is one power, and only the Giant wins with it before the deck runs out."""
    table = Sitting(SEEKER, virtuous("Giant", points=80), F1, *[GEAR] * 3)
    while table.offered:
        table.choose(table.hint())
    assert table.view.won


def test_the_hint_answers_a_question():
    script = "when played: either give 0 points; or score 80"
    table = Sitting(*[made("Fork", "Story", script=script)] * 5)
    table.choose("Play Fork")
    assert table.hint() == "Score 80"


def test_a_hint_is_worked_out_in_another_process(workspace):
    deck = deck_of(SEEKER, *[virtuous("Giant", points=80)] * 5)
    position = playtests.deal(workspace, deck, PlayOptions(), 3)
    with Workers(1, isolated=True) as workers:
        assert str(position.view.options[playtests.hint(position, workers)]) == "Play Lv.1 Giant"


@pytest.mark.parametrize("seed", range(4))
def test_each_move_of_the_policy_is_found_among_the_options(seed):
    deck = random_deck(animo_printings().values(), seed)
    plan = GAME.simulator().prepare(deck, PlayOptions()).plan
    policy = default_policy(match_of(plan))
    game = match_of(plan).new_game(seeded(seed), policy)
    while game.phase is not Phase.OVER:
        move = policy.next_move(game)
        if move.card is not None:
            found = table_options.offered_moves(game)[table_options.place_of(game, move)]
            words = [sorted(move_label(game, m).replace(",", "").split()) for m in (move, found)]
            assert words[0] == words[1]
        moves.make(game, move)


def _play_at_random(printings, seed):
    chance = random.Random(seed)
    deck = random_deck(printings, seed)
    rival = random_deck(printings, seed + 1) if seed % 2 else None
    playtest = GAME.playtest(deck, PlayOptions(second=seed % 3 == 0, against=rival), seed)
    choices = []
    while (view := playtest.view(choices)).options and len(choices) < 45:
        _check(view, deck)
        # Left to pure chance, a game is nearly all discards.
        weights = [0.1 if o.label == "Discard" or o.ends_turn else 1 for o in view.options]
        choices += chance.choices(range(len(weights)), weights)
    for width, height in ((77, 0), (117, 18), (197, 34)):
        lines = lay_out(view.rows, GAME.face, width, height).lines
        assert max(line.cell_len for line in lines) <= width
    assert pickle.loads(pickle.dumps(playtest)).view(choices) == view


def _check(view, deck):
    cards = [card for row in view.rows for z in row if z.title != "Looking at" for card in z.cards]
    keys = [card.key for card in cards]
    assert len(set(keys)) == len(keys), "a card is in two places"
    own = Counter(card.printing.id for card in cards if card.key >= 0)
    assert not own - Counter(printing.id for printing in deck.copies())
    assert view.prompt
    assert len(set(map(str, view.options))) == len(view.options), "two options read the same"
    assert all(option.about <= set(keys) for option in view.options)


@settings(max_examples=3)
@given(st.integers(0, 10**6))
def test_random_choices_never_break_the_table(seed):
    _play_at_random(practice_set().printings, seed)


@settings(max_examples=5)
@given(st.integers(0, 10**6))
def test_random_choices_never_break_the_table_with_the_real_cards(seed):
    _play_at_random(animo_printings().values(), seed)
